/** For each player of a finished game, a number from 0 to 1. */
export type Payoffs = readonly number[];

/** Whether nobody has more than a player, and somebody has less. */
export function isWinFor(player: number, payoffs: Payoffs): boolean {
  const own = payoffs[player] ?? 0;
  return payoffs.every((payoff) => payoff <= own) && payoffs.some((payoff) => payoff < own);
}
