import type { Step as AnyStep, Hidden } from "@kit/core";
import { badArgument, requireWhole } from "@kit/core/internal";
import { type Event, PREVIEW, type RefusalCode } from "./action.js";
import { holdingGoo } from "./board.js";
import { type GooFlow, startGoo } from "./goo.js";
import { type Grid, makeGrid, placePipe, tileAtPixel } from "./grid.js";
import { classicTable, type PlayerPipe } from "./pieces.js";
import { type Direction, PLAYER_PIPES, requireDirection, SIDE } from "./pipe.js";
import { click, nextPipes, scoreOf } from "./rules.js";
import { ownState } from "./state-check.js";

/** What may be chosen about a classic game, besides its grid and its pipes. */
export interface GameOptions {
  /** How many tiles the goo must fill to win. Default 2. */
  readonly target?: number;
  /** How many of the incoming pipes the view shows. Default 5. */
  readonly preview?: number;
  /** The best possible score, to show beside the player's. */
  readonly par?: number;
}

/** How a classic game starts. `x`, `y` and `direction` are the starting pipe's. */
export interface Setup extends GameOptions {
  readonly dim: number;
  readonly x: number;
  readonly y: number;
  readonly direction: Direction;
  readonly incoming: readonly PlayerPipe[];
}

/** A classic game at one moment. Plain JSON. */
export interface GameState
  extends Hidden<{
    /** @internal What never changes. */
    readonly deal: {
      readonly incoming: readonly PlayerPipe[];
      readonly target: number;
      readonly preview: number;
      readonly par: number | null;
    };
    /** @internal */
    readonly placed: number;
    /** @internal */
    readonly replaced: number;
  }> {
  readonly grid: Grid;
  readonly goo: GooFlow;
}

/** The outcome of a click. */
export type Step = AnyStep<GameState, Event, RefusalCode>;

export const DEFAULT_TARGET = 2;

/** A new game: a grid with the starting pipe at `x`, `y`, and the pipes to come. */
export function gamestateInit(
  dim: number,
  x: number,
  y: number,
  direction: Direction,
  incoming: readonly PlayerPipe[],
  options: GameOptions = {},
): GameState {
  const { target = DEFAULT_TARGET, preview = PREVIEW, par = null } = options;
  requireDirection(direction);
  requireWhole("target", target, 0);
  requireWhole("preview", preview, 0);
  if (par !== null) requireWhole("par", par, Number.MIN_SAFE_INTEGER);
  const stray = incoming.findIndex((pipe) => !PLAYER_PIPES.includes(pipe));
  if (stray !== -1) badArgument(`incoming[${stray}]`, `one of ${PLAYER_PIPES.join(", ")}`, incoming[stray]);
  return {
    grid: placePipe(makeGrid(dim), SIDE[direction], x, y),
    goo: startGoo(x, y, direction),
    deal: { incoming: [...incoming], target, preview, par },
    placed: 0,
    replaced: 0,
  };
}

/** The next `n` pipes, or as many as are left. */
export function incomingPipes(state: GameState, n: number = PREVIEW): readonly PlayerPipe[] {
  if (n !== Infinity) requireWhole("n", n, 0);
  return nextPipes(ownState(state), n);
}

/** Places the next pipe on a tile. Once none is left, a click anywhere on the grid moves the goo one tile. */
export function clickTile(state: GameState, x: number, y: number): Step {
  return click(classicTable, ownState(state), x, y, holdingGoo);
}

/** `tileAtPixel` and `clickTile` in one. A refused click returns the same state. */
export function placePipeOnClick(state: GameState, pixelX: number, pixelY: number, tileSide: number): GameState {
  const { x, y } = tileAtPixel(pixelX, pixelY, tileSide);
  return clickTile(state, x, y).state;
}

/** 50 for each tile in the goo's path, less 50 for each pipe replaced. */
export function getScore(state: GameState): number {
  return scoreOf(ownState(state));
}
