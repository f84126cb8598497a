import { requireWhole } from "../argument.js";

/** A column and a row. `y` grows downwards. */
export interface Point {
  readonly x: number;
  readonly y: number;
}

export function requirePoint(name: string, point: Point): void {
  requireWhole(`${name}.x`, point.x, Number.MIN_SAFE_INTEGER);
  requireWhole(`${name}.y`, point.y, Number.MIN_SAFE_INTEGER);
}

/** A way across a grid. `up` is towards lower rows. */
export type Direction = "up" | "down" | "left" | "right";

/** The four directions. */
export const directions: readonly Direction[] = ["up", "down", "left", "right"];

/** What a step adds to `x`. */
export const stepX = (direction: Direction): number => (direction === "left" ? -1 : direction === "right" ? 1 : 0);

/** What a step adds to `y`. */
export const stepY = (direction: Direction): number => (direction === "up" ? -1 : direction === "down" ? 1 : 0);

/** The way back. */
export const opposite = (direction: Direction): Direction =>
  direction === "up" ? "down" : direction === "down" ? "up" : direction === "left" ? "right" : "left";

/** The next point in a direction. */
export const stepFrom = ({ x, y }: Point, direction: Direction): Point => ({
  x: x + stepX(direction),
  y: y + stepY(direction),
});
