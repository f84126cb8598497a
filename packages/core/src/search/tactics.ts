// What a player who takes turns must not overlook, however few rollouts there are: a win in one, for either side.
import { isWinFor } from "../game/payoffs.js";
import { hasTurns, payoffsIn, type Searchable, turnIn } from "./searchable.js";

/** How many moves running a player's defence may take. */
const LONGEST_DEFENCE = 3;

/**
 * The actions that win at once, or else those after which nobody else can, or else all.
 * Where part of the state is hidden, `guesses` has several that it may be, and only what holds in them all counts.
 */
export function soundActions<State, Action>(
  game: Searchable<State, Action>,
  state: State,
  guesses: readonly State[],
): readonly Action[] {
  const actions = game.actions(state);
  if (!hasTurns(game)) return actions;
  const player = turnIn(game, state);
  const after = (from: State, action: Action): State => game.step(from, action).state;

  function isWon(end: State): boolean {
    const payoffs = payoffsIn(game, end);
    return payoffs !== undefined && isWinFor(player, payoffs);
  }

  function isLost(end: State): boolean {
    const payoffs = payoffsIn(game, end) ?? [];
    return !isWinFor(player, payoffs) && payoffs.some((_, other) => isWinFor(other, payoffs));
  }

  function isSafe(from: State, defence: number): boolean {
    if (game.status(from) !== "playing") return !isLost(from);
    const replies = game.actions(from);
    if (turnIn(game, from) !== player) return !replies.some((reply) => isLost(after(from, reply)));
    return defence === 0 || replies.some((reply) => isSafe(after(from, reply), defence - 1));
  }

  const winning = actions.filter((action) => guesses.every((guess) => isWon(after(guess, action))));
  if (winning.length > 0) return winning;
  const safe = actions.filter((action) => guesses.some((guess) => isSafe(after(guess, action), LONGEST_DEFENCE)));
  return safe.length > 0 ? safe : actions;
}
