// A position in the story's own names, for the digest of a save.
import { eachSlot } from "@kit/core/internal";
import { roomAt } from "../story/story.js";
import { itemsOf } from "./pile.js";
import { sceneOf } from "./scene.js";
import type { State } from "./state.js";

export function summaryOf(state: State): unknown {
  const scene = sceneOf(state);
  const { variables } = scene.story;
  const changed: string[] = [];
  eachSlot(state.values, variables.length, (value, id) => {
    const { meaning, start } = variables[id] ?? {};
    // The counters that shorthand makes are no part of the format.
    const isOwn = meaning?.type === "counter" && Object.hasOwn(state.map.counters ?? {}, meaning.name);
    if (value !== start && (meaning?.type === "flag" || isOwn)) changed.push(`${meaning.name}: ${value}`);
  });
  return {
    room: roomAt(state.map, state.here).id,
    contents: itemsOf(scene.pileAt(state.here)),
    inventory: itemsOf(state.carried),
    changed: changed.sort(),
  };
}
