import { requireTimeline } from "../state/check.js";
import { look } from "../text/describe.js";
import type { AdventureTimeline } from "./game.js";
import { introduction } from "./step.js";

/** What the player reads on coming to a game: the room, and at the start the introduction before it. */
export function arrival(timeline: AdventureTimeline): string {
  requireTimeline(timeline);
  const { state, cursor } = timeline;
  const intro = cursor === 0 ? introduction(state.map) : "";
  return intro ? `${intro}\n\n${look(state)}` : look(state);
}
