// What can be done with a person. All of it comes from the story's rules.

import { fold } from "@kit/core/internal";
import { GREETING } from "@kit/mapfile/internal";
import type { Step } from "../action.js";
import type { State } from "../model/state.js";
import { requireState } from "../model/state-check.js";
import { NOWHERE, WITH_PLAYER, type World, worldOf } from "../model/world.js";
import { type Attempt, deny, impossible, takeTurn } from "../rules/attempt.js";
import { moveItem } from "../rules/changes.js";
import { personCalled, thingCalled } from "../rules/scope.js";
import { carriedItem, NOT_CARRIED } from "./items.js";

function nobody(state: State, world: World, name: string): Attempt {
  const thing = thingCalled(state, world, name);
  return impossible(deny("no-person", thing === undefined ? "no-person" : "not-a-person", { thing }));
}

/** The person that a name means, or else a thing that the story treats as one. */
function listener(state: State, world: World, name: string): string | undefined {
  const person = personCalled(state, world, name);
  if (person !== undefined || world.addressed.size === 0) return person;
  const thing = thingCalled(state, world, name);
  return thing !== undefined && world.addressed.has(thing) ? thing : undefined;
}

export function tryTalk(state: State, world: World, name: string, topic?: string): Attempt {
  const thing = listener(state, world, name);
  if (thing === undefined) return nobody(state, world, name);
  return {
    deeds: [{ verb: "talk", thing, target: topic ? fold(topic) : GREETING }],
    denial: deny("no-effect", topic ? "no-topic" : "no-talk", { thing }),
  };
}

export function tryGive(state: State, world: World, gift: string, name: string): Attempt {
  const item = carriedItem(state, world, gift);
  if (item === undefined) return NOT_CARRIED;
  const person = listener(state, world, name);
  if (person === undefined) return nobody(state, world, name);
  const deed = { verb: "give", thing: item, target: person };
  return {
    deeds: [deed],
    denial: deny("no-effect", "no-give", deed),
    releases: item,
    change(turn) {
      moveItem(turn, item, WITH_PLAYER, NOWHERE);
      turn.events.push({ type: "gave", item, person });
    },
  };
}

/** Talks to someone who is here, about a topic or just to greet them. */
export function talk(state: State, person: string, topic?: string): Step {
  requireState(state);
  const world = worldOf(state.map);
  return takeTurn(state, world, tryTalk(state, world, person, topic));
}

/** Hands an item to someone who is here, and who keeps it. People take only what a rule says that they take. */
export function give(state: State, item: string, person: string): Step {
  requireState(state);
  const world = worldOf(state.map);
  return takeTurn(state, world, tryGive(state, world, item, person));
}
