import { makeBudget } from "../budget.js";
import { alphaBeta } from "./alpha-beta.js";
import { Duel } from "./duel.js";
import { Retrograde } from "./retrograde.js";
import { hasTurns, type Searchable } from "./searchable.js";

/** Options for `solveGame`. */
export interface SolveOptions {
  /** How many positions it may search. Default 1,000,000. */
  readonly maxNodes?: number;
}

/** What `solveGame` came to. `unknown` means that `maxNodes` ran out. */
export type Solution<Action> =
  | {
      readonly verdict: "solved";
      /** The result of best play by both. Play that never ends counts as a draw. */
      readonly payoffs: readonly number[];
      /** A best action, unless the game is over. */
      readonly action?: Action;
    }
  | { readonly verdict: "unknown" };

const DEFAULT_NODES = 1_000_000;

/** The share of the budget for the first look, at the nearest positions. It finds a quick win in a game too large to solve. */
const FIRST_LOOK = 0.01;
const MOST_FIRST_LOOK = 10_000;

/** The result of best play, and a best action, in a game of two players whose payoffs add up to 1. It sees the whole state. */
export function solveGame<State, Action>(
  game: Searchable<State, Action>,
  state: NoInfer<State>,
  { maxNodes = DEFAULT_NODES }: SolveOptions = {},
): Solution<Action> {
  if (!hasTurns(game))
    throw new RangeError("solveGame needs a game with turn and payoffs. For one player, use findWin.");
  const duel = new Duel(game, makeBudget(maxNodes));
  const ending = duel.valueOf(state);
  if (ending !== undefined) return { verdict: "solved", payoffs: duel.payoffsFor(ending) };

  const graph = new Retrograde(duel, state);
  const firstLook = Math.min(FIRST_LOOK * maxNodes, MOST_FIRST_LOOK);
  let outcome = graph.solve(firstLook) ?? alphaBeta(duel, state);
  for (let more = Math.max(firstLook, 2); !outcome && duel.budget.left > 0; more *= 2) outcome = graph.solve(more);
  if (!outcome) return { verdict: "unknown" };
  return { verdict: "solved", payoffs: duel.payoffsFor(outcome.value), action: outcome.action };
}
