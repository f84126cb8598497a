import type { Game } from "../game/game.js";

/** What a search needs of a `Game`. */
export type Searchable<State, Action> = Pick<
  Game<never, State, Action, unknown, unknown>,
  "step" | "actions" | "status" | "score" | "key" | "resample" | "turn" | "payoffs"
> & { readonly view?: (state: State) => unknown };

export function hasTurns<State, Action>({ turn, payoffs }: Searchable<State, Action>): boolean {
  if (Boolean(turn) !== Boolean(payoffs))
    throw new RangeError("A game for several players needs both turn and payoffs.");
  return turn !== undefined;
}

export const turnIn = <State, Action>(game: Searchable<State, Action>, state: State): number => game.turn?.(state) ?? 0;

export const keyIn = <State, Action>(game: Searchable<State, Action>, state: State): string =>
  game.key ? game.key(state) : JSON.stringify(state);
