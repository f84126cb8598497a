import { badArgument, requireWhole } from "../argument.js";
import { type Point, requirePoint } from "./direction.js";
import { type Cost, Flood, type Walk } from "./flood.js";

function pointsOf(walk: Walk): Point[] {
  const points: Point[] = [];
  for (let at = walk; at.before; at = at.before) points.push({ x: at.x, y: at.y });
  return points.reverse();
}

/** Options for `findPath`. */
export interface PathOptions {
  /** A diagonal step costs the same as a straight one, and does not cut a wall's corner. */
  readonly diagonal?: boolean;
  /** Longer walks do not count. Give it in a world with no edge: a search that passes four million tiles throws a `RangeError`. */
  readonly maxSteps?: number;
  /** The lowest cost of any tile. Default 1. If it is too high, a cheap road that lies out of the way may be missed. */
  readonly minCost?: number;
}

/** The points of a cheapest walk, without `from`, or `undefined` if there is none. */
export function findPath(
  from: Point,
  to: Point,
  cost: Cost,
  { diagonal = false, maxSteps = Infinity, minCost = 1 }: PathOptions = {},
): Point[] | undefined {
  requirePoint("from", from);
  requirePoint("to", to);
  if (maxSteps !== Infinity) requireWhole("maxSteps", maxSteps, 0);
  if (!(minCost >= 0 && minCost < Infinity)) badArgument("minCost", "a number, 0 or more", minCost);
  if (from.x === to.x && from.y === to.y) return [];

  const flood = new Flood(cost, diagonal, { x: to.x, y: to.y, minCost, maxSteps });
  if (flood.costAt(to.x, to.y) === Infinity) return undefined;
  flood.start(from, 0);
  for (let walk = flood.next(); walk; walk = flood.next()) {
    // A tile below `minCost` shows that the estimates are too high, so the search starts again without any.
    if (flood.lowestCost < minCost) return findPath(from, to, cost, { diagonal, maxSteps, minCost: 0 });
    if (walk.distance === 0) return pointsOf(walk);
    flood.extend(walk);
  }
  return undefined;
}

/** The cheapest walks from every tile to some goals. */
export interface DistanceMap {
  /** What the walk from a tile costs. That is `Infinity` on a wall, and where it is over `maxCost`. */
  (x: number, y: number): number;
  /** The first step of that walk. `undefined` on a goal, and where the cost is `Infinity`. */
  readonly next: (x: number, y: number) => Point | undefined;
}

/** The cheapest walk from any tile to a goal. All of them are worked out at once, so asking is quick. */
export function distanceMap(
  goals: readonly Point[],
  cost: Cost,
  options: { readonly diagonal?: boolean; readonly maxCost: number },
): DistanceMap {
  const maxCost = options?.maxCost;
  if (!(maxCost >= 0)) badArgument("maxCost", "a number, 0 or more", maxCost);
  const flood = new Flood(cost, options.diagonal ?? false);
  for (const [index, goal] of goals.entries()) {
    requirePoint(`goals[${index}]`, goal);
    flood.start(goal, flood.costAt(goal.x, goal.y));
  }
  // These walks lead away from the goals. One that is walked back does not pay for its first tile, and does for the goal.
  const limit = Math.min(maxCost, Number.MAX_VALUE);
  for (let walk = flood.next(); walk && walk.total <= limit; walk = flood.next()) flood.extend(walk);
  const distance = (x: number, y: number): number => {
    const walk = flood.walkTo(x, y);
    return walk ? (walk.before?.total ?? 0) : Infinity;
  };
  const next = (x: number, y: number): Point | undefined => {
    const step = flood.walkTo(x, y)?.before;
    return step && { x: step.x, y: step.y };
  };
  return Object.assign(distance, { next });
}
