// Letting the goo flow to its end.

import type { Game } from "@kit/core";
import { badState } from "@kit/core/internal";
import type { Action } from "./action.js";
import { type DefinedState, pipesLeft } from "./rules.js";
import { isState } from "./state-check.js";

/**
 * The clicks that let the goo flow to its end, one for each tile, in `pipes` or a defined game.
 * There are none while a pipe is still to be placed, or once the game is over.
 */
export function flowActions<State extends DefinedState>(
  game: Pick<Game<never, State, Action, unknown, unknown>, "step" | "actions">,
  state: State,
): readonly Action[] {
  if (!isState(state)) badState("pipes");
  if (pipesLeft(state) > 0) return [];
  const clicks: Action[] = [];
  let now = state;
  for (let [click] = game.actions(now); click; [click] = game.actions(now)) {
    clicks.push(click);
    now = game.step(now, click).state;
  }
  return clicks;
}

/** The state once the goo has flowed to its end. While a pipe is still to be placed, it is the very same state. */
export function flowToEnd<State extends DefinedState>(
  game: Pick<Game<never, State, Action, unknown, unknown>, "step" | "actions">,
  state: State,
): State {
  return flowActions(game, state).reduce((now, click) => game.step(now, click).state, state);
}
