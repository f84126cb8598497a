// Finds a real way into each trap that a proof shows.
import type { Action } from "../../action.js";
import { legalActions } from "../../play/legal.js";
import { CARRIED } from "../../story/places.js";
import { isAtStake } from "../can-win.js";
import { type Diagram, EMPTY } from "../diagrams/store.js";
import { causeOfAction } from "../marks.js";
import { WAIT } from "../planning/lookahead.js";
import type { Position } from "../planning/position.js";
import type { Goal } from "../planning/relaxation.js";
import { type Proof, rulesOut } from "../proof.js";
import { IDLE, type Move, NO_LABEL } from "../task.js";
import { approach, approachInTurn, goalIn } from "./approach.js";
import { type Brink, brinksOf } from "./brinks.js";
import { type TrapList, WAITING } from "./list.js";

/** The most nodes to spend on one search for the way to a trap. */
const SHORT_SEARCH = 400;
const LONG_SEARCH = 3000;
const SHARE = 0.5;

/** One cause, and where it is fatal. */
export interface Lead {
  readonly cause: string;
  readonly from: Diagram;
  /** The story's own moves that have this cause. */
  readonly moves: readonly Move[];
  /** The variables of the things that the player must be holding. */
  readonly held: readonly number[];
}

export class ProvedTraps {
  readonly leads: readonly Lead[];
  private readonly list: TrapList;
  private readonly proof: Proof;

  /** The proof may be loose. The stages of clocks are not blamed. */
  constructor(list: TrapList, proof: Proof, clockStages: ReadonlySet<number>) {
    this.list = list;
    this.proof = proof;
    const brinks = brinksOf(proof, clockStages);
    // Where waiting is fatal, so is nearly everything else.
    const waiting = brinks.find(({ label }) => label === NO_LABEL)?.from ?? EMPTY;
    this.leads = brinks.map((brink) => this.leadOf(brink, waiting)).filter(({ from }) => from !== EMPTY);
  }

  /** Lists them all. Returns whether each was found, or shown not to be in the real game. */
  listAll(): boolean {
    const { list } = this;
    const isLucky = list.study.task.encoding.story.lucky;
    const settle = (lead: Lead): boolean => {
      const sprung = this.wayInto(lead);
      if (sprung) this.addWithVariants(lead, sprung);
      return sprung === null ? !isLucky : sprung !== undefined;
    };
    return this.leads
      .map((lead) => list.has(lead.cause) || list.budget.withShare(SHARE, () => settle(lead)))
      .every(Boolean);
  }

  /** Whether a real trap is one of these. */
  explains(after: Position): boolean {
    return this.leads.some((lead) => this.isFatal(lead, after));
  }

  /** The position just after a trap. `null` when the story's own luck has none, and `undefined` when the budget does not tell. */
  wayInto(lead: Lead): Position | null | undefined {
    const { study, start, budget, hopeful } = this.list;
    const isMet = (before: Position): boolean => this.spring(lead, before) !== undefined;
    const isMissed = ({ values }: Position): boolean => rulesOut(this.proof, values);
    const seek = (from: readonly Position[], goal: Goal, most: number): Position | null | undefined =>
      budget.withShare(SHARE, () => approach(study, from, goal, { isMet, isMissed }, budget) ?? null, most);

    const held = lead.held.map((variable) => [{ variable, low: CARRIED, high: CARRIED }]);
    const parts = [...goalIn(study, this.proof, lead.from, this.list.landmarks), ...held];
    const goal = lead.moves.length > 0 ? [...parts, lead.moves.map(({ guard }) => guard)] : parts;
    const inTurn = (): Position | null | undefined => {
      const near = budget.withShare(SHARE, () => approachInTurn(study, start, parts, isMissed, budget));
      return near && seek([near], goal, LONG_SEARCH);
    };
    const before =
      seek([start], goal, SHORT_SEARCH) ??
      seek([start, ...hopeful], goal, SHORT_SEARCH) ??
      inTurn() ??
      seek([start], [], LONG_SEARCH);
    return before && this.spring(lead, before);
  }

  private leadOf({ label, from }: Brink, waiting: Diagram): Lead {
    const { labels, moves } = this.list.study.task;
    const cause = labels[label]?.cause || WAITING;
    return {
      cause,
      from: cause === WAITING ? from : this.proof.layout.diagrams.minus(from, waiting),
      moves: moves.filter((move) => labels[move.label]?.cause === cause),
      held: [],
    };
  }

  /** Shutting the lamp in a chest is not the same trap as shutting the crowbar in it. So each is tried again, with what it lost in hand. */
  private addWithVariants(lead: Lead, sprung: Position): void {
    const { list, proof } = this;
    const { study, budget } = list;
    const { end, explanation } = list.add(lead.cause, sprung, (after) => this.isFatal(lead, after));
    const [thing, ...copies] = study.task.encoding.copies.get(explanation.culprit ?? "") ?? [];
    if (!thing || copies.length > 0 || end.last?.from.values[thing.id] === CARRIED) return;

    const from = proof.layout.diagrams.and(lead.from, proof.layout.whereIs(thing.id, CARRIED));
    if (from === EMPTY) return;
    const variant = { ...lead, from, held: [...lead.held, thing.id] };
    const other = budget.withShare(SHARE, () => this.wayInto(variant));
    if (other) this.addWithVariants(variant, other);
  }

  private spring(lead: Lead, before: Position): Position | undefined {
    if (before.isOver || !this.isOnBrink(lead, before)) return undefined;
    for (const action of this.actionsFor(lead, before)) {
      const after = before.after(action, this.list.budget);
      if (after && this.isFatal(lead, after) && this.list.hadWin(after)) return after;
    }
    return undefined;
  }

  private actionsFor({ moves }: Lead, { state }: Position): Iterable<Action> {
    const { labels } = this.list.study.task;
    if (moves.length === 0 || moves.some(({ stage }) => stage !== IDLE)) return [WAIT, ...legalActions(state)];
    return new Set(moves.flatMap(({ label }) => labels[label]?.action ?? []));
  }

  private isFatal(lead: Lead, after: Position): boolean {
    if (!after.last) return false;
    const { from: before, action } = after.last;
    const { cause } = lead;
    const isCause = cause === WAITING || after.marks.includes(cause) || causeOfAction(before.state, action) === cause;
    return isCause && this.isRuledOut(after) && this.isOnBrink(lead, before);
  }

  private isOnBrink({ from, held }: Lead, { values }: Position): boolean {
    this.list.budget.spend(values.length);
    return held.every((thing) => values[thing] === CARRIED) && this.proof.layout.contains(from, values);
  }

  private isRuledOut({ state, values }: Position): boolean {
    return isAtStake(state) && rulesOut(this.proof, values);
  }
}
