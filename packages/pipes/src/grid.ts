import type { Hidden } from "@kit/core";
import { badArgument, eachSlot, requireWhole, type Slots, slotAt, withSlot } from "@kit/core/internal";
import { fromNullable, type Option } from "fp-ts/lib/Option.js";
import { classicTable, type Shape, type Table } from "./pieces.js";
import { type Pipe, requirePipe } from "./pipe.js";

/** A square of tiles, each empty or holding a pipe. */
export interface Grid
  extends Hidden<{
    /** @internal As in `Cells`. */
    readonly cells: Slots<number>;
  }> {
  /** The number of tiles along a side. */
  readonly dim: number;
}

/** A column and a row, both from 0 at the top left. */
export interface Tile {
  readonly x: number;
  readonly y: number;
}

export const MAX_DIM = 4096;

/** The tiles of any game. `dim` is the width, and the height too where there is no other. */
export interface Cells {
  readonly dim: number;
  readonly height?: number;
  /** Several tiles to a number, which keeps a huge grid in the processor's cache: 0 for empty, else a place in the table from 1. */
  readonly cells: Slots<number>;
}

export const heightOf = (grid: Cells): number => grid.height ?? grid.dim;

const wordsIn = ({ perWord }: Table, grid: Cells): number => (((grid.dim * heightOf(grid)) / perWord) | 0) + 1;

function unpack<Name extends string>(
  { shapes, bits }: Table<Name>,
  word: number,
  place: number,
): Shape<Name> | undefined {
  const code = (word >> (place * bits)) & ((1 << bits) - 1);
  return code === 0 ? undefined : shapes[code - 1];
}

/** An empty grid. `dim` is 2 to 4096. */
export function makeGrid(dim: number): Grid {
  requireWhole("dim", dim, 2, MAX_DIM);
  return { dim, cells: null };
}

export function isInside(grid: Cells, x: number, y: number): boolean {
  return Number.isInteger(x) && Number.isInteger(y) && x >= 0 && y >= 0 && x < grid.dim && y < heightOf(grid);
}

/** The piece on a tile; `undefined` when the tile is empty or outside. */
export function shapeAt<Name extends string>(
  table: Table<Name>,
  grid: Cells,
  x: number,
  y: number,
): Shape<Name> | undefined {
  if (!isInside(grid, x, y)) return undefined;
  const index = y * grid.dim + x;
  const slot = (index / table.perWord) | 0;
  return unpack(table, slotAt(grid.cells, wordsIn(table, grid), slot) ?? 0, index - slot * table.perWord);
}

/** Puts one of the table's pipes on a tile that is inside, and tells whether another was there. */
export function put(
  table: Table,
  grid: Cells,
  pipe: string,
  x: number,
  y: number,
): { readonly grid: Cells; readonly replaced: boolean } {
  const { dim, height } = grid;
  const { bits, perWord } = table;
  const words = wordsIn(table, grid);
  const index = y * dim + x;
  const slot = (index / perWord) | 0;
  const shift = (index - slot * perWord) * bits;
  const word = slotAt(grid.cells, words, slot) ?? 0;
  const others = word & ~(((1 << bits) - 1) << shift);
  const cells = withSlot(grid.cells, words, slot, others | ((table.names.indexOf(pipe) + 1) << shift));
  return { grid: height === undefined ? { dim, cells } : { dim, height, cells }, replaced: others !== word };
}

/** The pipe on a tile: none when the tile is empty or outside. */
export function pipeAt(grid: Grid, x: number, y: number): Option<Pipe> {
  return fromNullable(shapeAt(classicTable, grid, x, y)?.name);
}

/** The grid with a pipe on a tile, in place of any that was there. */
export function placePipe(grid: Grid, pipe: Pipe, x: number, y: number): Grid {
  requireWhole("x", x, 0, grid.dim - 1);
  requireWhole("y", y, 0, grid.dim - 1);
  requirePipe(pipe);
  return put(classicTable, grid, pipe, x, y).grid;
}

/** Calls `visit` for each pipe, row by row. */
export function eachShape<Name extends string>(
  table: Table<Name>,
  grid: Cells,
  visit: (shape: Shape<Name>, x: number, y: number) => void,
): void {
  const { dim } = grid;
  const { bits, perWord } = table;
  eachSlot(grid.cells, wordsIn(table, grid), (word, slot) => {
    for (let rest = word, index = slot * perWord; rest !== 0; rest >>= bits, index++) {
      const shape = unpack(table, rest, 0);
      if (shape === undefined) continue;
      const y = (index / dim) | 0;
      visit(shape, index - y * dim, y);
    }
  });
}

/** Every tile, row by row. */
export function allTiles(grid: Cells): Tile[] {
  const { dim } = grid;
  return Array.from({ length: dim * heightOf(grid) }, (_, index) => ({ x: index % dim, y: Math.floor(index / dim) }));
}

/** The tile under a pixel, where the grid's top left corner is pixel 0, 0. It may lie outside the grid. */
export function tileAtPixel(pixelX: number, pixelY: number, tileSide: number): Tile {
  if (!(tileSide > 0 && tileSide < Infinity)) badArgument("tileSide", "more than 0", tileSide);
  // Adding 0 turns -0 into 0.
  return { x: Math.floor(pixelX / tileSide) + 0, y: Math.floor(pixelY / tileSide) + 0 };
}
