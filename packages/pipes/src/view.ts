import type { Status } from "@kit/core";
import { stepX } from "@kit/core/grid";
import { reachedEnd, type Terrain } from "./board.js";
import type { GameState } from "./classic.js";
import { type GooFlow, type GooTile, gooPath } from "./goo.js";
import { type Cells, eachShape, type Grid, heightOf, type Tile } from "./grid.js";
import {
  classicTable,
  endsPath,
  headingOf,
  type Piece,
  type Pieces,
  type PlayerPipe,
  routeFor,
  type Shape,
  type StartingPipe,
  type Table,
  wayThrough,
} from "./pieces.js";
import type { Direction, Pipe } from "./pipe.js";
import { nextPipes, pipesLeft, scoreOf, statusIn } from "./rules.js";

/** Whether a pipe holds goo. A cross that holds it on one axis only names that axis. */
export type Filled = boolean | "horizontal" | "vertical";

/** A pipe on the grid. */
export interface PlacedPipe extends Tile {
  readonly pipe: Pipe;
  readonly filled: Filled;
}

/** What the classic and the arcade game both show. */
export interface BoardView {
  readonly status: Status;
  readonly dim: number;
  /** Row by row. Empty tiles are left out. */
  readonly pipes: readonly PlacedPipe[];
  readonly goo: readonly GooTile[];
  /** The preview, next pipe first. */
  readonly incoming: readonly PlayerPipe[];
  readonly score: number;
  /** How many tiles the goo must fill. */
  readonly target: number;
}

/** What the player of a classic game knows. */
export interface View extends BoardView {
  /** How many pipes are still to be placed. */
  readonly remaining: number;
  readonly par: number | null;
}

/** A pipe on the board of a defined game. */
export interface DefinedPipe<Name extends string = string> extends Tile {
  readonly pipe: Name | StartingPipe;
  readonly filled: Filled;
  /** The piece's routes that hold goo, in the order that they filled. */
  readonly filledRoutes: readonly string[];
  /** Whether it is one of the level's `placed` pipes. */
  readonly fixed: boolean;
}

/** What a defined game and a defined arcade both show. */
export interface DefinedBoardView<Name extends string = string> {
  readonly status: Status;
  readonly width: number;
  readonly height: number;
  /** The game's pieces and the four starting pipes, so that a view is enough to draw from. */
  readonly pieces: Pieces<Name> & Readonly<Partial<Record<StartingPipe, Piece>>>;
  /** Row by row. Empty tiles are left out. */
  readonly pipes: readonly DefinedPipe<Name>[];
  readonly blocked: readonly Tile[];
  /** In a pipe that ends the path, `direction` is the way that the goo came in. */
  readonly goo: readonly GooTile[];
  /** The preview, next pipe first. */
  readonly incoming: readonly Name[];
  readonly score: number;
  /** How many tiles the goo must fill. */
  readonly target: number;
  /** Whether the goo has reached one of the level's end pipes; `null` when it has none. */
  readonly reachedEnd: boolean | null;
}

/** What the player of a defined game knows. */
export interface DefinedView<Name extends string = string> extends DefinedBoardView<Name> {
  /** How many pipes are still to be placed. */
  readonly remaining: number;
  readonly par: number | null;
}

/** For each tile that the goo has entered, its headings on arrival. The starting tile has none. */
function arrivals({ dim }: Cells, path: readonly GooTile[]): ReadonlyMap<number, readonly Direction[]> {
  const headings = new Map<number, Direction[]>();
  let heading: Direction | undefined;
  for (const { x, y, direction } of path) {
    const earlier = headings.get(y * dim + x);
    if (earlier && heading) earlier.push(heading);
    else headings.set(y * dim + x, heading ? [heading] : []);
    heading = direction;
  }
  return headings;
}

function fillOf(shape: Shape, headings: readonly Direction[] | undefined): Filled {
  const heading = headings?.[0];
  if (!heading || headings.length === shape.routes.length || wayThrough(shape, heading) !== heading)
    return headings !== undefined;
  if (endsPath(shape)) return true;
  return stepX(heading) === 0 ? "vertical" : "horizontal";
}

export function placedPipes(grid: Grid, path: readonly GooTile[]): readonly PlacedPipe[] {
  const entered = arrivals(grid, path);
  const pipes: PlacedPipe[] = [];
  eachShape(classicTable, grid, (shape, x, y) => {
    pipes.push({ x, y, pipe: shape.name, filled: fillOf(shape, entered.get(y * grid.dim + x)) });
  });
  return pipes;
}

/** The part of a defined game's view that shows its board. */
export function boardView<Name extends string>(
  table: Table<Name>,
  grid: Cells,
  goo: GooFlow,
  terrain: Terrain,
): Pick<DefinedBoardView<Name>, "width" | "height" | "pipes" | "blocked" | "goo" | "reachedEnd"> {
  const path = gooPath(goo);
  const entered = arrivals(grid, path);
  const fixed = new Set(terrain.fixed?.map(({ x, y }) => y * grid.dim + x));
  const pipes: DefinedPipe<Name>[] = [];
  eachShape(table, grid, (shape, x, y) => {
    const index = y * grid.dim + x;
    const headings = entered.get(index);
    const filledRoutes = (headings ?? []).flatMap((heading) => routeFor(shape, headingOf(heading)) ?? []);
    pipes.push({ x, y, pipe: shape.name, filled: fillOf(shape, headings), filledRoutes, fixed: fixed.has(index) });
  });
  return {
    width: grid.dim,
    height: heightOf(grid),
    pipes,
    blocked: terrain.blocked ?? [],
    goo: path,
    reachedEnd: terrain.needsEnd ? reachedEnd(terrain, goo) : null,
  };
}

export function viewOf(state: GameState): View {
  const { grid, goo, deal } = state;
  const path = gooPath(goo);
  return {
    status: statusIn(classicTable, state),
    dim: grid.dim,
    pipes: placedPipes(grid, path),
    goo: path,
    incoming: nextPipes(state, deal.preview),
    score: scoreOf(state),
    target: deal.target,
    remaining: pipesLeft(state),
    par: deal.par,
  };
}
