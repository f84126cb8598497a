// The solver's two models of a story: its relaxation, and the exact trace, which is made only when a proof is wanted.

import type { GameMap } from "@kit/mapfile";
import type { Budget } from "./budget.js";
import type { Mark } from "./marks.js";
import { Position } from "./position.js";
import { ProofProblem } from "./proof/problem.js";
import { type Trace, traceStory } from "./proof/tracing/trace.js";
import { Relaxation } from "./relaxation/relaxation.js";

export class Models {
  readonly start: Position;
  readonly relaxation: Relaxation;
  private trace: Trace | undefined;

  constructor(map: GameMap, budget: Budget) {
    this.relaxation = new Relaxation(map, budget);
    this.start = Position.atStart(map, budget);
  }

  /** A trace that takes much of the budget leaves too little for its proof, so the job is then given up. */
  problemOf(wanted: Mark, barred?: Mark): ProofProblem {
    const { start, relaxation } = this;
    const { budget, story } = start;
    this.trace ??= budget.run("tracing", () => traceStory(story, budget)) ?? budget.giveUp();
    return new ProofProblem(this.trace, relaxation, start, wanted, barred);
  }
}
