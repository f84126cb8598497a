import type { Game } from "../game/game.js";
import type { Payoffs } from "../game/payoffs.js";

/** What a search needs of a `Game`. */
export type Searchable<State, Action> = Pick<
  Game<never, State, Action, unknown, unknown>,
  "step" | "actions" | "status" | "score" | "key" | "resample" | "turn" | "payoffs"
> & { readonly view?: (state: State) => unknown };

export function hasTurns<State, Action>({ turn, payoffs }: Searchable<State, Action>): boolean {
  if (!turn !== !payoffs) throw new RangeError("A game for several players needs both turn and payoffs.");
  return turn !== undefined;
}

export const turnIn = <State, Action>(game: Searchable<State, Action>, state: State): number => game.turn?.(state) ?? 0;

/** `undefined` while the game goes on, and in a game for one player. */
export const payoffsIn = <State, Action>(game: Searchable<State, Action>, state: State): Payoffs | undefined =>
  game.payoffs && game.status(state) !== "playing" ? game.payoffs(state) : undefined;

export const keyIn = <State, Action>(game: Searchable<State, Action>, state: State): string =>
  game.key ? game.key(state) : JSON.stringify(state);
