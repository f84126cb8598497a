// Which of some marks can play make? A real play shows that one can be made. The relaxed game or a proof shows that it cannot.
import type { Action } from "../action.js";
import { addTo } from "../collections.js";
import type { Budget } from "./budget.js";
import { hasProvedWin } from "./can-win.js";
import { type Mark, playTurn, type Turn } from "./marks.js";
import { search } from "./planning/search.js";
import { PlanningProblem } from "./planning-problem.js";
import { type Position, STEP_COST } from "./position.js";
import { WON } from "./proof/task.js";
import type { Trace } from "./proof/tracing/trace.js";

/** The most nodes for a first search, and the share of what is left of the budget for any search or proof. */
const SHORT_SEARCH = 1500;
const SHARE = 0.4;

export class MarkReachability {
  private readonly trace: Trace;
  private readonly problem: PlanningProblem;
  private readonly start: Position;
  private readonly budget: Budget;
  /** For each wanted mark that the relaxed game can make, the steps that do. */
  private readonly steps = new Map<Mark, number[]>();
  private readonly made = new Set<Mark>();

  /** Only plays that have not made the barred mark count. */
  constructor(trace: Trace, first: Turn, wanted: readonly Mark[], budget: Budget, barred?: Mark) {
    this.trace = trace;
    this.budget = budget;
    this.problem = new PlanningProblem(trace, budget, wanted, barred);
    this.start = this.problem.positionOf(first.state, first.marks);
    this.note(this.start);
    const { relaxation, task } = this.problem;
    relaxation.explore(this.start.values, budget);
    for (const [node, { move }] of relaxation.steps)
      if (move.next === WON && relaxation.graph.isReached(node))
        addTo(this.steps, task.labels[move.label]?.cause ?? "", node);
  }

  /** Notes the marks of a play, which saves searching for them. Refused actions are passed over. */
  replay(actions: readonly Action[]): void {
    this.note(this.start.afterAll(actions, this.budget));
  }

  /** On any luck. `undefined` when the budget does not tell. */
  canMake(mark: Mark): boolean | undefined {
    const { budget, trace, problem, start } = this;
    if (this.made.has(mark)) return true;
    if (start.isOver || !this.steps.has(mark)) return false;
    const bySearch = (most: number): boolean | undefined => {
      const isFound = budget.withShare(SHARE, () => this.seek(mark), most);
      return isFound === false && trace.encoding.story.lucky ? undefined : isFound;
    };
    const byProof = (): boolean => {
      const own = new PlanningProblem(trace, budget, [mark], problem.barred);
      return hasProvedWin(own, own.positionOf(start.state), budget);
    };
    return bySearch(SHORT_SEARCH) ?? budget.withShare(SHARE, byProof) ?? bySearch(Infinity);
  }

  private note(end: Position): void {
    for (const { marks } of end.trail()) for (const mark of marks) this.made.add(mark);
  }

  private seek(mark: Mark): boolean {
    const { problem, budget } = this;
    const { relaxation, task } = problem;
    const steps = this.steps.get(mark) ?? [];
    const labels = steps.flatMap((node) => task.labels[relaxation.steps.get(node)?.move.label ?? -1] ?? []);
    // A refusal leads to no position, so it has to be tried.
    const refused = new Set(labels.flatMap(({ action, isRefusal }) => (isRefusal && action) || []));
    const isMet = ({ marks, state, isOver }: Position): boolean => {
      budget.spend(STEP_COST * refused.size);
      return (
        marks.includes(mark) || (!isOver && [...refused].some((action) => playTurn(state, action).marks.includes(mark)))
      );
    };
    const end = search(problem, [this.start], { relaxation, node: relaxation.graph.or(steps), isMet }, budget);
    if (end) this.note(end);
    return end !== undefined;
  }
}
