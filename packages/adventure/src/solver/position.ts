// A real state, with the way to it.

import type { GameMap } from "@kit/mapfile";
import { expand } from "@kit/mapfile/language";
import { type Action, doAction } from "../action.js";
import { attemptOf } from "../mechanics/actions.js";
import { passes } from "../mechanics/conditions.js";
import type { Facts } from "../mechanics/facts.js";
import { act } from "../mechanics/turn.js";
import { commandFor } from "../parser/wording.js";
import { legalActions } from "../play/legal.js";
import { conclude, opening } from "../play/step.js";
import { Scene } from "../state/scene.js";
import type { State } from "../state/state.js";
import { testOf } from "../story/rules.js";
import { type Story, storyOf } from "../story/story.js";
import { withoutSynonyms } from "./actions.js";
import type { Budget } from "./budget.js";
import { encodingOf } from "./encoding.js";
import { type Blame, Journal, type Mark, markOf } from "./marks.js";

export const WAIT: Action = /* @__PURE__ */ doAction("wait");

const TURN_COST = 40;

/** A scene whose texts nobody reads. */
export class QuietScene extends Scene {
  override readonly observer = new Journal();

  override say(): void {}
}

export function isDeadEnd(facts: Facts): boolean {
  const { deadEnds = [] } = facts.story.map;
  return deadEnds.some((end, nth) => end.clock === undefined && facts.ask(passes, testOf(end, `dead end ${nth}`)));
}

export class Position {
  readonly last: { readonly from: Position; readonly action: Action } | undefined;
  /** How many actions led here. */
  readonly depth: number;
  private knownValues: Int32Array | undefined;
  private known: { readonly blame: Blame } | undefined;

  constructor(
    readonly state: State,
    /** Those of the last turn. */
    readonly marks: readonly Mark[],
    /** Pays for all that is done from here. */
    readonly budget: Budget,
    last?: Position["last"],
  ) {
    this.last = last;
    this.depth = last ? last.from.depth + 1 : 0;
  }

  static atStart(map: GameMap, budget: Budget): Position {
    const scene = Scene.atStart(expand(map));
    const journal = new Journal();
    scene.observer = journal;
    const { state } = opening(scene);
    return new Position(state, [markOf("room", scene.story.room.start), ...journal.marksOf(scene, false)], budget);
  }

  get story(): Story {
    return storyOf(this.state.map);
  }

  get isOver(): boolean {
    return this.state.status !== "playing";
  }

  get isAfterWait(): boolean {
    return this.last?.action.type === "do" && this.last.action.verb === "wait";
  }

  /** Whether the game goes on, and its author has not given it up. */
  get isAtStake(): boolean {
    return !this.isOver && !isDeadEnd(new Scene(this.state));
  }

  /** The value of each of the solver's variables. */
  get values(): Int32Array {
    if (this.knownValues) return this.knownValues;
    const encoding = encodingOf(this.state.map);
    // Copies of an item are told apart by where they were one action earlier.
    const pending: Position[] = [this];
    for (let at = this.last?.from; encoding.hasCopies && at && !at.knownValues; at = at.last?.from) pending.push(at);
    for (const position of pending.reverse()) {
      this.budget.spend(TURN_COST + encoding.variables.all.length);
      position.knownValues = encoding.valuesOf(position.state, position.last?.from.knownValues);
    }
    return this.values;
  }

  /** Equal for positions that play on alike, luck aside. */
  get key(): string {
    return this.values.join();
  }

  /** What to blame for the last action, before the later stages of its turn. */
  get blame(): Blame {
    if (!this.last || this.known) return this.known?.blame;
    const scene = new QuietScene(this.last.from.state);
    act(scene, attemptOf(scene, this.last.action));
    this.known = { blame: scene.observer.blameOf(scene) };
    return this.known.blame;
  }

  /** `undefined` when the action is refused, or its things are not at hand. They must be given by id. */
  after(action: Action, scene = new QuietScene(this.state)): Position | undefined {
    if (this.isOver) return undefined;
    this.budget.spend(TURN_COST);
    const attempt = attemptOf(scene, action);
    if (attempt.deeds.length === 0 || act(scene, attempt).refusal) return undefined;
    const { state } = conclude(scene, 0);
    return new Position(state, scene.observer.marksOf(scene, false), this.budget, { from: this, action });
  }

  /** Refused actions are passed over. */
  afterAll(actions: readonly Action[]): Position {
    return actions.reduce((position: Position, action) => position.after(action) ?? position, this);
  }

  legalActions(): readonly Action[] {
    const actions = legalActions(this.state);
    this.budget.spend(TURN_COST * (5 + actions.length));
    return withoutSynonyms(this.story, actions);
  }

  /** The rules that refuse an action here. */
  refusersOf(action: Action): readonly Mark[] {
    this.budget.spend(TURN_COST);
    const scene = new QuietScene(this.state);
    const { refusal } = act(scene, attemptOf(scene, action));
    return refusal && !this.isOver ? scene.observer.marksOf(scene, true) : [];
  }

  /** The positions from the first, or from an earlier one, to this one. */
  trail(from?: Position): Position[] {
    const positions: Position[] = [this];
    for (let at: Position = this; at !== from && at.last; at = at.last.from) positions.push(at.last.from);
    return positions.reverse();
  }

  /** The actions that led here from the first position, or from an earlier one. */
  way(from?: Position): Action[] {
    return this.trail(from)
      .slice(1)
      .flatMap(({ last }) => last?.action ?? []);
  }

  /** The same, as a player would type them. */
  commands(): string[] {
    return this.way().map((action) => commandFor(this.state, action));
  }
}

export const previous = (position: Position): Position => position.last?.from ?? position;

/** Binary search for the first moment of a game that passes a test. The last must, and once one does, so do all after it. */
export function firstWhere<Moment>(moments: readonly Moment[], test: (moment: Moment) => boolean): number {
  let before = -1;
  let first = moments.length - 1;
  while (first - before > 1) {
    const middle = (before + first) >> 1;
    const moment = moments[middle];
    if (moment !== undefined && test(moment)) first = middle;
    else before = middle;
  }
  return first;
}
