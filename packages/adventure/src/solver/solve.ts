import type { Budget } from "@kit/core/internal";
import type { Action } from "../action.js";
import type { State } from "../model/state.js";
import { worldOf } from "../model/world.js";
import { lockSpace } from "./locks.js";
import { plainSpace } from "./plain.js";
import { planFor } from "./plan.js";
import { isModelled, onlyLocks } from "./relevance.js";
import { type Finding, findStuck, findWin, type Position, type Space } from "./search.js";
import { storySpace } from "./story.js";

/** Options for the adventure's searches. */
export interface SolverOptions {
  /** How many positions a search may look at before it answers `unknown`. Default 300,000. */
  readonly maxNodes?: number;
}

export const DEFAULT_NODES = 300_000;

function inSpace<Result>(
  state: State,
  budget: Budget,
  search: <Node extends Position>(space: Space<Node>) => Result,
): Result {
  if (!isModelled(state.map)) return search(plainSpace(state));
  return onlyLocks(worldOf(state.map)) ? search(lockSpace(state, budget)) : search(storySpace(state, budget));
}

/** Whether a win remains; `undefined` when the budget ran out. */
export function canWin(state: State, budget: Budget): boolean | undefined {
  if (state.story.status !== "playing") return state.story.status === "won";
  const found = inSpace(state, budget, (space) => findWin(space, space.start("careful"), budget, "quickest"));
  return found === "unknown" ? undefined : found !== "none";
}

export function wayToWin(state: State, budget: Budget): Finding<readonly Action[]> {
  if (state.story.status !== "playing") return state.story.status === "won" ? [] : "none";
  return inSpace(state, budget, (space) => {
    // Breadth first gives the fewest deeds, so that following hints always gets nearer. Depth first gets further.
    const reserve = Math.floor(budget.left * 0.75);
    budget.left -= reserve;
    const shortest = findWin(space, space.start("careful"), budget, "shortest");
    budget.left += reserve;
    const found = shortest === "unknown" ? findWin(space, space.start("careful"), budget, "quickest") : shortest;
    return typeof found === "string"
      ? found
      : planFor(state, space.deeds(found, "careful"), (end) => end.story.status === "won");
  });
}

export function wayToGetStuck(state: State, budget: Budget): Finding<readonly Action[]> {
  return inSpace(state, budget, (space) => {
    const found = findStuck(space, budget);
    const isStuck = (end: State): boolean =>
      end.story.status === "playing" && budget.left > 0 && canWin(end, budget) === false;
    return typeof found === "string" ? found : planFor(state, space.deeds(found, "careless"), isStuck);
  });
}
