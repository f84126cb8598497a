// How a game stands, in words that can be compared.
import { history, seek } from "@kit/core";
import { quote } from "@kit/core/internal";
import type { AdventureTimeline } from "../play/game.js";
import { stepIn } from "../play/step.js";
import { Scene } from "../state/scene.js";
import type { Rule } from "../story/rules.js";
import { noting } from "./playthrough.js";

function endingOf(timeline: AdventureTimeline): string | undefined {
  const last = history(timeline).actions[timeline.cursor - 1];
  if (!last) return undefined;
  const { state } = seek(timeline, timeline.cursor - 1);
  const scene = new Scene(state);
  const fired: Rule[] = [];
  scene.observer = noting(fired);
  stepIn(scene, state, last);
  const ender = fired.find(({ effects }) => effects.some(({ kind }) => kind === "end"));
  return (ender ?? state.map.goal)?.ending;
}

/** Such as `won, with the ending "hero" and a score of 10`. */
export function outcomeOf(timeline: AdventureTimeline): string {
  const { status, score } = timeline.state;
  if (status === "playing") return `unfinished, with a score of ${score}`;
  const ending = endingOf(timeline);
  return `${status}, with ${ending === undefined ? "" : `the ending ${quote(ending)} and `}a score of ${score}`;
}
