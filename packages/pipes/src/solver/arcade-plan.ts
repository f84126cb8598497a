// Plans against the clock. A plan is a path for the goo. Each of its tiles has a pipe that is there already, or one from
// the preview that can be laid before the goo arrives, or else is a gap that a later pipe may fill in time.
import { type Direction, directions, stepFrom } from "@kit/core/grid";
import type { Budget } from "@kit/core/internal";
import { PREVIEW } from "../action.js";
import type { DefinedArcadeState } from "../arcade/rules.js";
import { openTiles } from "../board.js";
import { isInside, shapeAt, type Tile } from "../grid.js";
import { dealtPieces, type Shape, type Table, type Way, wayThrough } from "../pieces.js";

/** What a plan needs to know besides the state. */
export interface Timing {
  /** How many tiles the goo must fill. */
  readonly target: number;
  /** Milliseconds that the goo takes to fill a plain tile. */
  readonly pace: number;
  /** Milliseconds that the player takes to lay a pipe. */
  readonly msPerPipe: number;
}

/** The end of a path. */
interface Head extends Tile {
  readonly direction: Direction;
  readonly length: number;
  /** When the goo leaves it, in milliseconds from now. */
  readonly time: number;
  readonly gaps: number;
  /** The chance that all its pipes are laid in time. */
  readonly chance: number;
  /** How many tiles the path can be expected to fill, with `CLEARING` for clearing the level. */
  readonly value: number;
}

const MOST_GAPS = 2;
const CLEARING = 100;
/** The chance that a pipe which should come too late is laid in time after all. */
const HURRYING = 0.1;
/** A pipe that is laid over another costs as much as a tile earns. */
const REPLACING = 1;

class Planner {
  /** The pipes of the path that is being tried, by tile. */
  private readonly path = new Map<number, Shape>();
  /** Where that path puts each pipe of the preview. */
  private readonly laid: (Tile | undefined)[] = [];
  private readonly preview: readonly Shape[];
  private readonly dealt: readonly Shape[];
  private readonly open: ReadonlySet<number>;
  best: { value: number; first: Tile | undefined; tiles: readonly number[] } = {
    value: 0,
    first: undefined,
    tiles: [],
  };

  constructor(
    private readonly table: Table,
    private readonly state: DefinedArcadeState,
    private readonly timing: Timing,
    private readonly budget: Budget,
  ) {
    const shapesOf = (names: readonly string[]): Shape[] =>
      names.flatMap((name) => table.shapes.find((shape) => shape.name === name) ?? []);
    this.preview = shapesOf(state.queue.pipes.slice(0, PREVIEW));
    this.dealt = shapesOf(dealtPieces(table));
    this.open = new Set(openTiles(state.grid, state.goo, state).map((tile) => this.indexOf(tile)));
  }

  indexOf({ x, y }: Tile): number {
    return y * this.state.grid.dim + x;
  }

  extend(head: Head): void {
    const { grid } = this.state;
    const tile = stepFrom(head, head.direction);
    if (this.budget.left-- <= 0 || !isInside(grid, tile.x, tile.y)) return;
    const crossed = this.path.get(this.indexOf(tile));
    const present = crossed ?? shapeAt(this.table, grid, tile.x, tile.y);
    if (present) this.pass(head, tile, present);
    if (crossed || !this.open.has(this.indexOf(tile))) return;

    const replaced = present ? { ...head, value: head.value - REPLACING * head.chance } : head;
    const pipesInTime = Math.ceil(head.time / this.timing.msPerPipe);
    const tried = new Set<Shape | undefined>([present]);
    for (const [index, shape] of this.preview.entries()) {
      if (this.laid[index] || tried.has(shape)) continue;
      tried.add(shape);
      this.laid[index] = tile;
      this.pass(index < pipesInTime ? replaced : { ...replaced, chance: head.chance * HURRYING }, tile, shape);
      this.laid[index] = undefined;
    }
    const unseen = pipesInTime - this.preview.length - head.gaps;
    if (head.gaps < MOST_GAPS && unseen > 0) this.leaveGap(replaced, tile, unseen);
  }

  private leaveGap(head: Head, tile: Tile, unseen: number): void {
    for (const way of directions) {
      const fitting = this.dealt.filter((shape) => wayThrough(shape, head.direction) === way);
      const chance = head.chance * (1 - (1 - fitting.length / this.dealt.length) ** unseen);
      if (fitting[0]) this.pass({ ...head, chance, gaps: head.gaps + 1 }, tile, fitting[0]);
    }
  }

  private clears(tile: Tile, way: Way, length: number): boolean {
    const { target } = this.timing;
    if (!this.state.needsEnd) return length === target;
    return way === "end" && length >= target && !this.open.has(this.indexOf(tile));
  }

  private pass(head: Head, tile: Tile, shape: Shape): void {
    const way = wayThrough(shape, head.direction);
    if (way === undefined) return;
    const index = this.indexOf(tile);
    const isNew = !this.path.has(index);
    const length = head.length + 1;
    const value = head.value + head.chance * (this.clears(tile, way, length) ? CLEARING : 1);
    this.path.set(index, shape);
    if (value > this.best.value) this.best = { value, first: this.laid[0], tiles: [...this.path.keys()] };
    const time = head.time + this.timing.pace * (shape.slow ?? 1);
    if (way !== "end") this.extend({ ...head, ...tile, direction: way, length, time, value });
    if (isNew) this.path.delete(index);
  }
}

/** Where to lay the next pipe. `undefined` if no tile can take one. */
export function nextTile(table: Table, state: DefinedArcadeState, timing: Timing, budget: Budget): Tile | undefined {
  const { grid, goo, wait } = state;
  const planner = new Planner(table, state, timing, budget);
  const { x, y, direction } = goo;
  if (!goo.ended)
    planner.extend({ x, y, direction, length: goo.path.length, time: wait, gaps: 0, chance: 1, value: 0 });
  const { first, tiles } = planner.best;
  if (first) return first;

  // The plan has no use for this pipe, so it goes where it does least harm: off the path, on an empty tile, far from the goo.
  const harm = (tile: Tile): number => {
    const distance = Math.abs(tile.x - x) + Math.abs(tile.y - y);
    const isOnPath = tiles.includes(planner.indexOf(tile));
    const isTaken = shapeAt(table, grid, tile.x, tile.y) !== undefined;
    return 2 * Number(isOnPath) + Number(isTaken) + 1 / (1 + distance);
  };
  const [spare, ...others] = openTiles(grid, goo, state);
  return spare && others.reduce((least, tile) => (harm(tile) < harm(least) ? tile : least), spare);
}
