// Tells a state from what only claims to be one. Every step asks, so fields are read by name: a loop is far slower.
import type { Step } from "@kit/core";
import { badState, badStep, badTimeline } from "@kit/core/internal";
import type { State, Story } from "./state.js";

const isStory = (story: Story): boolean =>
  story?.status !== undefined &&
  story.score !== undefined &&
  story.flags !== undefined &&
  story.opened !== undefined &&
  story.fired !== undefined &&
  story.people !== undefined &&
  story.items !== undefined &&
  story.flipped !== undefined &&
  story.counters !== undefined &&
  story.luck !== undefined &&
  story.awake !== undefined;

const isState = (state: State): boolean =>
  state?.map?.rooms !== undefined &&
  state.here !== undefined &&
  state.carried !== undefined &&
  state.piles?.room !== undefined &&
  state.piles.pile !== undefined &&
  state.piles.others !== undefined &&
  state.seen !== undefined &&
  isStory(state.story);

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
