// Which marks can play make? A real play shows that one can be made. The relaxed game or a proof shows that it cannot.

import type { Job } from "./budget.js";
import { type Mark, marksBefore } from "./marks.js";
import type { Models } from "./models.js";
import type { Position } from "./position.js";
import { EMPTY } from "./proof/diagrams/store.js";
import { type Aim, aimAt } from "./relaxation/aim.js";
import { spread } from "./search/guide.js";
import { findWay } from "./search/search.js";

export type Reachable = "yes" | "no" | "unknown";

export class Reachability {
  private readonly possible: ReadonlySet<Mark>;
  private readonly made = new Set<Mark>();
  /** Where the plays so far have got to. A search may start from these. */
  private starts: readonly Position[];

  /** Only plays that have not made the barred mark count. */
  constructor(
    private readonly models: Models,
    private readonly barred?: Mark,
  ) {
    const { relaxation, start } = models;
    const blocked = barred && relaxation.stepsWith(barred);
    this.possible = relaxation.marksIn(relaxation.explore(start.values, start.budget, { blocked }), barred);
    this.starts = [start];
    this.note(start);
  }

  /** Notes the marks of a play, which saves searching for them. */
  note(end: Position): void {
    const stops = end.trail();
    const cut = stops.findIndex(({ marks }) => marks.some((mark) => mark === this.barred));
    const allowed = cut === -1 ? stops : stops.slice(0, cut + 1);
    for (const { marks } of allowed) for (const mark of marksBefore(marks, this.barred)) this.made.add(mark);
    if (allowed.length > this.starts.length) this.starts = cut === -1 ? stops : stops.slice(0, cut);
  }

  /** On any luck. */
  canMake(mark: Mark): Reachable {
    const { start, relaxation } = this.models;
    if (this.made.has(mark)) return "yes";
    if (start.isOver || !this.possible.has(mark)) return "no";
    const aim = aimAt(relaxation, mark, this.barred);
    const quick = this.bySearch(aim, mark, "shortSearch");
    if (quick !== "unknown") return quick;
    const proved = start.budget.run("oneSearch", () => this.byProof(mark)) ?? "unknown";
    return proved === "unknown" ? this.bySearch(aim, mark, "oneSearch") : proved;
  }

  private bySearch(aim: Aim, mark: Mark, job: Job): Reachable {
    const result = findWay(aim, spread(this.starts), job);
    if (result.type !== "found")
      return result.type === "impossible" && !this.models.start.story.lucky ? "no" : "unknown";
    this.note(result.end);
    this.made.add(mark);
    return "yes";
  }

  private byProof(mark: Mark): Reachable {
    const problem = this.models.problemOf(mark, this.barred);
    const { budget } = this.models.start;
    const loose = problem.timedStages.size > 0 && budget.run("looseProof", () => problem.prove(problem.timedStages));
    if (loose && loose.winnable === EMPTY) return "no";
    return problem.prove().winnable === EMPTY ? "no" : "yes";
  }
}
