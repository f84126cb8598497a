// The traps found so far, one for each cause.
import { commandFor } from "../../parser/wording.js";
import type { Budget } from "../budget.js";
import { isAtStake } from "../can-win.js";
import type { PlanningProblem } from "../planning-problem.js";
import type { Position } from "../position.js";
import type { Proof } from "../proof/prove.js";
import { type Purpose, SHORTENING, shortened } from "../search/shorten.js";
import { type Explanation, explainTrap } from "./reason.js";

/** An action that loses the last chance of a win, while the game goes on. */
export interface Trap {
  /** From the start, on the world's own luck. The last one is fatal. */
  readonly commands: readonly string[];
  /** What was lost, and what needed it. */
  readonly reason: string;
  /** The counter, when the trap is running out of time. */
  readonly clock?: string;
  /** The parts of the story that are involved, such as `rules[3]`, the fatal one first. `locateProblems` finds their lines. */
  readonly paths: readonly string[];
}

/** The cause of a trap that any turn springs, whatever the player does with it. */
export const WAITING = "waiting";

/** Whether a position has no win, and the last action on the way to it is of one kind. It is a trap if a win was left before that. */
export type FatalTest = (after: Position) => boolean;

/** The most nodes to spend on showing that one position has a win. */
const ONE_WIN = 5000;

/** The share of what is left of the budget that each step may spend. */
const SHARES = { oneWin: 0.8, shortening: 0.5 } as const;

const WAYPOINTS = 6;

export class TrapList {
  readonly problem: PlanningProblem;
  readonly start: Position;
  readonly budget: Budget;
  /** A proof about the real game, once there is one. */
  exact: Proof | undefined;
  /** Any proof, loose or not. It keeps the search for a win from dead ends. */
  guide: Proof | undefined;
  /** Positions that are known to have a win. A search for a trap may start from these. */
  readonly hopeful: Position[] = [];
  /** The start, and a few stops of a known win. A trap is simplest where it differs least from one of these. */
  waypoints: readonly Position[];
  private readonly found: Trap[] = [];
  private readonly causes = new Set<string>();
  private readonly winnable = new Map<string, boolean>();
  private readonly onTrap: ((trap: Trap) => void) | undefined;

  constructor(problem: PlanningProblem, start: Position, budget: Budget, onTrap?: (trap: Trap) => void) {
    this.problem = problem;
    this.start = start;
    this.waypoints = [start];
    this.budget = budget;
    this.onTrap = onTrap;
  }

  /** The quickest to reach first. */
  get traps(): Trap[] {
    return this.found.toSorted((a, b) => a.commands.length - b.commands.length);
  }

  has(cause: string): boolean {
    return this.causes.has(cause);
  }

  /** Remembers that each position on the way to a win has one. */
  noteWin(end: Position): void {
    const stops = end.trail().slice(0, -1);
    for (const stop of stops) this.winnable.set(this.problem.keyOf(stop), true);
    this.hopeful.push(...stops);
    const gap = Math.ceil(stops.length / WAYPOINTS);
    this.waypoints = [this.start, ...stops.filter((_, index) => (stops.length - 1 - index) % gap === 0)];
  }

  /** `false` may mean only that none was found. */
  hasWin(position: Position): boolean {
    const { problem, budget, exact } = this;
    if (exact) return exact.layout.contains(exact.winnable, position.values);
    const key = problem.keyOf(position);
    const isFound =
      this.winnable.get(key) ??
      budget.withShare(SHARES.oneWin, () => problem.findWin(position, budget, this.guide) !== null, ONE_WIN);
    if (isFound !== undefined) this.winnable.set(key, isFound);
    return isFound === true;
  }

  /** The same for the position before the last action. */
  hadWin({ last }: Position): boolean {
    return last !== undefined && this.hasWin(last.from);
  }

  /** Lists a trap, by a short way to it. Returns the position just after it, and what was said of it. */
  add(
    cause: string,
    sprung: Position,
    isFatal: FatalTest,
    explain = (end: Position): Explanation => explainTrap(this.problem, end, this.budget),
  ): { readonly end: Position; readonly explanation: Explanation } {
    const { start } = this;
    // To show that a win was left is costly, so it is first asked only of the result.
    const hasty = this.shorten(sprung, isFatal);
    const isTrap = (after: Position): boolean => isFatal(after) && (!this.hadWin(sprung) || this.hadWin(after));
    const end = isTrap(hasty) ? hasty : this.shorten(sprung, isTrap);
    const explanation = explain(end);
    const { culprit: _, ...told } = explanation;
    const trap = { commands: end.way().map((action) => commandFor(start.state, action)), ...told };
    const isTold = ({ reason, commands }: Trap): boolean =>
      reason === trap.reason && commands.at(-1) === trap.commands.at(-1);
    if (!this.has(cause) || !this.found.some(isTold)) {
      this.found.push(trap);
      this.onTrap?.(trap);
    }
    this.causes.add(cause);
    if (end.last) this.hopeful.push(end.last.from);
    return { end, explanation };
  }

  private shorten(sprung: Position, test: FatalTest): Position {
    const { start, budget } = this;
    const purpose: Purpose = ({ state }, way) => isAtStake(state) && test(start.afterAll(way(), budget));
    // Some of the budget must be left to explain it.
    const way = budget.withShare(SHARES.shortening, () =>
      shortened(start.state, sprung.way(), purpose, budget, SHORTENING),
    );
    return start.afterAll(way ?? sprung.way(), budget);
  }
}
