// The actions on an item that have a type of their own.

import type { Action, Step } from "../action.js";
import { itemsOf } from "../model/pile.js";
import { isSet, type State } from "../model/state.js";
import { requireState } from "../model/state-check.js";
import { holderAt, WITH_PLAYER, type World, worldOf } from "../model/world.js";
import { type Attempt, deny, impossible, takeTurn } from "../rules/attempt.js";
import { moveItem } from "../rules/changes.js";
import { itemCalled, personCalled, scopeOf, thingCalled } from "../rules/scope.js";
import { describeThing } from "../text/describe.js";
import { directionName, series } from "../text/say.js";
import { lockedWays, tryUnlock } from "./exits.js";

export const NOT_HERE: Attempt = /* @__PURE__ */ impossible(/* @__PURE__ */ deny("not-here", "not-here"));
export const NOT_CARRIED: Attempt = /* @__PURE__ */ impossible(/* @__PURE__ */ deny("not-carried", "not-carried"));

export function carriedItem(state: State, world: World, name: string): string | undefined {
  return itemCalled(world, [{ place: WITH_PLAYER, pile: state.carried, carried: true }], name)?.id;
}

export function handsAreFull(state: State, world: World): boolean {
  const { carryLimit } = state.map;
  return (
    carryLimit !== undefined &&
    itemsOf(state.carried).filter((item) => !isSet(state, world, item, "worn")).length >= carryLimit
  );
}

export function tryPickup(state: State, world: World, name: string, from?: string): Attempt {
  const lying = scopeOf(state, world).slice(1);
  const source = from === undefined ? undefined : world.holders.get(thingCalled(state, world, from) ?? "");
  const found = itemCalled(world, from === undefined ? lying : lying.filter(({ place }) => place === source), name);
  if (!found) {
    const person = personCalled(state, world, name);
    return person === undefined ? NOT_HERE : impossible(deny("not-here", "fixed", { thing: person }));
  }
  const { id: item, place } = found;
  const deeds = [{ verb: "pickup", thing: item }];
  if (world.fixed.has(item)) return { deeds, denial: deny("fixed", "fixed", { thing: item }) };
  if (handsAreFull(state, world)) return { deeds, denial: deny("hands-full", "hands-full") };
  return {
    deeds,
    change(turn) {
      moveItem(turn, item, place, WITH_PLAYER);
      turn.events.push({ type: "picked-up", item });
    },
  };
}

/** The simplest action that takes an item from a place in reach. */
export function pickupAt(state: State, world: World, item: string, place: number): Action {
  const nearest = itemCalled(world, scopeOf(state, world).slice(1), item);
  const from = nearest?.place === place ? undefined : holderAt(world, place);
  return from === undefined ? { type: "pickup", item } : { type: "pickup", item, from };
}

export function tryDrop(state: State, world: World, name: string): Attempt {
  const item = carriedItem(state, world, name);
  if (item === undefined) return NOT_CARRIED;
  return {
    deeds: [{ verb: "drop", thing: item }],
    releases: item,
    change(turn) {
      moveItem(turn, item, WITH_PLAYER, state.here);
      turn.events.push({ type: "dropped", item });
    },
  };
}

export function tryUse(state: State, world: World, name: string): Attempt {
  const found = itemCalled(world, scopeOf(state, world), name);
  if (!found || !(found.place === WITH_PLAYER || world.fixed.has(found.id))) return NOT_CARRIED;
  const ways = found.place === WITH_PLAYER ? lockedWays(state, found.id) : [];
  if (ways.length === 1 && ways[0]) return tryUnlock(state, ways[0]);
  const deeds = [{ verb: "use", thing: found.id }];
  if (ways.length === 0) return { deeds, denial: deny("no-effect", "no-use", { thing: found.id }) };
  const list = series(
    state.map,
    ways.map((way) => directionName(state.map, way)),
    "word-or",
  );
  return { deeds, denial: deny("which-exit", "which-exit", { list }) };
}

export function tryExamine(state: State, world: World, name: string): Attempt {
  const thing = thingCalled(state, world, name);
  if (thing === undefined) return NOT_HERE;
  return {
    deeds: [{ verb: "examine", thing }],
    denial: { code: "no-effect", text: () => describeThing(state, world, thing) },
  };
}

function act(attempt: typeof tryPickup, state: State, name: string): Step {
  requireState(state);
  const world = worldOf(state.map);
  return takeTurn(state, world, attempt(state, world, name));
}

/** Picks up an item. Of two with one name, it takes the first. */
export function pickup(state: State, item: string): Step {
  return act(tryPickup, state, item);
}

/** Drops an item, which goes last in the room. */
export function drop(state: State, item: string): Step {
  return act(tryDrop, state, item);
}

/** The command `use ITEM`, for an item that is carried or fixed here. It unlocks the exit that takes it, and a rule may do more. */
export function applyItem(state: State, item: string): Step {
  return act(tryUse, state, item);
}

/** Looking is free, so this is an action only where a rule answers it. Otherwise the refusal is the description. */
export function examine(state: State, thing: string): Step {
  return act(tryExamine, state, thing);
}
