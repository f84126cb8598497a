// The built-in arcade's ten levels.
import { directions } from "@kit/core/grid";
import { makeDice } from "@kit/core/internal";
import type { Board } from "../board.js";
import { allTiles, makeGrid, type Tile } from "../grid.js";
import type { PlayerPipe } from "../pieces.js";
import type { ArcadeLevel } from "./rules.js";

const LEVELS = 10;
const DIM = 7;
const MOST_BLOCKS = 6;
// The goo starts in the middle three by three, with nothing blocked within this many steps.
const CLEARANCE = 2;

function randomBoard(seed: string, blocks: number): Board<PlayerPipe> {
  const dice = makeDice(seed);
  const middle = (): number => CLEARANCE + dice.below(DIM - 2 * CLEARANCE);
  const x = middle();
  const y = middle();
  const direction = dice.pick(directions);
  const blocked: Tile[] = [];
  // No two blocks touch, even at a corner, so they never wall any part of the grid off.
  for (const tile of dice.shuffle(allTiles(makeGrid(DIM)))) {
    const clear = Math.abs(tile.x - x) + Math.abs(tile.y - y) > CLEARANCE;
    const apart = blocked.every((other) => Math.max(Math.abs(other.x - tile.x), Math.abs(other.y - tile.y)) > 1);
    if (clear && apart && blocked.length < blocks) blocked.push(tile);
  }
  return { width: DIM, height: DIM, x, y, direction, blocked };
}

export const classicLevels = (): readonly ArcadeLevel<PlayerPipe>[] =>
  Array.from({ length: LEVELS }, (_, passed) => ({
    board: (seed) => randomBoard(`${seed} level ${passed + 1}`, Math.min(passed, MOST_BLOCKS)),
    target: 5 + 2 * passed,
    countdown: 5000 - 100 * passed,
    pace: 1000 - 50 * passed,
  }));
