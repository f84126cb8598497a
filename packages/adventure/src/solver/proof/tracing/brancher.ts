// Runs plain code once for each way in which its questions can be answered.
// A run follows a script of answers. At a question beyond the script's end it takes one answer, and leaves a script for each other.
import type { Diagrams } from "../diagrams/diagrams.js";
import { ALL, type Diagram, EMPTY } from "../diagrams/store.js";

/** An answer, and the positions in which it is given. */
export interface Branch {
  readonly value: number;
  readonly guard: Diagram;
}

const RUN_COST = 20;

export class Brancher {
  /** The guard of each branch here takes in those before it. */
  private script: Branch[] = [];
  private cursor = 0;
  private pending: Branch[][] = [];

  constructor(private readonly diagrams: Diagrams) {}

  /** The positions in which the code runs as it has so far. */
  get path(): Diagram {
    return this.script[this.cursor - 1]?.guard ?? ALL;
  }

  /** The code may itself call `explore`. */
  explore(code: () => void): void {
    const { script, cursor, pending } = this;
    this.pending = [[]];
    for (let next = this.pending.pop(); next; next = this.pending.pop()) {
      this.diagrams.budget.spend(RUN_COST + 4 * next.length);
      this.script = next;
      this.cursor = 0;
      code();
    }
    Object.assign(this, { script, cursor, pending });
  }

  /** The branches must cover every position. They are worked out only the first time that a run gets here. */
  choose(branches: () => readonly Branch[]): number {
    if (this.cursor === this.script.length) {
      const { path } = this;
      const all = branches().map(({ value, guard }) => ({ value, guard: this.diagrams.and(path, guard) }));
      const [first = { value: 0, guard: EMPTY }, ...others] = all.filter(({ guard }) => guard !== EMPTY);
      this.diagrams.budget.spend(4 * all.length + others.length * this.script.length);
      for (const other of others.reverse()) this.pending.push([...this.script, other]);
      this.script.push(first);
    }
    return this.script[this.cursor++]?.value ?? 0;
  }

  test(condition: () => Diagram): boolean {
    const branches = (): Branch[] => {
      const guard = condition();
      return [
        { value: 1, guard },
        { value: 0, guard: this.diagrams.minus(ALL, guard) },
      ];
    };
    return this.choose(branches) === 1;
  }
}
