import { makeDice } from "@kit/core/internal";
import { type GooFlow, startGoo } from "../goo.js";
import { allTiles, type Grid, makeGrid, placePipe, type Tile } from "../grid.js";
import { DIRECTIONS, SIDE } from "../pipe.js";

export const LAST_LEVEL = 10;
const DIM = 7;
// The goo starts in the middle three by three, with nothing blocked within this many steps.
const CLEARANCE = 2;

/** The numbers that make a level harder than the one before. Times are in milliseconds. */
export function paceOf(level: number): {
  readonly countdown: number;
  readonly perTile: number;
  readonly target: number;
  readonly blocks: number;
} {
  const passed = level - 1;
  return {
    countdown: 5000 - 100 * passed,
    perTile: 1000 - 50 * passed,
    target: 5 + 2 * passed,
    blocks: Math.min(passed, 6),
  };
}

export interface Layout {
  readonly grid: Grid;
  readonly goo: GooFlow;
  readonly blocked: readonly Tile[];
}

export function layOut(seed: string, level: number): Layout {
  const dice = makeDice(`${seed} level ${level}`);
  const middle = (): number => CLEARANCE + dice.below(DIM - 2 * CLEARANCE);
  const x = middle();
  const y = middle();
  const direction = dice.pick(DIRECTIONS);
  const grid = placePipe(makeGrid(DIM), SIDE[direction], x, y);
  const blocked: Tile[] = [];
  // No two blocks touch, even at a corner, so they never wall any part of the grid off.
  for (const tile of dice.shuffle(allTiles(grid))) {
    const clear = Math.abs(tile.x - x) + Math.abs(tile.y - y) > CLEARANCE;
    const apart = blocked.every((other) => Math.max(Math.abs(other.x - tile.x), Math.abs(other.y - tile.y)) > 1);
    if (clear && apart && blocked.length < paceOf(level).blocks) blocked.push(tile);
  }
  return { grid, goo: startGoo(x, y, direction), blocked };
}
