import type { Hidden } from "@kit/core";
import { stepX, stepY } from "@kit/core/grid";
import { append, emptyList, type List, requireWhole, toArray } from "@kit/core/internal";
import { type Cells, type Grid, shapeAt, type Tile } from "./grid.js";
import { classicTable, type Table, wayThrough } from "./pieces.js";
import { type Direction, requireDirection } from "./pipe.js";

/** A tile that the goo has reached, and the way that it leaves. */
export interface GooTile extends Tile {
  readonly direction: Direction;
}

/** The goo. `x` and `y` are its last tile, and `direction` is the way that it will leave it. */
export interface GooFlow
  extends GooTile,
    Hidden<{
      /** @internal */
      readonly path: List<GooTile>;
      /** @internal Whether its last pipe ended its path. `direction` is then the way that it came in. */
      readonly ended?: boolean;
      /** @internal The `points` of the pieces that it has entered. */
      readonly bonus?: number;
    }> {}

/** Goo in its starting tile. */
export function startGoo(x: number, y: number, direction: Direction): GooFlow {
  requireWhole("x", x, 0);
  requireWhole("y", y, 0);
  requireDirection(direction);
  return { x, y, direction, path: append(emptyList, { x, y, direction }) };
}

/** Whether the goo can enter the tile ahead of it. */
export function canFlow(table: Table, { x, y, direction, ended }: GooFlow, grid: Cells): boolean {
  const shape = shapeAt(table, grid, x + stepX(direction), y + stepY(direction));
  return !ended && shape !== undefined && wayThrough(shape, direction) !== undefined;
}

/** `gridGooPropagate` for any pieces. */
export function flow(table: Table, goo: GooFlow, grid: Cells): GooFlow {
  const x = goo.x + stepX(goo.direction);
  const y = goo.y + stepY(goo.direction);
  const shape = shapeAt(table, grid, x, y);
  const way = shape && wayThrough(shape, goo.direction);
  if (!way || goo.ended) return goo;
  const ended = way === "end";
  const direction = ended ? goo.direction : way;
  const next = { x, y, direction, path: append(goo.path, { x, y, direction }) };
  const bonus = (goo.bonus ?? 0) + (shape.points ?? 0);
  return ended || bonus ? { ...next, ended, bonus } : next;
}

/** Moves the goo one tile. When it is stuck, returns the very same object. */
export function gridGooPropagate(goo: GooFlow, grid: Grid): GooFlow {
  return flow(classicTable, goo, grid);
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
