import { badArgument, eachSlot, requireWhole, type Slots, slotAt, withSlot } from "@kit/core/internal";
import { fromNullable, type Option } from "fp-ts/lib/Option.js";
import { PIPES, type Pipe } from "./pipe.js";

/** A square of tiles, each empty or holding a pipe. */
export interface Grid {
  /** The number of tiles along a side. */
  readonly dim: number;
  /** @internal Seven tiles to a number, four bits each: 0 for empty, else a place in `PIPES` from 1. */
  readonly cells: Slots<number>;
}

/** A column and a row, both from 0 at the top left. */
export interface Tile {
  readonly x: number;
  readonly y: number;
}

export const MAX_DIM = 4096;

// Packing keeps a huge grid small enough to stay in the processor's cache.
const PER_WORD = 7;
const BITS = 4;
const MASK = 15;

const wordsIn = (dim: number): number => (((dim * dim) / PER_WORD) | 0) + 1;

function unpack(word: number, place: number): Pipe | null {
  const code = (word >> (place * BITS)) & MASK;
  return code === 0 ? null : (PIPES[code - 1] ?? null);
}

/** An empty grid. `dim` is 2 to 4096. */
export function makeGrid(dim: number): Grid {
  requireWhole("dim", dim, 2, MAX_DIM);
  return { dim, cells: null };
}

export function isInside({ dim }: Grid, x: number, y: number): boolean {
  return Number.isInteger(x) && Number.isInteger(y) && x >= 0 && y >= 0 && x < dim && y < dim;
}

/** `pipeAt` with no `Option` to allocate. */
export function peek(grid: Grid, x: number, y: number): Pipe | null {
  if (!isInside(grid, x, y)) return null;
  const index = y * grid.dim + x;
  return unpack(slotAt(grid.cells, wordsIn(grid.dim), (index / PER_WORD) | 0) ?? 0, index % PER_WORD);
}

/** `placePipe` for arguments already checked. */
export function put({ dim, cells }: Grid, pipe: Pipe, x: number, y: number): Grid {
  const index = y * dim + x;
  const slot = (index / PER_WORD) | 0;
  const shift = (index % PER_WORD) * BITS;
  const others = (slotAt(cells, wordsIn(dim), slot) ?? 0) & ~(MASK << shift);
  return { dim, cells: withSlot(cells, wordsIn(dim), slot, others | ((PIPES.indexOf(pipe) + 1) << shift)) };
}

/** The pipe on a tile: none when the tile is empty or outside. */
export function pipeAt(grid: Grid, x: number, y: number): Option<Pipe> {
  return fromNullable(peek(grid, x, y));
}

/** The grid with a pipe on a tile, in place of any that was there. */
export function placePipe(grid: Grid, pipe: Pipe, x: number, y: number): Grid {
  requireWhole("x", x, 0, grid.dim - 1);
  requireWhole("y", y, 0, grid.dim - 1);
  if (!PIPES.includes(pipe)) badArgument("pipe", `one of ${PIPES.join(", ")}`, pipe);
  return put(grid, pipe, x, y);
}

/** Calls `visit` for each pipe, row by row. */
export function eachPipe({ dim, cells }: Grid, visit: (pipe: Pipe, x: number, y: number) => void): void {
  eachSlot(cells, wordsIn(dim), (word, slot) => {
    for (let place = 0; place < PER_WORD; place++) {
      const pipe = unpack(word, place);
      const index = slot * PER_WORD + place;
      if (pipe) visit(pipe, index % dim, Math.floor(index / dim));
    }
  });
}

/** Every tile, row by row. */
export function allTiles({ dim }: Grid): Tile[] {
  return Array.from({ length: dim * dim }, (_, index) => ({ x: index % dim, y: Math.floor(index / dim) }));
}

/** The tile under a pixel, where the grid's top left corner is pixel 0, 0. It may lie outside the grid. */
export function tileAtPixel(pixelX: number, pixelY: number, tileSide: number): Tile {
  if (!(tileSide > 0 && tileSide < Infinity)) badArgument("tileSide", "more than 0", tileSide);
  // Adding 0 turns -0 into 0.
  return { x: Math.floor(pixelX / tileSide) + 0, y: Math.floor(pixelY / tileSide) + 0 };
}
