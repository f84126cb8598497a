// What a search may spend. It counts work and never time, so that results are the same on every machine.
import { makeBudget } from "@kit/core/internal";

/** Options for the adventure's searches. */
export interface SolverOptions {
  /** How much work a search may do before it answers `unknown`. The default is 300,000 for a check and 10,000 for a hint. */
  readonly maxNodes?: number;
  /** Is called now and then, with the share of the budget that is spent, from 0 to 1. */
  readonly onProgress?: (spent: number) => void;
}

/** For a check or a chart. */
export const DEFAULT_NODES = 300_000;

/** Work is counted in steps of about one edge of a diagram. This many make one unit of `maxNodes`. */
const STEPS_PER_UNIT = 2000;

/** How many 32-bit cells of diagrams may be held for each unit of `maxNodes`. */
const CELLS_PER_UNIT = 200;
const MOST_CELLS = 2 ** 29;

const REPORT_EVERY = 500 * STEPS_PER_UNIT;

class OutOfBudget extends Error {}

export class Budget {
  readonly mostCells: number;
  spent = 0;
  private readonly total: number;
  private readonly onProgress: SolverOptions["onProgress"];
  /** Where the innermost `withShare` must stop. */
  private limit: number;
  private nextReport = REPORT_EVERY;

  constructor(maxNodes: number, onProgress?: SolverOptions["onProgress"]) {
    this.total = makeBudget(maxNodes).left * STEPS_PER_UNIT;
    this.limit = this.total;
    this.mostCells = Math.min(maxNodes * CELLS_PER_UNIT, MOST_CELLS);
    this.onProgress = onProgress;
  }

  /** A caller's weight, such as the 4 in `spend(4 * edges.length)`, is a rough cost in steps for each item that it handles. */
  spend(steps: number): void {
    this.spent += steps;
    if (this.spent > this.limit) this.giveUp();
    if (this.spent < this.nextReport) return;
    this.nextReport = this.spent + REPORT_EVERY;
    this.onProgress?.(this.spent / this.total);
  }

  /** Leaves the innermost `withShare`. */
  giveUp(): never {
    throw new OutOfBudget();
  }

  /** Runs some work on a share of what is left, and on at most `most` units. `undefined` when that is not enough. */
  withShare<Value>(share: number, work: () => Value, most = Infinity): Value | undefined {
    const outer = this.limit;
    this.limit = this.spent + Math.min((outer - this.spent) * share, most * STEPS_PER_UNIT);
    try {
      return work();
    } catch (error) {
      if (error instanceof OutOfBudget) return undefined;
      throw error;
    } finally {
      this.spent = Math.min(this.spent, this.limit);
      this.limit = outer;
    }
  }
}
