import { requireWhole } from "../argument.js";
import { directions, type Point, stepX, stepY } from "./direction.js";

const MAX_RADIUS = 1000;

/**
 * The tiles in sight, each once, in the square that reaches `radius` (0 to 1000) from `from`. A clear tile is in sight
 * when a line from centre to centre passes no opaque tile, so two clear tiles see each other or neither does.
 * An opaque tile is in sight when any of it is.
 */
export function fieldOfView(from: Point, radius: number, isOpaque: (x: number, y: number) => boolean): Point[] {
  requireWhole("radius", radius, 0, MAX_RADIUS);
  const seen: Point[] = [{ x: from.x, y: from.y }];
  // Two quarters share each diagonal.
  const corners = new Set<number>();
  for (const direction of directions) {
    const dx = stepX(direction);
    const dy = stepY(direction);
    /** Lights a row of this quarter between two slopes, and then what lies behind it. */
    const scan = (depth: number, low: number, high: number): void => {
      if (depth > radius || low >= high) return;
      let start = low;
      for (let across = Math.floor(depth * low); (across - 0.5) / depth < high; across++) {
        const end = (across + 0.5) / depth;
        if (end <= low) continue;
        const x = from.x + dx * depth + dy * across;
        const y = from.y + dy * depth + dx * across;
        const opaque = isOpaque(x, y);
        if (opaque) {
          scan(depth + 1, start, (across - 0.5) / depth);
          start = end;
        } else if (across / depth < low || across / depth > high) continue;
        if (across === depth || across === -depth) {
          const corner = 4 * depth + (x > from.x ? 2 : 0) + (y > from.y ? 1 : 0);
          if (corners.has(corner)) continue;
          corners.add(corner);
        }
        seen.push({ x, y });
      }
      scan(depth + 1, start, high);
    };
    scan(1, -1, 1);
  }
  return seen;
}
