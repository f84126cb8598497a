/** A tile's place. `y` grows downwards. */
export interface Position {
  readonly x: number;
  readonly y: number;
}

/** A way to move. */
export type Direction = "up" | "down" | "left" | "right";

export const DIRECTIONS: readonly Direction[] = ["up", "down", "left", "right"];

export function stepFrom({ x, y }: Position, direction: Direction): Position {
  return {
    x: direction === "left" ? x - 1 : direction === "right" ? x + 1 : x,
    y: direction === "up" ? y - 1 : direction === "down" ? y + 1 : y,
  };
}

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
