// What the solver knows of a story before it looks at any position. It is worked out once for each map.
import type { GameMap } from "@kit/mapfile";
import type { State } from "../state/state.js";
import { storyOf } from "../story/story.js";
import type { Budget } from "./budget.js";
import { Lookahead } from "./planning/lookahead.js";
import { Position } from "./planning/position.js";
import { Relaxation } from "./planning/relaxation.js";
import { type Aim, search } from "./planning/search.js";
import { draftOf, type Proof, prove, rulesOut } from "./proof.js";
import { loosened } from "./reductions/clocks.js";
import { reduced } from "./reductions/reduce.js";
import { relevantOnly } from "./reductions/relevance.js";
import { isTurnStage, ROOM, variablesOf } from "./task.js";
import { type Traced, traceStory } from "./tracing/trace.js";

export function hasGoal(map: GameMap): boolean {
  const effects = storyOf(map).rules.flatMap((rule) => rule.effects);
  return map.goal !== undefined || effects.some((effect) => effect.kind === "end" && effect.end === "won");
}

export const isWon = ({ status }: State): boolean => status === "won";

export class Study {
  /** With only what bears on winning. */
  readonly task: Traced;
  readonly relaxation: Relaxation;
  readonly lookahead: Lookahead;
  /** Whether `turn` rules change anything that does. */
  readonly isTimed: boolean;
  /** What it cost to make. */
  readonly cost: number;
  private readonly relevant: ReadonlySet<number>;

  constructor(map: GameMap, budget: Budget) {
    const { spent } = budget;
    const task = relevantOnly(traceStory(storyOf(map), budget));
    this.task = task;
    this.relaxation = new Relaxation(task, budget);
    this.lookahead = new Lookahead(task, budget);
    this.isTimed = task.moves.some(({ stage, changes }) => isTurnStage(task, stage) && changes.length > 0);
    this.relevant = new Set([ROOM, ...task.moves.flatMap((move) => [...variablesOf(task.diagrams, move)])]);
    this.cost = budget.spent - spent;
  }

  positionOf(state: State): Position {
    return new Position((one, earlier) => this.task.encoding.valuesOf(one, earlier, this.relevant), state);
  }

  /** Equal for positions that have the same wins. */
  keyOf({ values }: Position): string {
    return Array.from(this.relevant, (variable) => values[variable]).join();
  }

  /** Whether it is plain without a search that no win is left. */
  isHopeless(position: Position, budget: Budget, proof?: Proof): boolean {
    if (position.state.status !== "playing") return !isWon(position.state);
    budget.spend(4 * position.values.length);
    return (proof !== undefined && rulesOut(proof, position.values)) || !this.relaxation.plan(position.values, budget);
  }

  /** A won position, or `null` when play on the story's own luck can reach none. */
  findWin(from: Position, budget: Budget, proof?: Proof): Position | null {
    const aim: Aim = {
      relaxation: this.relaxation,
      isMet: ({ state }) => isWon(state),
      isMissed: ({ values }) => proof !== undefined && rulesOut(proof, values),
    };
    return search(this, from, aim, budget) ?? null;
  }

  /** About all that can be reached from a position of a game that goes on. */
  prove({ values }: Position, budget: Budget, isLoose = false): Proof {
    this.relaxation.explore(values, budget);
    const moves = this.relaxation
      .possibleMoves()
      .map((move) => ({ ...move, action: this.task.plainest[move.action] ?? move.action }));
    const draft = draftOf(this.task, moves, values, budget);
    return prove(reduced(isLoose ? loosened(draft) : draft));
  }
}

const studies = new WeakMap<GameMap, Study>();

/** A study that is remembered is charged again, so that no answer depends on what was asked before. */
export function studyOf(map: GameMap, budget: Budget): Study {
  const known = studies.get(map);
  if (known) budget.spend(known.cost);
  const study = known ?? new Study(map, budget);
  studies.set(map, study);
  return study;
}
