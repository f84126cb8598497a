import { append, emptyList, type List, requireWhole, toArray } from "@kit/core/internal";
import { type Grid, peek, type Tile } from "./grid.js";
import { type Direction, requireDirection, stepX, stepY, wayThrough } from "./pipe.js";

/** A tile that the goo has reached, and the way that it leaves. */
export interface GooTile extends Tile {
  readonly direction: Direction;
}

/** The goo. `x` and `y` are its last tile, and `direction` is the way that it will leave it. */
export interface GooFlow extends GooTile {
  /** @internal */
  readonly path: List<GooTile>;
}

/** Goo in its starting tile. */
export function startGoo(x: number, y: number, direction: Direction): GooFlow {
  requireWhole("x", x, 0);
  requireWhole("y", y, 0);
  requireDirection(direction);
  return { x, y, direction, path: append(emptyList, { x, y, direction }) };
}

/** The way that the goo will leave the tile ahead of it; `undefined` when it is stuck. */
export function wayOn({ x, y, direction }: GooFlow, grid: Grid): Direction | undefined {
  const pipe = peek(grid, x + stepX(direction), y + stepY(direction));
  return pipe === null ? undefined : wayThrough(pipe, direction);
}

/** Moves the goo one tile. When it is stuck, returns the very same object. */
export function gridGooPropagate(goo: GooFlow, grid: Grid): GooFlow {
  const direction = wayOn(goo, grid);
  if (direction === undefined) return goo;
  const x = goo.x + stepX(goo.direction);
  const y = goo.y + stepY(goo.direction);
  return { x, y, direction, path: append(goo.path, { x, y, direction }) };
}

/** The tiles that hold goo, the starting one first. A cross used on both axes is listed twice. */
export function gooPath(goo: GooFlow): readonly GooTile[] {
  return toArray(goo.path);
}

/** Looks along the whole path. While pipes can still be placed, that is the starting tile alone, or an arcade level's few dozen. */
export function holdsGoo(goo: GooFlow, x: number, y: number): boolean {
  return (
    (goo.x === x && goo.y === y) || (goo.path.length > 1 && gooPath(goo).some((tile) => tile.x === x && tile.y === y))
  );
}
