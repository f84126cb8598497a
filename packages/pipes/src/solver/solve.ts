import { type Budget, makeBudget } from "@kit/core/internal";
import { clickTile, type GameState, getScore } from "../classic.js";
import type { Tile } from "../grid.js";
import { Board } from "./board.js";
import { clicksFor } from "./clicks.js";
import { Explorer, layPath } from "./explore.js";
import { type Priority, type Rank, rankFor } from "./rank.js";
import { type Best, Rerouter } from "./reroute.js";

/** Options for the pipes solver. */
export interface SolverOptions {
  /** How many pipes the search may try laying before it gives its best so far. Default 15,000,000. */
  readonly maxNodes?: number;
}

/** A way to play out a classic game. */
export interface Solution {
  /** One for each pipe still incoming. */
  readonly clicks: readonly Tile[];
  /** What `getScore` gives once those are placed and the goo has run out. */
  readonly score: number;
  /** True only when no better score exists. */
  readonly optimal: boolean;
}

const DEFAULT_NODES = 15_000_000;
const FIRST_ROUND = 2000;
const REROUTE_SHARE = 3;
const LAST_SHORT_ROUND = 256_000;
const LONGEST_PROVABLE = 50;

/** Tries every path that the bound does not rule out. Returns whether it got through them all. */
function exhaust(board: Board, rank: Rank, best: Best, budget: Budget): boolean {
  const { tile, heading } = board.start;
  const visit = (length: number, _ahead: number, leaving: number, headings: Uint8Array): boolean => {
    const worth = board.worth(length);
    if (rank(length, worth) > best.rank && board.isPlayable()) {
      best.rank = rank(length, worth);
      best.path = Array.from(headings.subarray(0, length));
      budget.left -= length >> 4;
    }
    const gain = board.mostToGain(leaving);
    return rank(length + gain, worth + gain) > best.rank;
  };
  return new Explorer(board, board.mostToGain(heading)).explore(tile, heading, { visit, firstTurn: () => 0 }, budget);
}

function finalScore(state: GameState, clicks: readonly Tile[]): number {
  let step = clickTile(
    clicks.reduce((now, { x, y }) => clickTile(now, x, y).state, state),
    0,
    0,
  );
  while (step.ok && step.events[0]?.type === "flowed") step = clickTile(step.state, 0, 0);
  return getScore(step.state);
}

/** The best clicks that the budget allows, for any classic state. Of equal scores, a win is preferred. Deterministic. */
export function solvePipes(state: GameState, options: SolverOptions = {}): Solution {
  return solveAround(state, [], "score", options);
}

/** `solvePipes`, keeping off some empty tiles. `optimal` is then by the given priority. */
export function solveAround(
  state: GameState,
  blocked: readonly Tile[],
  priority: Priority,
  { maxNodes = DEFAULT_NODES }: SolverOptions,
): Solution {
  const budget = makeBudget(maxNodes);
  const board = new Board(state, blocked);
  if (board.queue.length === 0) return { clicks: [], score: finalScore(state, []), optimal: true };
  const rank = rankFor(state, priority);
  const rerouter = new Rerouter(new Board(state, blocked), rank);
  const best: Best = { path: [], rank: rank(0, board.worth(0)) };
  const gain = board.mostToGain(board.start.heading);
  const bound = rank(gain, board.worth(0) + gain);
  let optimal = best.rank === bound;
  // Rerouting finds long paths fast but proves nothing short of the bound; exhaustion is the reverse. They take turns.
  const spend = <Result>(nodes: number, search: (share: Budget) => Result): Result => {
    const share = { left: Math.min(nodes, budget.left) };
    budget.left -= share.left;
    return search(share);
  };
  for (let round = FIRST_ROUND; !optimal && budget.left > 0; round *= 2) {
    spend(round * REROUTE_SHARE, (share) => rerouter.improve(best, bound, share));
    // A short path that has stopped growing is probably the best, and the proof of that needs one long run.
    const proving = round >= LAST_SHORT_ROUND && best.path.length <= LONGEST_PROVABLE;
    optimal = best.rank === bound || spend(proving ? budget.left : round, (share) => exhaust(board, rank, best, share));
  }
  const clicks = clicksFor(board, layPath(board, board.start.tile, board.start.heading, best.path));
  return { clicks, score: finalScore(state, clicks), optimal };
}
