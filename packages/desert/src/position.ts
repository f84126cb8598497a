import type { Direction as GridDirection } from "@kit/core/grid";

/** A tile's place. `y` grows downwards. */
export interface Position {
  readonly x: number;
  readonly y: number;
}

/** A way to move. */
export type Direction = GridDirection;

export const isSamePlace = (a: Position, b: Position): boolean => a.x === b.x && a.y === b.y;
export const stepsBetween = (a: Position, b: Position): number => Math.abs(a.x - b.x) + Math.abs(a.y - b.y);
export const keyOf = (x: number, y: number): string => `${x},${y}`;

/** The tiles within some steps of a centre, row by row. */
export function within(centre: Position, steps: number): Position[] {
  const tiles: Position[] = [];
  for (let dy = -steps; dy <= steps; dy++) {
    const reach = steps - Math.abs(dy);
    for (let dx = -reach; dx <= reach; dx++) tiles.push({ x: centre.x + dx + 0, y: centre.y + dy + 0 });
  }
  return tiles;
}
