// The scratch board for any table of pieces. As with the classic pipes, the queue counts only as a multiset, and a path
// that replaces `b` pipes, out of `n` incoming with `f` tiles free, ends with max(b, n - f) replacements.
//
// A piece never takes points away, so goo that runs on past the end of a plan only betters it.
import { directions } from "@kit/core/grid";
import { POINTS_PER_TILE } from "../action.js";
import { gooPath } from "../goo.js";
import { eachShape, heightOf, type Tile } from "../grid.js";
import type { Shape, Table } from "../pieces.js";
import { type DefinedState, nextPipes } from "../rules.js";
import { at, BL, BR, LR, mostCorners, SHAPES, TB, TL, TR } from "./board.js";
import { PieceWalker } from "./piece-walker.js";
import { headingOf, type Path, type Sketch, STOP, type Walker } from "./sketch.js";

/** Pieces are numbered from 1. This one is no piece; on a locked tile it is a wall. */
const NONE = 0;
/** The shape of a route that ends the path. */
const END = 0;
const CLOSED = -1;
const FAR = 2 ** 30;

// A move is a piece, the heading on entering it and the heading on leaving.
const moveOf = (piece: number, heading: number, out: number): number => (piece << 5) | (heading << 3) | out;
const pieceOf = (move: number): number => move >> 5;
const entryOf = (move: number): number => (move >> 3) & 3;
const shapeOf = (move: number): number =>
  headingOf(move) === STOP ? END : at(SHAPES, entryOf(move) * 4 + headingOf(move));
/** A bit for each side that a move uses. Opposite headings differ in their lowest bit. */
const sidesOf = (move: number): number => ((1 << (entryOf(move) ^ 1)) | (1 << headingOf(move))) & 15;

interface Kind {
  readonly points: number;
  /** By heading on entering: the move, or `CLOSED`. */
  readonly moves: Int32Array;
  /** The shape of each route. */
  readonly shapes: readonly number[];
}

const NO_KIND: Kind = { points: 0, moves: /* @__PURE__ */ Int32Array.of(CLOSED, CLOSED, CLOSED, CLOSED), shapes: [] };

function kindOf(piece: number, { ways, points = 0 }: Shape): Kind {
  const moves = ways.map((way, heading) =>
    way === undefined ? CLOSED : moveOf(piece, heading, way === "end" ? STOP : directions.indexOf(way)),
  );
  const routes = new Map(moves.filter((move) => move !== CLOSED).map((move) => [sidesOf(move), shapeOf(move)]));
  return { points, moves: Int32Array.from(moves), shapes: [...routes.values()] };
}

export class PieceSketch implements Sketch {
  readonly width: number;
  readonly offsets: Int32Array;
  readonly start: Sketch["start"];
  readonly headStart = 2000;
  crossings = 0;
  private readonly kinds: readonly Kind[];
  private readonly queue: readonly number[];
  /** By heading: the moves of the kinds of piece in the queue. */
  private readonly offered: readonly (readonly number[])[];
  /** By piece: how many of the queue the path has not taken. */
  private readonly spare: Int32Array;
  // By tile: the piece there now, the piece that the plan leaves there, and the sides that the path uses.
  private readonly existing: Int32Array;
  private readonly planned: Int32Array;
  private readonly sides: Uint8Array;
  private readonly locked: Uint8Array;
  /** By tile: the fewest tiles from it to an end that wins, both counted. Absent when a win needs no end. */
  private readonly distances: Int32Array | undefined;
  private readonly surplus: number;
  private readonly richest: number;
  private replacing = 0;
  private earned = 0;
  private arrivals = 0;
  /** The tiles that the path has not touched: those that it might enter, and those that take a click. */
  private untouched = 0;
  private open = 0;
  // The unused routes of the pieces on the board and in the queue: by shape, their points, and those past a piece's first.
  private readonly routes = new Int32Array(LR + 1);
  private unearned = 0;
  private repeats = 0;

