// Undo and redo as a player expects them: by a pipe, and not by each tile of flow or tick of the clock.
import { type GameTimeline, history, seek } from "@kit/core";
import { badTimeline } from "@kit/core/internal";
import type { ArcadeAction, DefinedArcadeState } from "./arcade/rules.js";
import type { DefinedState } from "./rules.js";
import { isArcadeState, isState } from "./state-check.js";

type AnyState = DefinedState | DefinedArcadeState;

/** Where in the history a pipe is placed. In a classic game those clicks come first, and the rest let the goo flow. */
function placements<Setup, State extends AnyState, Action extends ArcadeAction, Event, View, G>(
  timeline: GameTimeline<Setup, State, Action, Event, View, G>,
): number[] {
  const state: AnyState = timeline?.state;
  if (!isState(state) && !isArcadeState(state)) badTimeline("pipes");
  const clicks = history(timeline).actions.flatMap(({ type }, index) => (type === "click" ? [index] : []));
  return isState(state) ? clicks.slice(0, state.deal.incoming.length) : clicks;
}

/** Takes back the last pipe, with the flow or the ticks that followed it. Before the first pipe, it goes to the start. */
export function undoTurn<Setup, State extends AnyState, Action extends ArcadeAction, Event, View, G = unknown>(
  timeline: GameTimeline<Setup, State, Action, Event, View, G>,
): GameTimeline<Setup, State, Action, Event, View, G> {
  const last = placements(timeline).findLast((index) => index < timeline.cursor);
  return seek(timeline, last ?? 0);
}

/** Places the next pipe again, with the flow or the ticks that followed it. */
export function redoTurn<Setup, State extends AnyState, Action extends ArcadeAction, Event, View, G = unknown>(
  timeline: GameTimeline<Setup, State, Action, Event, View, G>,
): GameTimeline<Setup, State, Action, Event, View, G> {
  const [, afterNext] = placements(timeline).filter((index) => index >= timeline.cursor);
  return seek(timeline, afterNext ?? timeline.length);
}
