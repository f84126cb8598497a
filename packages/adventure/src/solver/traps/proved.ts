// Finds a real way into each trap that a proof shows.
import type { Action } from "../../action.js";
import { legalActions } from "../../play/legal.js";
import { CARRIED } from "../../story/places.js";
import { isAtStake } from "../can-win.js";
import { causeOfAction } from "../marks.js";
import { WAIT } from "../planning/lookahead.js";
import type { Goal } from "../planning/relaxation.js";
import type { Position } from "../position.js";
import { type Diagram, EMPTY } from "../proof/diagrams/store.js";
import { type FatalSet, fatalSetsOf } from "../proof/fatal-sets.js";
import { type Proof, rulesOut } from "../proof/prove.js";
import { ACTION_STAGE, type Move, NO_LABEL } from "../proof/task.js";
import { approach, approachInTurn, goalIn } from "./approach.js";
import { type TrapList, WAITING } from "./list.js";

/** The most nodes to spend on one search for the way to a trap. */
const SHORT_SEARCH = 400;
const LONG_SEARCH = 3000;
const SHARE = 0.5;

/** One cause, and where it is fatal. */
export interface TrapCandidate {
  readonly cause: string;
  readonly from: Diagram;
  /** The story's own moves that have this cause. */
  readonly moves: readonly Move[];
  /** The variables of the things that the player must be holding. */
  readonly held: readonly number[];
}

export class ProvedTraps {
  readonly candidates: readonly TrapCandidate[];
  private readonly list: TrapList;
  private readonly proof: Proof;

  /** The proof may be loose. The stages of clocks are not blamed. */
  constructor(list: TrapList, proof: Proof, clockStages: ReadonlySet<number>) {
    this.list = list;
    this.proof = proof;
    const fatalSets = fatalSetsOf(proof, clockStages);
    // Where waiting is fatal, so is nearly everything else.
    const waiting = fatalSets.find(({ label }) => label === NO_LABEL)?.from ?? EMPTY;
    this.candidates = fatalSets
      .map((fatalSet) => this.candidateOf(fatalSet, waiting))
      .filter(({ from }) => from !== EMPTY);
  }

  /** Lists them all. Returns whether each was found, or shown not to be in the real game. */
  listAll(): boolean {
    const { list } = this;
    const isLucky = list.problem.task.encoding.story.lucky;
    const settle = (candidate: TrapCandidate): boolean => {
      const sprung = this.wayInto(candidate);
      if (sprung) this.addWithVariants(candidate, sprung);
      return sprung === null ? !isLucky : sprung !== undefined;
    };
    return this.candidates
      .map((candidate) => list.has(candidate.cause) || list.budget.withShare(SHARE, () => settle(candidate)))
      .every(Boolean);
  }

  /** Whether a real trap is one of these. */
  explains(after: Position): boolean {
    return this.candidates.some((candidate) => this.isFatal(candidate, after));
  }

  /** The position just after a trap. `null` when the story's own luck has none, and `undefined` when the budget does not tell. */
  wayInto(candidate: TrapCandidate): Position | null | undefined {
    const { problem, start, budget, hopeful } = this.list;
    const isMet = (before: Position): boolean => this.spring(candidate, before) !== undefined;
    const isMissed = ({ values }: Position): boolean => rulesOut(this.proof, values);
    const seek = (from: readonly Position[], goal: Goal, most: number): Position | null | undefined =>
      budget.withShare(SHARE, () => approach(problem, from, goal, { isMet, isMissed }, budget) ?? null, most);

    const held = candidate.held.map((variable) => [{ variable, low: CARRIED, high: CARRIED }]);
    const parts = [...goalIn(problem, this.proof, candidate.from, this.list.waypoints), ...held];
    const goal = candidate.moves.length > 0 ? [...parts, candidate.moves.map(({ guard }) => guard)] : parts;
    const inTurn = (): Position | null | undefined => {
      const near = budget.withShare(SHARE, () => approachInTurn(problem, start, parts, isMissed, budget));
      return near && seek([near], goal, LONG_SEARCH);
    };
    const before =
      seek([start], goal, SHORT_SEARCH) ??
      seek([start, ...hopeful], goal, SHORT_SEARCH) ??
      inTurn() ??
      seek([start], [], LONG_SEARCH);
    return before && this.spring(candidate, before);
  }

  private candidateOf({ label, from }: FatalSet, waiting: Diagram): TrapCandidate {
    const { labels, moves } = this.list.problem.task;
    const cause = labels[label]?.cause || WAITING;
    return {
      cause,
      from: cause === WAITING ? from : this.proof.layout.diagrams.minus(from, waiting),
      moves: moves.filter((move) => labels[move.label]?.cause === cause),
      held: [],
    };
  }

  /** Shutting the lamp in a chest is not the same trap as shutting the crowbar in it. So each is tried again, with what it lost in hand. */
  private addWithVariants(candidate: TrapCandidate, sprung: Position): void {
    const { list, proof } = this;
    const { problem, budget } = list;
    const { end, explanation } = list.add(candidate.cause, sprung, (after) => this.isFatal(candidate, after));
    const [thing, ...copies] = problem.task.encoding.copies.get(explanation.culprit ?? "") ?? [];
    if (!thing || copies.length > 0 || end.last?.from.values[thing.id] === CARRIED) return;

    const from = proof.layout.diagrams.and(candidate.from, proof.layout.whereIs(thing.id, CARRIED));
    if (from === EMPTY) return;
    const variant = { ...candidate, from, held: [...candidate.held, thing.id] };
    const other = budget.withShare(SHARE, () => this.wayInto(variant));
    if (other) this.addWithVariants(variant, other);
  }

  private spring(candidate: TrapCandidate, before: Position): Position | undefined {
    if (before.isOver || !this.isInFatalSet(candidate, before)) return undefined;
    for (const action of this.actionsFor(candidate, before)) {
      const after = before.after(action, this.list.budget);
      if (after && this.isFatal(candidate, after) && this.list.hadWin(after)) return after;
    }
    return undefined;
  }

  private actionsFor({ moves }: TrapCandidate, { state }: Position): Iterable<Action> {
    const { labels } = this.list.problem.task;
    if (moves.length === 0 || moves.some(({ stage }) => stage !== ACTION_STAGE)) return [WAIT, ...legalActions(state)];
    return new Set(moves.flatMap(({ label }) => labels[label]?.action ?? []));
  }

  private isFatal(candidate: TrapCandidate, after: Position): boolean {
    if (!after.last) return false;
    const { from: before, action } = after.last;
    const { cause } = candidate;
    const isCause = cause === WAITING || after.marks.includes(cause) || causeOfAction(before.state, action) === cause;
    return isCause && this.isRuledOut(after) && this.isInFatalSet(candidate, before);
  }

  private isInFatalSet({ from, held }: TrapCandidate, { values }: Position): boolean {
    this.list.budget.spend(values.length);
    return held.every((thing) => values[thing] === CARRIED) && this.proof.layout.contains(from, values);
  }

  private isRuledOut({ state, values }: Position): boolean {
    return isAtStake(state) && rulesOut(this.proof, values);
  }
}