  constructor(table: Table, state: DefinedState) {
    const { grid, goo, deal } = state;
    const { blocked = [], fixed = [] } = deal;
    const width = grid.dim;
    const height = heightOf(grid);
    const numbers = new Map(table.shapes.map(({ name }, i) => [name, i + 1]));
    const numberOf = (name: string): number => numbers.get(name) ?? NONE;
    this.width = width + 2;
    this.offsets = Int32Array.of(-this.width, this.width, -1, 1, 0);
    this.kinds = [NO_KIND, ...table.shapes.map((shape, i) => kindOf(i + 1, shape))];
    this.richest = this.kinds.reduce((most, { points }) => Math.max(most, points), 0);
    this.queue = nextPipes(state, Infinity).map(numberOf);
    this.spare = new Int32Array(this.kinds.length);
    for (const piece of this.queue) {
      this.spare[piece] = at(this.spare, piece) + 1;
      this.stock(piece, 1);
    }
    const dealt = this.kinds.filter((_, piece) => at(this.spare, piece) > 0);
    this.offered = Array.from(NO_KIND.moves, (_, heading) =>
      dealt.map(({ moves }) => at(moves, heading)).filter((move) => move !== CLOSED),
    );

    const size = this.width * (height + 2);
    this.existing = new Int32Array(size);
    this.sides = new Uint8Array(size);
    this.locked = new Uint8Array(size).fill(1);
    for (let y = 0; y < height; y++) this.locked.fill(0, this.tileOf({ x: 0, y }), this.tileOf({ x: width, y }));
    for (const tile of [...blocked, ...fixed, ...gooPath(goo)]) this.locked[this.tileOf(tile)] = 1;
    eachShape(table, grid, ({ name }, x, y) => {
      this.existing[this.tileOf({ x, y })] = numberOf(name);
      this.stock(numberOf(name), 1);
    });
    this.planned = this.existing.slice();
    let free = 0;
    for (let tile = 0; tile < size; tile++) {
      if (!this.isWall(tile)) this.untouched++;
      if (at(this.locked, tile)) continue;
      this.open++;
      if (at(this.existing, tile) === NONE) free++;
    }
    this.surplus = this.queue.length - free;
    this.start = { tile: this.tileOf(goo), heading: goo.ended ? STOP : directions.indexOf(goo.direction) };
    const ends = fixed
      .map((tile) => this.tileOf(tile))
      .filter((tile) => this.kind(at(this.existing, tile)).shapes.includes(END));
    this.distances = deal.needsEnd ? this.distancesTo(ends) : undefined;
  }

  private tileOf({ x, y }: Tile): number {
    return (y + 1) * this.width + x + 1;
  }

  private kind(piece: number): Kind {
    return this.kinds[piece] ?? NO_KIND;
  }

  private isWall(tile: number): boolean {
    return at(this.locked, tile) === 1 && at(this.existing, tile) === NONE;
  }

  private distancesTo(ends: readonly number[]): Int32Array {
    const distances = new Int32Array(this.existing.length).fill(FAR);
    const reached = [...ends];
    for (const end of ends) distances[end] = 1;
    for (const tile of reached) {
      for (let heading = 0; heading < STOP; heading++) {
        const from = tile - at(this.offsets, heading);
        const shut = at(this.locked, tile) === 1 && at(this.kind(at(this.existing, tile)).moves, heading) === CLOSED;
        if (shut || at(distances, from) !== FAR || this.isWall(from)) continue;
        distances[from] = at(distances, tile) + 1;
        reached.push(from);
      }
    }
    return distances;
  }

  /** Counts a piece's routes in or out of those that the path could yet use. */
  private stock(piece: number, change: number): void {
    const { shapes, points } = this.kind(piece);
    for (const shape of shapes) this.routes[shape] = at(this.routes, shape) + change;
    this.unearned += change * points * shapes.length;
    this.repeats += change * Math.max(0, shapes.length - 1);
  }

  /** How many moves there may be into a tile. The first is by the piece that is there, and the others by the queue's. */
  ways(tile: number, heading: number): number {
    if (heading === STOP) return 0;
    return at(this.locked, tile) || at(this.sides, tile) ? 1 : 1 + (this.offered[heading]?.length ?? 0);
  }

