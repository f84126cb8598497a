// Which of a story's endings a game has come to.
import { history, seek } from "@kit/core";
import type { AdventureTimeline } from "./game.js";
import { watchOpening, watchStep } from "./watch.js";

/** A state does not hold the name, so the last turn of the finished game is played again. */
export function endingOf(timeline: AdventureTimeline): string | undefined {
  const { state, cursor } = timeline;
  const last = history(timeline).actions[cursor - 1];
  const { firings } = last ? watchStep(seek(timeline, cursor - 1).state, last) : watchOpening(state.map);
  return firings.endingIn(state.map);
}
