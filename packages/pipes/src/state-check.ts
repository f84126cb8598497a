// Tells a state from what only claims to be one. Every step asks, so fields are read by name: a loop is far slower.
import { badState } from "@kit/core/internal";
import type { DefinedArcadeState } from "./arcade/rules.js";
import type { DefinedState } from "./rules.js";

type AnyState = DefinedState | DefinedArcadeState;

const hasBoard = (state: AnyState): boolean =>
  state?.grid?.dim !== undefined &&
  state.grid.cells !== undefined &&
  state.goo?.path !== undefined &&
  state.goo.x !== undefined &&
  state.goo.y !== undefined &&
  state.goo.direction !== undefined;

/** Whether it is a whole state of `pipes`, or of any game from `definePipes`. */
export function isState(state: AnyState): state is DefinedState {
  if (!hasBoard(state) || !("deal" in state)) return false;
  const { deal, placed, replaced } = state;
  return (
    deal?.incoming !== undefined &&
    deal.target !== undefined &&
    deal.preview !== undefined &&
    deal.par !== undefined &&
    placed !== undefined &&
    replaced !== undefined
  );
}

/** Whether it is a whole state of `arcade`, or of any game from `defineArcade`. */
export const isArcadeState = (state: AnyState): state is DefinedArcadeState =>
  hasBoard(state) &&
  "queue" in state &&
  state.queue?.pipes !== undefined &&
  state.queue.random !== undefined &&
  state.level !== undefined &&
  state.seed !== undefined &&
  state.blocked !== undefined &&
  state.phase !== undefined &&
  state.wait !== undefined &&
  state.hurried !== undefined &&
  state.banked !== undefined &&
  state.status !== undefined;

/** The state, if it is of the defined game with this id, or else of `pipes`. Other pieces would misread its grid in silence. */
export function ownState<State extends DefinedState>(state: State, variant?: string): State {
  return isState(state) && state.deal.variant === variant ? state : badState(variant ?? "pipes");
}

/** `ownState` for an arcade. */
export function ownArcadeState<State extends DefinedArcadeState>(state: State, variant?: string): State {
  return isArcadeState(state) && state.variant === variant ? state : badState(variant ?? "pipes-arcade");
}
