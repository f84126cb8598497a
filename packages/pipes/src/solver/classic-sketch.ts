// The classic seven have a sketch of their own, which leaves open whether a straight is a cross. That saves much branching.
import { POINTS_PER_TILE } from "../action.js";
import type { Tile } from "../grid.js";
import { Board } from "./board.js";
import { clicksFor } from "./clicks.js";
import { Explorer, layPath, liftPath } from "./explore.js";
import type { Path, Sketch, Walker } from "./sketch.js";

export class ClassicSketch extends Board implements Sketch {
  // Any other value would change which of equal plans is found, and so the seeded puzzles.
  readonly headStart = 0;

  worth(length: number): number {
    return POINTS_PER_TILE * (length - Math.max(this.replacing, this.surplus));
  }

  mostToEarn(gain: number): number {
    return POINTS_PER_TILE * gain;
  }

  toEnd(): number {
    return 0;
  }

  walker(longest: number): Walker {
    return new Explorer(this, longest);
  }

  layPath(from: number, leaving: number, path: Path): number[] {
    return layPath(this, from, leaving, path);
  }

  liftPath(tiles: readonly number[], path: Path): void {
    liftPath(this, tiles, path);
  }

  clicks(tiles: readonly number[]): Tile[] {
    return clicksFor(this, tiles);
  }
}
