// How a game stands, in words that can be compared.

import { quote } from "@kit/core/internal";
import { endingOf } from "../play/ending.js";
import type { AdventureTimeline } from "../play/game.js";

/** Such as `won, with the ending "hero" and a score of 10`. */
export function outcomeOf(timeline: AdventureTimeline): string {
  const { status, score } = timeline.state;
  if (status === "playing") return `unfinished, with a score of ${score}`;
  const ending = endingOf(timeline);
  return `${status}, with ${ending === undefined ? "" : `the ending ${quote(ending)} and `}a score of ${score}`;
}
