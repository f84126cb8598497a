// The measures of a drawing, in SVG user units.
import type { Point } from "@kit/core/grid";
import type { Direction } from "../direction.js";

export type { Point };

/** What a difference of 1 in a room's position comes to. */
export const STEP: Point = { x: 208, y: 132 };
/** From the centre of a room's box to its corner. All boxes are one size, so that no room's name can move another. */
export const HALF_BOX: Point = { x: 62, y: 27 };
/** How far a line runs straight out of a room before it may bend. Boxes keep twice this apart. */
export const LEAD = 17;

// biome-ignore format: reads as a table
const WAYS: Readonly<Record<Direction, readonly [number, number]>> = {
  north: [0, -1], east: [1, 0], south: [0, 1], west: [-1, 0], up: [0, -1], down: [0, 1], in: [1, 0], out: [-1, 0],
  northeast: [1, -1], southeast: [1, 1], southwest: [-1, 1], northwest: [-1, -1],
};

/** Which way a direction points on paper. For up, down, in and out, that is only a preference. */
export function wayOf(direction: Direction): Point {
  const [x, y] = WAYS[direction];
  return { x, y };
}

export const plus = (a: Point, b: Point, times = 1): Point => ({ x: a.x + b.x * times, y: a.y + b.y * times });
export const minus = (a: Point, b: Point): Point => plus(a, b, -1);
export const scaled = (a: Point, by: Point): Point => ({ x: a.x * by.x, y: a.y * by.y });
export const distance = (a: Point, b: Point): number => Math.sqrt((a.x - b.x) ** 2 + (a.y - b.y) ** 2);
export const ORIGIN: Point = { x: 0, y: 0 };

/** The vector of length 1 that points the same way. */
export const headingOf = (way: Point): Point => plus(ORIGIN, way, 1 / distance(way, ORIGIN));

export interface Bounds {
  readonly left: number;
  readonly top: number;
  readonly right: number;
  readonly bottom: number;
}

/** The least rectangle around some points, and around `start` if there is one. */
export function boundsAround(points: Iterable<Point>, start?: Bounds): Bounds {
  let { left, top, right, bottom } = start ?? { left: Infinity, top: Infinity, right: -Infinity, bottom: -Infinity };
  for (const { x, y } of points) {
    left = Math.min(left, x);
    top = Math.min(top, y);
    right = Math.max(right, x);
    bottom = Math.max(bottom, y);
  }
  return left > right ? { left: 0, top: 0, right: 0, bottom: 0 } : { left, top, right, bottom };
}

const MORE_ROWS_THAN_ANY_MAP = 2 ** 24;

/** One number for a cell of a grid. */
export const cellKey = (column: number, row: number): number => column * MORE_ROWS_THAN_ANY_MAP + row;
