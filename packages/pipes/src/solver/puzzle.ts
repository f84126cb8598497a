import { badArgument } from "@kit/core/internal";
import { POINTS_PER_TILE } from "../action.js";
import { gamestateInit, type Setup } from "../classic.js";
import type { Tile } from "../grid.js";
import { dealPipes } from "../setups.js";
import { solvePipes } from "./solve.js";

/** How large and how knotted a puzzle is. */
export type Difficulty = "easy" | "medium" | "hard";

/** A deal with a proved best score. */
export interface Puzzle {
  /** Its view shows every pipe and the par. Three quarters of the best path wins. */
  readonly setup: Setup;
  readonly par: number;
  /** Clicks that reach par. */
  readonly solution: readonly Tile[];
}

const SIZES = new Map([
  ["easy", { dim: 5, count: 8, crosses: 0 }],
  ["medium", { dim: 6, count: 14, crosses: 1 }],
  ["hard", { dim: 7, count: 24, crosses: 3 }],
]);
const WINNING_SHARE = 0.75;
const NODES_PER_DEAL = 300_000;

/** A puzzle from a seed. Its best path has a tile for every pipe dealt, or more. */
export function generatePuzzle({
  seed,
  difficulty,
}: {
  readonly seed: string | number;
  readonly difficulty: Difficulty;
}): Puzzle {
  const { dim, count, crosses } =
    SIZES.get(difficulty) ?? badArgument("difficulty", "easy, medium or hard", difficulty);
  for (let attempt = 0; ; attempt++) {
    const deal = dealPipes({ seed: `${seed} ${difficulty} ${attempt}`, dim, count });
    if (deal.incoming.filter((pipe) => pipe === "TBLR").length !== crosses) continue;
    const { clicks, score, optimal } = solvePipes(gamestateInit(dim, deal.x, deal.y, deal.direction, deal.incoming), {
      maxNodes: NODES_PER_DEAL,
    });
    const tiles = score / POINTS_PER_TILE;
    if (!optimal || tiles < count + crosses) continue;
    return {
      setup: { ...deal, target: Math.ceil(tiles * WINNING_SHARE), preview: count, par: score },
      par: score,
      solution: clicks,
    };
  }
}