  /** One of the `ways`, if it can be made. */
  move(tile: number, heading: number, way: number): number | undefined {
    const there = at(this.planned, tile);
    if (way === 0) {
      const move = at(this.kind(there).moves, heading);
      return move === CLOSED || sidesOf(move) & at(this.sides, tile) ? undefined : move;
    }
    const move = this.offered[heading]?.[way - 1] ?? CLOSED;
    return pieceOf(move) !== there && at(this.spare, pieceOf(move)) > 0 ? move : undefined;
  }

  /** Makes a move when `change` is 1, and takes it back when it is -1. */
  mark(tile: number, move: number, change: number): void {
    const piece = pieceOf(move);
    const shape = shapeOf(move);
    const points = change * this.kind(piece).points;
    const others = at(this.sides, tile) & ~sidesOf(move);
    this.sides[tile] = change > 0 ? others | sidesOf(move) : others;
    this.routes[shape] = at(this.routes, shape) - change;
    this.earned += points;
    this.unearned -= points;
    if (shape === END && this.distances?.[tile] === 1) this.arrivals += change;
    if (others !== 0) {
      this.crossings += change;
      this.repeats -= change;
      return;
    }
    this.untouched -= change;
    if (!at(this.locked, tile)) this.open -= change;
    const old = at(this.existing, tile);
    if (piece === old) return;
    this.planned[tile] = change > 0 ? piece : old;
    this.spare[piece] = at(this.spare, piece) - change;
    if (old === NONE) return;
    this.replacing += change;
    this.stock(old, -change);
  }

  worth(length: number): number {
    return POINTS_PER_TILE * (length - Math.max(this.replacing, this.surplus)) + this.earned;
  }

  mostToGain(heading: number): number {
    if (heading === STOP) return 0;
    const left = (shape: number): number => at(this.routes, shape);
    const corners = mostCorners(heading, left(TL), left(TR), left(BL), left(BR));
    return Math.min(corners + left(TB) + left(LR) + Math.min(1, left(END)), this.untouched + this.repeats);
  }

  mostToEarn(gain: number): number {
    return POINTS_PER_TILE * gain + Math.min(this.unearned, this.richest * gain);
  }

  toEnd(ahead: number): number {
    return this.distances === undefined || this.arrivals > 0 ? 0 : at(this.distances, ahead);
  }

  /** A tile where the plan leaves a piece like the last in the queue; -1 when there is none. */
  private homeForLastPipe(): number {
    const last = this.queue.at(-1);
    return this.planned.findIndex((piece, tile) => piece === last && !at(this.locked, tile));
  }

  /** With every tile on the path, spare pipes can only go under the last one, so that one must be of use. */
  isPlayable(): boolean {
    return this.open > 0 || this.homeForLastPipe() !== -1;
  }

  walker(longest: number): Walker {
    return new PieceWalker(this, longest);
  }

  layPath(from: number, leaving: number, path: Path): number[] {
    let tile = from;
    return path.map((move, i) => {
      tile += at(this.offsets, headingOf(path[i - 1] ?? leaving));
      this.mark(tile, move, 1);
      return tile;
    });
  }

  liftPath(tiles: readonly number[], path: Path): void {
    for (const [i, tile] of tiles.entries()) this.mark(tile, path[i] ?? 0, -1);
  }

  clicks(tiles: readonly number[]): Tile[] {
    const { existing, planned, queue } = this;
    const wanting = this.kinds.map((): number[] => []);
    for (const tile of [...new Set(tiles)].reverse())
      if (at(planned, tile) !== at(existing, tile)) wanting[at(planned, tile)]?.push(tile);
    const homes = queue.map((piece) => wanting[piece]?.pop());

    // Spare pipes fill the free tiles off the path, and then pile up on one, or where the last pipe will cover them.
    const free: number[] = [];
    let heap: number | undefined;
    for (let tile = existing.length - 1; tile >= 0 && free.length < queue.length; tile--) {
      if (at(this.locked, tile) || at(this.sides, tile)) continue;
      heap ??= tile;
      if (at(existing, tile) === NONE) free.push(tile);
    }
    const rest = heap ?? homes.at(-1) ?? this.homeForLastPipe();
    if (rest === -1) return [];
    free.reverse();
    return homes
      .map((home) => home ?? free.pop() ?? rest)
      .map((tile) => ({ x: (tile % this.width) - 1, y: Math.floor(tile / this.width) - 1 }));
  }
}
