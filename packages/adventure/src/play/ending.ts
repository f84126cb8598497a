// Which of a story's endings a game has come to.
import { history, seek } from "@kit/core";
import type { GameMap } from "@kit/mapfile";
import type { Observer } from "../mechanics/facts.js";
import { Scene } from "../state/scene.js";
import type { Rule } from "../story/rules.js";
import type { AdventureTimeline } from "./game.js";
import { opening, stepIn } from "./step.js";

/** Adds each rule that fires to a list. */
export const noting = (rules: Rule[]): Observer => ({ onRule: (rule) => rules.push(rule), onSet() {} });

/** The name of the ending, given the rules that fired in a game's last turn. */
export function endingAfter(fired: readonly Rule[], { goal }: GameMap): string | undefined {
  const ender = fired.find(({ effects }) => effects.some(({ kind }) => kind === "end"));
  return (ender ?? goal)?.ending;
}

/** A state does not hold the name, so the last turn of the finished game is played again. */
export function endingOf(timeline: AdventureTimeline): string | undefined {
  const { state, cursor } = timeline;
  const last = history(timeline).actions[cursor - 1];
  const before = last && seek(timeline, cursor - 1).state;
  const scene = before ? new Scene(before) : Scene.atStart(state.map);
  const fired: Rule[] = [];
  scene.observer = noting(fired);
  if (before) stepIn(scene, before, last);
  else opening(scene);
  return endingAfter(fired, state.map);
}
