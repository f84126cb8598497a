import type { Game } from "./game.js";

/** For each player of a finished game, a number from 0 to 1. */
export type Payoffs = readonly number[];

/** Whether nobody has more than a player, and somebody has less. */
export function isWinFor(player: number, payoffs: Payoffs): boolean {
  const own = payoffs[player] ?? 0;
  return payoffs.every((payoff) => payoff <= own) && payoffs.some((payoff) => payoff < own);
}

/** Each player's payoff in a draw between two. */
export const DRAW = 0.5;

/** `undefined` while the game goes on, and in a game for one player. */
export function payoffsIn<State>(
  game: Pick<Game<never, State, never, unknown, unknown>, "status" | "payoffs">,
  state: State,
): Payoffs | undefined {
  return game.payoffs && game.status(state) !== "playing" ? game.payoffs(state) : undefined;
}
