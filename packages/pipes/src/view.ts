import type { Status } from "@kit/core";
import { type GameState, getScore, incomingPipes, pipesLeft, statusOf } from "./classic.js";
import { type GooFlow, type GooTile, gooPath } from "./goo.js";
import { eachPipe, type Grid, type Tile } from "./grid.js";
import { type Pipe, type PlayerPipe, stepX } from "./pipe.js";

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

export function placedPipes(grid: Grid, goo: GooFlow): readonly PlacedPipe[] {
  const fills = new Map<number, Filled>();
  for (const { x, y, direction } of gooPath(goo)) {
    const index = y * grid.dim + x;
    fills.set(index, fills.has(index) || (stepX(direction) === 0 ? "vertical" : "horizontal"));
  }
  const pipes: PlacedPipe[] = [];
  eachPipe(grid, (pipe, x, y) => {
    const fill = fills.get(y * grid.dim + x) ?? false;
    pipes.push({ x, y, pipe, filled: pipe === "TBLR" ? fill : fill !== false });
  });
  return pipes;
}

export function viewOf(state: GameState): View {
  const { grid, goo, deal } = state;
  return {
    status: statusOf(state),
    dim: grid.dim,
    pipes: placedPipes(grid, goo),
    goo: gooPath(goo),
    incoming: incomingPipes(state, deal.preview),
    score: getScore(state),
    target: deal.target,
    remaining: pipesLeft(state),
    par: deal.par,
  };
}
