// What a player who takes turns must not overlook, however few rollouts there are: a win in one, for either side.
import { isWinFor, payoffsIn } from "../game/payoffs.js";
import { hasTurns, type Searchable, turnIn } from "./searchable.js";

/** How many moves running a player's defence may take. */
const LONGEST_DEFENCE = 3;

/** How many times a fair player guesses at what is hidden. */
const GUESSES = 16;

/**
 * The actions that win at once, or else those after which nobody else can, or else all.
 * A `fair` player guesses at the hidden part of the state, and counts only a win or a threat that is there in every guess.
 */
export function soundActions<State, Action>(
  game: Searchable<State, Action>,
  state: State,
  fair: boolean,
): readonly Action[] {
  const actions = game.actions(state);
  if (!hasTurns(game)) return actions;
  const guesses = fair ? Array.from({ length: GUESSES }, (_, nth) => game.resample?.(state, nth) ?? state) : [state];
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
