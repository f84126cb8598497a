// What a search may spend. It counts work and never time, so that results are the same on every machine.
import { makeBudget } from "@kit/core/internal";

/** Options for the adventure's searches. */
export interface SolverOptions {
  /** How much work a search may do before it answers `unknown`. The default is 300,000 for a check and 30,000 for a hint. */
  readonly maxNodes?: number;
  /** Is called now and then, with the share of the budget that is spent, from 0 to 1. */
  readonly onProgress?: (spent: number) => void;
}

/** For a check or a chart. */
export const DEFAULT_NODES = 300_000;

/** Each job may spend a share of what is left of the job around it: at most so many nodes, or so many times all that came before. */
const SCHEDULE = {
  // The stages of a check, in the order in which they run.
  relaxation: { share: 0.3, most: 30_000 },
  win: { share: 0.25, most: 20_000 },
  firstPlays: { share: 0.1, timesSpent: 1 },
  quickProof: { share: 0.2, most: 30_000 },
  secondWin: { share: 0.3 },
  morePlays: { share: 0.25 },
  fullProof: { share: 0.85 },
  lastPlays: { share: 0.5, most: 50_000 },
  // The jobs that a stage, a hint or a chart does many times.
  tracing: { share: 0.3 },
  looseProof: { share: 0.4 },
  exactProof: { share: 0.8 },
  shortProof: { share: 0.5, most: 15_000 },
  oneTrap: { share: 0.3, most: 8000, mayOverrun: true },
  hint: { share: 0.7 },
  oneSearch: { share: 0.4 },
  shortSearch: { share: 0.4, most: 2000 },
  tinySearch: { share: 0.3, most: 300 },
  shortening: { share: 0.5, most: 1500 },
  higherScore: { share: 0.5, most: 4000 },
  /** All but what the endings of a story need. */
  verdict: { share: 0.95 },
  rest: { share: 1 },
} satisfies Record<string, Allowance>;

interface Allowance {
  readonly share: number;
  readonly most?: number;
  readonly timesSpent?: number;
  /** Its share is of the whole budget, so that it is finished even if the job around it is nearly over. */
  readonly mayOverrun?: true;
}

export type Job = keyof typeof SCHEDULE;

/** Work is counted in steps of about one edge of a diagram. This many make one unit of `maxNodes`. */
const STEPS_PER_UNIT = 2000;

/** How many 32-bit cells of diagrams may be held for each unit of `maxNodes`. */
const CELLS_PER_UNIT = 200;
const MOST_CELLS = 2 ** 29;

const REPORT_EVERY = 500 * STEPS_PER_UNIT;

class OutOfBudget extends Error {}

export class Budget {
  readonly mostCells: number;
  private spent = 0;
  private readonly total: number;
  /** Where the innermost job must stop. */
  private limit: number;
  private nextReport = REPORT_EVERY;

  constructor(
    maxNodes: number,
    private readonly onProgress?: SolverOptions["onProgress"],
  ) {
    this.total = makeBudget(maxNodes).left * STEPS_PER_UNIT;
    this.limit = this.total;
    this.mostCells = Math.min(maxNodes * CELLS_PER_UNIT, MOST_CELLS);
  }

  /** A caller's weight, such as the 4 in `spend(4 * edges.length)`, is a rough cost in steps for each item that it handles. */
  spend(steps: number): void {
    this.spent += steps;
    if (this.spent > this.limit) this.giveUp();
    if (this.spent < this.nextReport) return;
    this.nextReport = this.spent + REPORT_EVERY;
    this.onProgress?.(this.spent / this.total);
  }

  /** Leaves the innermost job. */
  giveUp(): never {
    throw new OutOfBudget();
  }

  /** Runs a job on its allowance. `undefined` when that is not enough. */
  run<Value>(job: Job, work: () => Value): Value | undefined {
    const { share, most = Infinity, timesSpent, mayOverrun }: Allowance = SCHEDULE[job];
    const ceiling = timesSpent === undefined ? most * STEPS_PER_UNIT : timesSpent * this.spent;
    const outer = this.limit;
    const end = mayOverrun ? this.total : outer;
    const left = Math.max(0, end - this.spent);
    this.limit = this.spent + Math.min(left * share, ceiling);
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
