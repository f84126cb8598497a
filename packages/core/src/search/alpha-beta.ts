// Alpha-beta search with a transposition table. The table would be wrong if a position could recur, so it stops at the first that does.
import type { Duel, Outcome } from "./duel.js";

/** What is known of a position's value. */
interface Bounds {
  lower: number;
  upper: number;
  isOnPath: boolean;
}

/** A longer line could overflow the call stack. */
const LONGEST_LINE = 1500;

class GaveUp extends Error {}

/** `undefined` if a position recurs, a line is too long, or the budget runs out. */
export function alphaBeta<State, Action>(duel: Duel<State, Action>, root: State): Outcome<Action> | undefined {
  const table = new Map<string, Bounds>();
  let bestAction: Action | undefined;

  function search(state: State, floor: number, ceiling: number, depth: number): number {
    const key = duel.keyOf(state);
    const bounds = table.get(key) ?? { lower: 0, upper: 1, isOnPath: false };
    if (bounds.isOnPath || depth > LONGEST_LINE) throw new GaveUp();
    if (bounds.lower >= ceiling || bounds.lower === bounds.upper) return bounds.lower;
    if (bounds.upper <= floor) return bounds.upper;
    if (--duel.budget.left < 0) throw new GaveUp();

    table.set(key, bounds);
    bounds.isOnPath = true;
    const value = bestOf(state, floor, ceiling, depth);
    bounds.isOnPath = false;
    if (value > floor) bounds.lower = Math.max(bounds.lower, value);
    if (value < ceiling) bounds.upper = Math.min(bounds.upper, value);
    return value;
  }

  function bestOf(state: State, floor: number, ceiling: number, depth: number): number {
    const isFirstPlayer = duel.turnOf(state) === 0;
    const moves = duel.actionsOf(state).map((action) => {
      const next = duel.after(state, action);
      return { action, next, ending: duel.valueOf(next) };
    });
    // Moves that end the game cost nothing to judge, and may spare the search of the others.
    moves.sort((a, b) => Number(a.ending === undefined) - Number(b.ending === undefined));

    let [alpha, beta] = [floor, ceiling];
    let best = isFirstPlayer ? -Infinity : Infinity;
    for (const { action, next, ending } of moves) {
      const value = ending ?? search(next, alpha, beta, depth + 1);
      if (isFirstPlayer ? value <= best : value >= best) continue;
      best = value;
      if (depth === 0) bestAction = action;
      if (isFirstPlayer) alpha = Math.max(alpha, value);
      else beta = Math.min(beta, value);
      if (alpha >= beta) break;
    }
    return best;
  }

  try {
    const value = search(root, 0, 1, 0);
    return { value, action: bestAction };
  } catch (error) {
    if (error instanceof GaveUp) return undefined;
    throw error;
  }
}
