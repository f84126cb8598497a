// Tells a state from what only claims to be one. Every step asks, so fields are read by name: a loop is far slower.
import type { Step } from "@kit/core";
import { badState, badStep, badTimeline } from "@kit/core/internal";
import type { State } from "./state.js";

const isState = (state: State): boolean =>
  state?.map?.rooms !== undefined &&
  state.status !== undefined &&
  state.score !== undefined &&
  state.here !== undefined &&
  state.carried !== undefined &&
  state.piles?.place !== undefined &&
  state.piles.pile !== undefined &&
  state.piles.others !== undefined &&
  state.seen !== undefined &&
  state.values !== undefined &&
  state.turns !== undefined &&
  state.awake !== undefined;

export function requireState(state: State): void {
  if (!isState(state)) badState("adventure");
}

/** A refusal is told without its state, so that one from `play` will do. */
export function requireStep(step: Step<State, unknown>): void {
  if (step?.ok !== false && !isState(step?.state)) badStep("adventure");
}

export function requireTimeline(timeline: { readonly state: State; readonly cursor: number }): void {
  if (timeline?.cursor === undefined || !isState(timeline.state)) badTimeline("adventure");
}
