// Whether a position has a win.
import { Scene } from "../state/scene.js";
import type { State } from "../state/state.js";
import type { Budget } from "./budget.js";
import type { PlanningProblem } from "./planning-problem.js";
import type { Position } from "./position.js";
import { EMPTY } from "./proof/diagrams/store.js";
import { isDeadEnd } from "./proof/tracing/trace.js";

/** Whether the game goes on, and its author has not given it up. */
export const isAtStake = (state: State): boolean => state.status === "playing" && !isDeadEnd(new Scene(state));

/** The share of what is left of the budget that each step may spend. */
const SHARES = { search: 0.2, looseProof: 0.4 } as const;

/** On any luck, where a plain search has not told. A loose proof may rule a win out, or else keep a new search from dead ends. */
export function hasProvedWin(problem: PlanningProblem, position: Position, budget: Budget): boolean {
  const loose = problem.isTimed
    ? budget.withShare(SHARES.looseProof, () => problem.prove(position, budget, problem.timedStages))
    : undefined;
  if (loose?.winnable === EMPTY) return false;
  if (loose && budget.withShare(SHARES.search, () => problem.findWin(position, budget, loose))) return true;
  return problem.prove(position, budget).winnable !== EMPTY;
}

/** Whether a win is left, on any luck. `undefined` when the budget does not tell. */
export function canWin(problem: PlanningProblem, position: Position, budget: Budget): boolean | undefined {
  const bySearch = (): boolean | undefined => {
    if (problem.isHopeless(position, budget)) return false;
    if (problem.findWin(position, budget)) return true;
    return problem.task.encoding.story.lucky ? undefined : false;
  };
  return (
    budget.withShare(SHARES.search, bySearch) ?? budget.withShare(1, () => hasProvedWin(problem, position, budget))
  );
}
