// The solver's scratch board. Any pipe can go on any tile, so the queue counts only as a multiset, and a plan is a path.
//
// Spare pipes fill free tiles until there are none. So a path that replaces `b` pipes, out of `n` incoming with `f` tiles
// free, ends with max(b, n - f) replacements.
import { directions, stepX } from "@kit/core/grid";
import { gooPath } from "../goo.js";
import { eachShape, type Tile } from "../grid.js";
import { classicTable } from "../pieces.js";
import { type DefinedState, nextPipes } from "../rules.js";

/** A shape is a pipe's place in `classicTable`, from 1; starting pipes are walls. On a path it is what the goo does in the tile. */
export const [EMPTY, TL, TR, BL, BR, TB, LR, CROSS, WALL] = [0, 1, 2, 3, 4, 5, 6, 7, 8] as const;

/** A heading is a place in `directions`. */
export const [UP, DOWN, LEFT, RIGHT] = [0, 1, 2, 3] as const;

/** The shape for each heading in and out, at `in * 4 + out`. */
export const SHAPES: Uint8Array = Uint8Array.of(TB, 0, BL, BR, 0, TB, TL, TR, TR, BR, LR, 0, TL, BL, 0, LR);

export const shapeOf = (pipe: string): number =>
  Math.min(classicTable.shapes.findIndex(({ name }) => name === pipe) + 1, WALL);

/** Reads a typed array, whose indexes here are always in range. */
export const at = (values: Uint8Array | Int32Array, index: number): number => values[index] as number;

/** Whether a pipe can do a shape's job. A cross can stand in for a straight. */
export const serves = (pipe: number, shape: number): boolean =>
  pipe === shape || (pipe === CROSS && shape >= TB && shape < WALL);

/** How many corners of two opposite kinds can be used, given that they must take turns. */
const alternating = (first: number, second: number): number => (first > second ? 2 * second + 1 : 2 * first);

/** How many of these corners a path can use. TL turns right or down into up or left, and only BR turns it back; BL and TR pair up likewise. */
export const mostCorners = (heading: number, tl: number, tr: number, bl: number, br: number): number =>
  (heading === RIGHT || heading === DOWN ? alternating(tl, br) : alternating(br, tl)) +
  (heading === RIGHT || heading === UP ? alternating(bl, tr) : alternating(tr, bl));

export class Board {
  /** Tiles are numbered row by row, with a wall all round. */
  readonly width: number;
  readonly offsets: Int32Array;
  readonly queue: readonly string[];
  /** The pipes on the grid now. */
  readonly existing: Uint8Array;
  /** The shape that the path has in each tile. */
  readonly used: Uint8Array;
  readonly holdsGoo = new Set<number>();
  /** By shape: the pipes incoming, those that the path takes from them, and those on the grid that it has yet to meet. */
  readonly have = new Int32Array(WALL + 1);
  readonly need = new Int32Array(WALL + 1);
  readonly unmet = new Int32Array(WALL + 1);
  readonly start: { readonly tile: number; readonly heading: number };
  /** The replacements that cannot be avoided. */
  readonly surplus: number;
  replacing = 0;
  crossings = 0;
  /** The crosses on the grid that the path has passed once. */
  halfCrossed = 0;
  /** The tiles that the path has not touched. */
  open: number;
  /** The tiles where the path runs straight and has not crossed itself. */
  straights = 0;

  constructor(state: DefinedState) {
    const { grid, goo, deal } = state;
    const { dim } = grid;
    this.width = dim + 2;
    this.offsets = Int32Array.of(-this.width, this.width, -1, 1);
    this.existing = new Uint8Array(this.width ** 2);
    this.used = new Uint8Array(this.width ** 2).fill(WALL);
    for (let y = 0; y < dim; y++) this.used.fill(EMPTY, this.tileOf({ x: 0, y }), this.tileOf({ x: dim, y }));
    this.open = dim * dim;
    this.queue = nextPipes(state, Infinity);
    for (const pipe of this.queue) this.count(this.have, shapeOf(pipe), 1);
    for (const tile of deal.blocked ?? []) this.lay(this.tileOf(tile), WALL);
    let free = this.open;
    eachShape(classicTable, grid, ({ name: pipe }, x, y) => {
      this.existing[this.tileOf({ x, y })] = shapeOf(pipe);
      this.count(this.unmet, shapeOf(pipe), 1);
      free--;
    });
    this.surplus = this.queue.length - free;
    for (const passed of gooPath(goo)) {
      const tile = this.tileOf(passed);
      const half = stepX(passed.direction) === 0 ? TB : LR;
      this.lay(tile, at(this.existing, tile) !== CROSS ? WALL : this.holdsGoo.has(tile) ? CROSS : half);
      this.holdsGoo.add(tile);
    }
    this.start = { tile: this.tileOf(goo), heading: directions.indexOf(goo.direction) };
  }

  tileOf({ x, y }: Tile): number {
    return (y + 1) * this.width + x + 1;
  }

  placeOf(tile: number): Tile {
    return { x: (tile % this.width) - 1, y: Math.floor(tile / this.width) - 1 };
  }

  private count(counts: Int32Array, shape: number, change: number): void {
    counts[shape] = at(counts, shape) + change;
  }

  private tally(pipe: number, shape: number, change: number): void {
    if (shape === EMPTY) {
      this.open += change;
      if (pipe !== EMPTY) this.count(this.unmet, pipe, change);
      return;
    }
    if (shape === WALL) return;
    if (shape === CROSS) this.crossings += change;
    else if (shape >= TB) this.straights += change;
    if (!serves(pipe, shape)) {
      this.count(this.need, shape, change);
      if (pipe !== EMPTY) this.replacing += change;
    } else if (pipe !== shape) this.halfCrossed += change;
  }

  /** Sets the path's shape in a tile. */
  lay(tile: number, shape: number): void {
    const pipe = at(this.existing, tile);
    this.tally(pipe, at(this.used, tile), -1);
    this.tally(pipe, shape, 1);
    this.used[tile] = shape;
  }

  spare(shape: number): number {
    return at(this.have, shape) - at(this.need, shape);
  }

  /** Whether the incoming pipes still suffice, after this shape was laid. */
  affords(shape: number): boolean {
    return shape < TB
      ? this.spare(shape) >= 0
      : this.spare(CROSS) + Math.min(0, this.spare(TB)) + Math.min(0, this.spare(LR)) >= 0;
  }

  /** No path that goes on from here with this heading can add more tiles than this. */
  mostToGain(heading: number): number {
    const left = (shape: number): number => this.spare(shape) + at(this.unmet, shape);
    const corners = mostCorners(heading, left(TL), left(TR), left(BL), left(BR));
    const passes = left(TB) + left(LR) + 2 * left(CROSS) + this.halfCrossed;
    const crossings = Math.min(left(CROSS) + this.halfCrossed, this.straights + this.open);
    return Math.min(corners + passes, this.open + crossings);
  }

  /** A tile of the path where the last pipe may lie; `undefined` when there is none. */
  homeForLastPipe(): number | undefined {
    const last = shapeOf(this.queue.at(-1) ?? "T");
    const tile = this.used.findIndex(
      (shape, index) => shape !== WALL && serves(last, shape) && !this.holdsGoo.has(index),
    );
    return tile === -1 ? undefined : tile;
  }

  /** With every tile on the path, spare pipes can only go under the last one, so that one must be of use. */
  isPlayable(): boolean {
    return this.open > 0 || this.queue.length === 0 || this.homeForLastPipe() !== undefined;
  }
}
