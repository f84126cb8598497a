// What a level puts on the grid, and the rules about it that the classic game and the arcade share.
import { refuse, type Step } from "@kit/core";
import { opposite } from "@kit/core/grid";
import { type DefinedRefusalCode, type Event, POINTS_PER_TILE } from "./action.js";
import { type GooFlow, gooPath, holdsGoo, startGoo } from "./goo.js";
import { type Cells, heightOf, put, type Tile } from "./grid.js";
import { endsPath, type Table } from "./pieces.js";
import { type Direction, SIDE } from "./pipe.js";

/** A pipe that belongs to the level. */
export interface FixedPipe<Name extends string = string> extends Tile {
  readonly pipe: Name;
}

/** A board before play. `x`, `y` and `direction` are the starting pipe's. */
export interface Board<Name extends string = string> {
  readonly width: number;
  readonly height: number;
  readonly x: number;
  readonly y: number;
  readonly direction: Direction;
  /** These cannot be replaced. If one of them ends a path, the goo must end in such a pipe to win. */
  readonly placed?: readonly FixedPipe<Name>[];
  /** Tiles that take no pipe. */
  readonly blocked?: readonly Tile[];
}

/** What a state remembers of its board, besides the grid. The built-in games leave out what they lack. */
export interface Terrain {
  readonly blocked?: readonly Tile[];
  readonly fixed?: readonly Tile[];
  readonly needsEnd?: boolean;
}

export interface Layout {
  readonly grid: Cells;
  readonly goo: GooFlow;
  readonly terrain: Terrain & { readonly blocked: readonly Tile[] };
}

/** Lays out a board that is known to be sound. */
export function layOut(table: Table, { width, height, x, y, direction, placed = [], blocked = [] }: Board): Layout {
  const empty = { dim: width, ...(height === width ? {} : { height }), cells: null };
  let grid = put(table, empty, SIDE[direction], x, y).grid;
  for (const tile of placed) grid = put(table, grid, tile.pipe, tile.x, tile.y).grid;
  const ends = new Set(table.shapes.filter(endsPath).map(({ name }) => name));
  const fixtures = { fixed: placed.map(({ x, y }) => ({ x, y })), needsEnd: placed.some(({ pipe }) => ends.has(pipe)) };
  return { grid, goo: startGoo(x, y, direction), terrain: { blocked, ...(placed.length > 0 ? fixtures : {}) } };
}

const has = (tiles: readonly Tile[] | undefined, x: number, y: number): boolean =>
  tiles?.some((tile) => tile.x === x && tile.y === y) ?? false;

export const reachedEnd = ({ fixed }: Terrain, { x, y, ended }: GooFlow): boolean => ended === true && has(fixed, x, y);

/** Whether goo that has stopped here wins. */
export const succeeds = (terrain: Terrain, goo: GooFlow, target: number): boolean =>
  goo.path.length >= target && (!terrain.needsEnd || reachedEnd(terrain, goo));

export const gooScore = (goo: GooFlow): number => POINTS_PER_TILE * goo.path.length + (goo.bonus ?? 0);

/** The event for goo that has gone on by one tile. */
export const flowed = (before: GooFlow, after: GooFlow): Event<never> => ({
  type: "flowed",
  x: after.x,
  y: after.y,
  from: SIDE[opposite(before.direction)],
  to: after.ended ? null : SIDE[after.direction],
  points: gooScore(after) - gooScore(before),
});

export const outsideGrid = <State>(state: State): Step<State, never, "outside-grid"> =>
  refuse(state, "outside-grid", "That is outside the grid.");
const fullOfGoo = <State>(state: State): Step<State, never, "holds-goo"> =>
  refuse(state, "holds-goo", "That pipe holds goo, so it cannot be replaced.");

/** Refuses a pipe on a tile that cannot take one. A game's guard decides which refusal codes its type admits. */
export type Guard<Code extends string> = <State extends { readonly goo: GooFlow }>(
  state: State,
  terrain: Terrain,
  x: number,
  y: number,
) => Step<State, never, Code> | undefined;

export const holdingGoo: Guard<"holds-goo"> = (state, _, x, y) =>
  holdsGoo(state.goo, x, y) ? fullOfGoo(state) : undefined;

export const blockedOrHoldingGoo: Guard<"holds-goo" | "blocked"> = (state, terrain, x, y) =>
  has(terrain.blocked, x, y) ? refuse(state, "blocked", "That tile is blocked.") : holdingGoo(state, terrain, x, y);

export const anyObstacle: Guard<DefinedRefusalCode> = (state, terrain, x, y) =>
  has(terrain.fixed, x, y)
    ? refuse(state, "fixed", "That pipe belongs to the level, so it cannot be replaced.")
    : blockedOrHoldingGoo(state, terrain, x, y);

/** The tiles that can take a pipe, row by row. */
export function openTiles(grid: Cells, goo: GooFlow, { blocked = [], fixed = [] }: Terrain): readonly Tile[] {
  const taken = new Set([...gooPath(goo), ...blocked, ...fixed].map(({ x, y }) => y * grid.dim + x));
  const open: Tile[] = [];
  for (let y = 0; y < heightOf(grid); y++) {
    for (let x = 0; x < grid.dim; x++) if (!taken.has(y * grid.dim + x)) open.push({ x, y });
  }
  return open;
}
