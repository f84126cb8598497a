import { makeRandom } from "@kit/core";
import { badArgument, makeDice, requireObject } from "@kit/core/internal";
import { POINTS_PER_TILE } from "../action.js";
import type { Board } from "../board.js";
import { gamestateInit, type Setup } from "../classic.js";
import type { DefinedGame, DefinedSetup } from "../define.js";
import { flowToEnd } from "../flow.js";
import type { Tile } from "../grid.js";
import { dealtPieces } from "../pieces.js";
import { tableOf } from "../pieces-check.js";
import { dealPipes } from "../setups.js";
import { solvePipes } from "./solve.js";

/** `easy` is 8 pipes on 5×5. `medium` is 14 on 6×6, with a cross. `hard` is 24 on 7×7, with three crosses. */
export type Difficulty = "easy" | "medium" | "hard";

/** A deal with a proved best score. */
export interface Puzzle<Of = Setup> {
  /** Its view shows every pipe and the par. Three quarters of the best path wins. */
  readonly setup: Of;
  readonly par: number;
  /** Clicks that reach par. */
  readonly solution: readonly Tile[];
}

/** Options for `generatePuzzle`. */
export interface PuzzleOptions {
  readonly seed: string | number;
  readonly difficulty: Difficulty;
}

const SIZES = new Map<Difficulty, { dim: number; count: number; crosses: number }>([
  ["easy", { dim: 5, count: 8, crosses: 0 }],
  ["medium", { dim: 6, count: 14, crosses: 1 }],
  ["hard", { dim: 7, count: 24, crosses: 3 }],
]);
const WINNING_SHARE = 0.75;
const NODES_PER_DEAL = 300_000;

const MOST_DEALS = 400;
/** After this many deals of one size have failed, the size is changed. */
const DEALS_PER_SIZE = 8;

const sizeOf = (difficulty: Difficulty): { dim: number; count: number; crosses: number } =>
  SIZES.get(difficulty) ?? badArgument("difficulty", "easy, medium or hard", difficulty);

/** The difficulty whose classic puzzles are nearest in size to a setup. */
export function difficultyOf(setup: Setup): Difficulty {
  requireObject("setup", setup);
  return [...SIZES].find(([, { dim }]) => setup.dim <= dim)?.[0] ?? "hard";
}

/** Its best path has a tile for every pipe dealt, or more. */
function classicPuzzle({ seed, difficulty }: PuzzleOptions): Puzzle {
  const { dim, count, crosses } = sizeOf(difficulty);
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

function randomBoard(seed: string, dim: number): Board<never> {
  const { x, y, direction } = dealPipes({ seed, dim, count: 1 });
  return { width: dim, height: dim, x, y, direction };
}

/** Its best path has a tile for most of the pipes dealt. It deals more where none can win, and fewer where nothing is proved. */
function variantPuzzle<Name extends string>(
  game: DefinedGame<Name>,
  board: Board<Name> | undefined,
  { seed, difficulty }: PuzzleOptions,
): Puzzle<DefinedSetup<Name>> {
  const size = sizeOf(difficulty);
  const dice = makeDice(makeRandom(`${seed} ${difficulty}`));
  const bag = dealtPieces(tableOf(game.pieces));
  let { count } = size;
  let unwinnable = 0;
  for (let attempt = 1; attempt <= MOST_DEALS; attempt++) {
    const layout = board ?? randomBoard(`${seed} ${difficulty} ${attempt}`, size.dim);
    const deal = { ...layout, incoming: Array.from({ length: count }, () => dice.pick(bag)), target: 0 };
    const start = game.start(deal);
    const { clicks, score, optimal, wins } = solvePipes(start, { game, mustWin: true, maxNodes: NODES_PER_DEAL });
    const laid = clicks.reduce((state, tile) => game.step(state, { type: "click", ...tile }).state, start);
    const tiles = game.view(flowToEnd(game, laid)).goo.length;
    if (optimal && wins && tiles > count * WINNING_SHARE) {
      const setup = { ...deal, target: Math.ceil(tiles * WINNING_SHARE), preview: count, par: score };
      return { setup, par: score, solution: clicks };
    }
    if (!wins) unwinnable++;
    if (attempt % DEALS_PER_SIZE !== 0) continue;
    count = unwinnable === DEALS_PER_SIZE ? count + 1 : Math.max(1, count - 1);
    unwinnable = 0;
  }
  throw new RangeError(
    `None of ${MOST_DEALS} deals gave a puzzle. Check that the goo can get far on this board with these pieces.`,
  );
}

/** A puzzle from a seed, with a defined game's pieces. Without a `board` it is on an empty square. Its par is the best score of a game that is won. */
export function generatePuzzle<Name extends string>(
  options: PuzzleOptions & { readonly game: DefinedGame<Name>; readonly board?: Board<NoInfer<Name>> },
): Puzzle<DefinedSetup<Name>>;
/** A classic puzzle from a seed. */
export function generatePuzzle(options: PuzzleOptions): Puzzle;
export function generatePuzzle(
  options: PuzzleOptions & { readonly game?: DefinedGame; readonly board?: Board },
): Puzzle<Setup | DefinedSetup> {
  requireObject("options", options);
  const { game, board } = options;
  if (game?.pieces) return variantPuzzle(game, board, options);
  return board ? badArgument("game", "a game from definePipes, when there is a board", game) : classicPuzzle(options);
}
