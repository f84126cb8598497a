// Checks that `turn`, `payoffs` and `status` agree.
import type { Game } from "../game/game.js";
import { isWinFor } from "../game/payoffs.js";
import { demand, show } from "./breach.js";

/** Gives a check of one state. It remembers what earlier ones have shown of the number of players. */
export function turnsCheck<State>(
  game: Pick<Game<never, State, never, unknown, unknown>, "turn" | "payoffs" | "status">,
): (state: State, hasActions: boolean) => void {
  let players: number | undefined;
  let lastPlayer = 0;
  return (state, hasActions) => {
    if (!game.turn && !game.payoffs) return;
    demand(game.turn !== undefined && game.payoffs !== undefined, "turns", () => "A game needs both turn and payoffs.");
    const status = game.status(state);
    if (status === "playing") {
      const turn = game.turn(state);
      demand(Number.isInteger(turn) && turn >= 0, "turns", () => `The turn is ${turn}, not a whole number from 0.`);
      demand(hasActions, "turns", () => `Player ${turn} has no action. End the game, or let them pass.`);
      lastPlayer = Math.max(lastPlayer, turn);
      return;
    }

    const payoffs = game.payoffs(state);
    const fault = (what: string) => (): string => `The payoffs are ${show(payoffs)}, but ${what}.`;
    const isInRange = Array.isArray(payoffs) && payoffs.every((payoff) => payoff >= 0 && payoff <= 1);
    demand(isInRange && payoffs.length > 1, "turns", fault("each of two or more players needs a number from 0 to 1"));
    players ??= payoffs.length;
    demand(payoffs.length === players, "turns", fault(`an earlier game had ${players} players`));
    demand(lastPlayer < players, "turns", fault(`player ${lastPlayer} has had a turn`));
    // Players who work together may all win.
    const isWon = isWinFor(0, payoffs) || payoffs.every((payoff) => payoff === 1);
    const isShared = payoffs.filter((payoff) => payoff === payoffs[0]).length > 1;
    const agrees = status === "won" ? isWon : status === "lost" && (!isWon || isShared);
    demand(agrees, "turns", fault(`the status is "${status}". It speaks for player 0, and a draw is "lost"`));
  };
}
