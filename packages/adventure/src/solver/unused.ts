// What in a story can never happen.
import type { Problem } from "@kit/core";
import { quote } from "@kit/core/internal";
import type { GameMap } from "@kit/mapfile";
import { summed } from "@kit/mapfile/internal";
import { isTrue } from "../mechanics/facts.js";
import { startAdventure } from "../play/step.js";
import { Scene } from "../state/scene.js";
import { hasSeen } from "../state/seen.js";
import { storyOf } from "../story/story.js";
import { Budget } from "./budget.js";
import { Relaxation } from "./planning/relaxation.js";
import { ROOM } from "./task.js";
import { traceStory } from "./tracing/trace.js";

const MOST_NODES = 30_000;

function unusedIn(map: GameMap, budget: Budget): readonly Problem[] {
  const story = storyOf(map);
  const start = startAdventure(map);
  const task = traceStory(story, budget);
  const relaxation = new Relaxation(task, budget, undefined, [...task.uses.values()].flat());
  relaxation.explore(task.encoding.valuesOf(start), budget);

  const scene = new Scene(start);
  // What the standing rules did before the first action is already past.
  const rules = story.rules.filter(
    (rule) => !task.uses.get(rule)?.some((guard) => relaxation.canHold(guard)) && !isTrue(scene, rule.fired),
  );
  const rooms = [...map.rooms.entries()].filter(([room]) => !relaxation.canHave(ROOM, room) && !hasSeen(start, room));
  return summed([
    ...rules.map(({ number }) => ({
      code: "dead-rule",
      message: `rules[${number}] can never fire.`,
      path: `rules[${number}]`,
    })),
    ...rooms.map(([room, { id }]) => ({
      code: "closed-room",
      message: `${quote(id)} can never be entered.`,
      path: `rooms[${room}]`,
    })),
  ]);
}

/** Warnings of rules that can never fire and rooms that can never be entered. Each is certain, but it may not find them all. */
export function findUnused(map: GameMap): readonly Problem[] {
  const budget = new Budget(MOST_NODES);
  return budget.attempt(1, () => unusedIn(map, budget)) ?? [];
}
