import type { Game } from "../game/game.js";

/** What a search needs of a `Game`. */
export type Searchable<State, Action> = Pick<
  Game<never, State, Action, unknown, unknown>,
  "step" | "actions" | "status" | "score" | "key" | "resample"
> & { readonly view?: (state: State) => unknown };

export const keyIn = <State, Action>(game: Searchable<State, Action>, state: State): string =>
  game.key ? game.key(state) : JSON.stringify(state);
