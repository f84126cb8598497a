import { requireWhole } from "../argument.js";
import { type Direction, directions, type Point, requirePoint, stepX, stepY } from "./direction.js";

interface Walk extends Point {
  readonly steps: number;
  readonly last?: Direction;
  readonly before?: Walk;
}

const MAX_TILES = 4_000_000;
// Offsets from the start are less than `MAX_TILES`, so two fit in one number. An odd factor keeps near keys small and apart.
const ROW = 2 * MAX_TILES + 1;

function spell(walk: Walk): Direction[] {
  const path: Direction[] = [];
  for (let at: Walk | undefined = walk; at?.last; at = at.before) path.push(at.last);
  return path.reverse();
}

/**
 * The moves of a shortest walk that enters only open tiles, or `undefined` if there is none within `maxSteps`.
 * In a world with no edge, give `maxSteps`: a search that passes four million tiles throws a `RangeError`.
 */
export function shortestPath(
  from: Point,
  to: Point,
  isOpen: (x: number, y: number) => boolean,
  { maxSteps = MAX_TILES }: { readonly maxSteps?: number } = {},
): Direction[] | undefined {
  requirePoint("from", from);
  requirePoint("to", to);
  requireWhole("maxSteps", maxSteps, 0);
  const away = (x: number, y: number): number => Math.abs(x - to.x) + Math.abs(y - to.y);
  const keyOf = (x: number, y: number): number => (y - from.y) * ROW + (x - from.x);
  if (away(from.x, from.y) > 0 && !isOpen(to.x, to.y)) return undefined;
  const done = new Set<number>();
  // A*. A step leaves a walk's least possible length as it is, or adds 2, so two stacks do the work of a heap.
  let now: Walk[] = [{ x: from.x, y: from.y, steps: 0 }];
  for (let length = away(from.x, from.y); length <= maxSteps && now.length > 0; length += 2) {
    const later: Walk[] = [];
    for (let walk = now.pop(); walk; walk = now.pop()) {
      if (walk.steps === length) return spell(walk);
      const key = keyOf(walk.x, walk.y);
      if (done.has(key)) continue;
      if (done.size === MAX_TILES) throw new RangeError(`The search passed ${MAX_TILES} tiles. Give a lower maxSteps.`);
      done.add(key);
      for (const last of directions) {
        const x = walk.x + stepX(last);
        const y = walk.y + stepY(last);
        if (!isOpen(x, y) || done.has(keyOf(x, y))) continue;
        const steps = walk.steps + 1;
        (steps + away(x, y) === length ? now : later).push({ x, y, steps, last, before: walk });
      }
    }
    now = later;
  }
  return undefined;
}
