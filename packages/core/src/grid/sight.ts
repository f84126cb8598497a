import { requireWhole } from "../argument.js";
import { directions, type Point, stepX, stepY } from "./direction.js";

const MAX_RADIUS = 1000;
// Slopes are fractions with small denominators, so this is less than any true gap and more than any rounding error.
const HAIR = 1e-9;

/** The quarter of the view that lies in one direction. */
interface Quarter {
  readonly from: Point;
  readonly dx: number;
  readonly dy: number;
  readonly radius: number;
  readonly isOpaque: (x: number, y: number) => boolean;
  readonly seen: Point[];
  /** The tiles of the diagonals that have been lit, as two quarters share each. */
  readonly corners: boolean[];
}

/** Lights a row between two slopes, and then what lies behind it. */
function scan(quarter: Quarter, depth: number, low: number, high: number): void {
  if (depth > quarter.radius || low >= high) return;
  const { from, dx, dy, isOpaque, seen, corners } = quarter;
  const left = depth * low;
  const right = depth * high;
  const last = Math.ceil(right - 0.5 - HAIR) | 0;
  let start = low;
  for (let across = Math.floor(left + 0.5 + HAIR) | 0; across <= last; across++) {
    const x = from.x + dx * depth + dy * across;
    const y = from.y + dy * depth + dx * across;
    const opaque = isOpaque(x, y);
    if (opaque) {
      scan(quarter, depth + 1, start, (across - 0.5) / depth);
      start = (across + 0.5) / depth;
    } else if (across < left - HAIR || across > right + HAIR) continue;
    if (across === depth || across === -depth) {
      const corner = 4 * depth + (x > from.x ? 2 : 0) + (y > from.y ? 1 : 0);
      if (corners[corner]) continue;
      corners[corner] = true;
    }
    seen.push({ x, y });
  }
  scan(quarter, depth + 1, start, high);
}

/**
 * The tiles in sight, each once, in the square that reaches `radius` (0 to 1000) from `from`. A clear tile is in sight
 * when a line from centre to centre passes no opaque tile, so two clear tiles see each other or neither does.
 * An opaque tile is in sight when any of it is.
 */
export function fieldOfView(from: Point, radius: number, isOpaque: (x: number, y: number) => boolean): Point[] {
  requireWhole("radius", radius, 0, MAX_RADIUS);
  const seen: Point[] = [{ x: from.x, y: from.y }];
  const corners: boolean[] = [];
  for (const direction of directions)
    scan({ from, dx: stepX(direction), dy: stepY(direction), radius, isOpaque, seen, corners }, 1, -1, 1);
  return seen;
}
