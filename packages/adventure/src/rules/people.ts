// What can be done with a person. All of it comes from the story's rules.
import { gameOver, refuse } from "@kit/core";
import { fold } from "@kit/core/internal";
import type { Step } from "../action.js";
import { itemCalled, personCalled, relocate, type State } from "../state.js";
import { NOWHERE, nameOf, WITH_PLAYER, worldOf } from "../world.js";
import { notCarried } from "./items.js";
import { takeTurn } from "./turn.js";

export const nobody = (state: State): Step => refuse(state, "no-person", "That person is not here.");

/** Talks to someone who is here, about a topic or just to greet them. */
export function talk(state: State, person: string, topic?: string): Step {
  if (state.story.status !== "playing") return gameOver(state);
  const world = worldOf(state.map);
  const id = personCalled(state, world, fold(person));
  if (id === undefined) return nobody(state);
  const silence = `${nameOf(world, id)} ${topic ? "has nothing to say about that" : "looks at you and waits"}.`;
  return takeTurn(state, world, { talk: id, about: topic }, (ruled) =>
    ruled ? { state } : refuse(state, "no-effect", silence),
  );
}

/** Hands an item to someone who is here, and who keeps it. People take only what a rule says that they take. */
export function give(state: State, item: string, person: string): Step {
  if (state.story.status !== "playing") return gameOver(state);
  const world = worldOf(state.map);
  const gift = itemCalled(world, state.carried, item);
  const to = personCalled(state, world, fold(person));
  if (gift === undefined) return notCarried(state);
  if (to === undefined) return nobody(state);
  return takeTurn(state, world, { give: gift, to }, (ruled) =>
    ruled
      ? { state: relocate(state, world, gift, WITH_PLAYER, NOWHERE), event: { type: "gave", item: gift, person: to } }
      : refuse(state, "no-effect", `${nameOf(world, to)} doesn't want the ${nameOf(world, gift)}.`),
  );
}
