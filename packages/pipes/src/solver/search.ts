// Rerouting finds long paths fast but proves nothing short of the bound; exhaustion is the reverse. They take turns.
import type { Budget } from "@kit/core/internal";
import type { Tile } from "../grid.js";
import { at } from "./board.js";
import { type Priority, type Rank, rankFor } from "./rank.js";
import { type Best, Rerouter } from "./reroute.js";
import type { Sketch, Visitor } from "./sketch.js";

const FIRST_ROUND = 2000;
const REROUTE_SHARE = 3;
const LAST_SHORT_ROUND = 256_000;
const LONGEST_PROVABLE = 50;

/** Tries every path that the bound does not rule out. Returns whether it got through them all. */
function exhaust(board: Sketch, rank: Rank, best: Best, budget: Budget): boolean {
  const { tile, heading } = board.start;
  const visit: Visitor["visit"] = (length, ahead, leaving, moves) => {
    const worth = board.worth(length);
    const toEnd = board.toEnd(ahead);
    if (rank(length, worth, toEnd === 0) > best.rank && board.isPlayable()) {
      best.rank = rank(length, worth, toEnd === 0);
      best.path = Array.from(moves.subarray(0, length));
      budget.left -= length >> 4;
    }
    const gain = board.mostToGain(leaving);
    return rank(length + gain, worth + board.mostToEarn(gain), toEnd <= gain) > best.rank;
  };
  return board.walker(board.mostToGain(heading)).explore(tile, heading, { visit, firstTurn: () => 0 }, budget);
}

/** The best clicks that the budget allows. `needed` is how many more tiles a win takes, and `optimal` is by the priority. */
export function search(
  sketch: () => Sketch,
  needed: number,
  priority: Priority,
  budget: Budget,
): { readonly clicks: Tile[]; readonly optimal: boolean; readonly nodes: number } {
  const board = sketch();
  const { tile, heading } = board.start;
  const rank = rankFor(needed, priority);
  const rerouter = new Rerouter(sketch(), rank, priority === "win");
  const toEnd = board.toEnd(tile + at(board.offsets, heading));
  const best: Best = { path: [], rank: rank(0, board.worth(0), toEnd === 0) };
  const gain = board.mostToGain(heading);
  const bound = rank(gain, board.worth(0) + board.mostToEarn(gain), toEnd <= gain);
  let optimal = best.rank === bound;
  let spent = 0;
  const spend = <Result>(nodes: number, run: (share: Budget) => Result): Result => {
    const given = Math.min(nodes, budget.left);
    const share = { left: given };
    budget.left -= given;
    const result = run(share);
    spent += given - Math.max(share.left, 0);
    return result;
  };
  if (board.headStart > 0) optimal ||= spend(board.headStart, (share) => exhaust(board, rank, best, share));
  for (let round = FIRST_ROUND; !optimal && budget.left > 0; round *= 2) {
    spend(round * REROUTE_SHARE, (share) => rerouter.improve(best, bound, share));
    // A short path that has stopped growing is probably the best, and the proof of that needs one long run.
    const proving = round >= LAST_SHORT_ROUND && best.path.length <= LONGEST_PROVABLE;
    optimal = best.rank === bound || spend(proving ? budget.left : round, (share) => exhaust(board, rank, best, share));
  }
  return { clicks: board.clicks(board.layPath(tile, heading, best.path)), optimal, nodes: spent };
}
