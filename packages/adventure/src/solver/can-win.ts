// Whether a position has a win.
import { Scene } from "../state/scene.js";
import type { State } from "../state/state.js";
import type { Budget } from "./budget.js";
import { EMPTY } from "./diagrams/store.js";
import type { Position } from "./planning/position.js";
import type { Study } from "./study.js";
import { isDeadEnd } from "./tracing/trace.js";

/** Whether the game goes on, and its author has not given it up. */
export const isAtStake = (state: State): boolean => state.status === "playing" && !isDeadEnd(new Scene(state));

/** The share of what is left of the budget that each step may spend. */
const SHARES = { search: 0.2, looseProof: 0.4 } as const;

/** On any luck, where a plain search has not told. A loose proof may rule a win out, or else keep a new search from dead ends. */
export function hasProvedWin(study: Study, position: Position, budget: Budget): boolean {
  const loose = study.isTimed
    ? budget.withShare(SHARES.looseProof, () => study.prove(position, budget, study.timedStages))
    : undefined;
  if (loose?.winnable === EMPTY) return false;
  if (loose && budget.withShare(SHARES.search, () => study.findWin(position, budget, loose))) return true;
  return study.prove(position, budget).winnable !== EMPTY;
}

/** Whether a win is left, on any luck. `undefined` when the budget does not tell. */
export function canWin(study: Study, position: Position, budget: Budget): boolean | undefined {
  const bySearch = (): boolean | undefined => {
    if (study.isHopeless(position, budget)) return false;
    if (study.findWin(position, budget)) return true;
    return study.task.encoding.story.lucky ? undefined : false;
  };
  return budget.withShare(SHARES.search, bySearch) ?? budget.withShare(1, () => hasProvedWin(study, position, budget));
}
