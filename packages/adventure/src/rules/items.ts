// What can be done with an item.
import { gameOver, refuse } from "@kit/core";
import { fold } from "@kit/core/internal";
import type { Step } from "../action.js";
import { whichExit } from "../phrase.js";
import { holds } from "../pile.js";
import { isPresent, itemCalled, personCalled, pileAt, relocate, type State } from "../state.js";
import { nameOf, WITH_PLAYER, worldOf } from "../world.js";
import { lockedWays, unlocking } from "./exits.js";
import { takeTurn } from "./turn.js";

export const notHere = (state: State): Step => refuse(state, "not-here", "That item is not in this room.");
export const notCarried = (state: State): Step => refuse(state, "not-carried", "You don't have that item.");

/** Picks up an item. Of two with one name, it takes the first. */
export function pickup(state: State, item: string): Step {
  if (state.story.status !== "playing") return gameOver(state);
  const world = worldOf(state.map);
  const id = itemCalled(world, pileAt(state, state.here, world), item);
  if (id === undefined) return notHere(state);
  return takeTurn(state, world, { pickup: id }, () =>
    world.fixed.has(id)
      ? refuse(state, "fixed", `You can't carry the ${nameOf(world, id)}.`)
      : { state: relocate(state, world, id, state.here, WITH_PLAYER), event: { type: "picked-up", item: id } },
  );
}

/** Drops an item, which goes last in the room. */
export function drop(state: State, item: string): Step {
  if (state.story.status !== "playing") return gameOver(state);
  const world = worldOf(state.map);
  const id = itemCalled(world, state.carried, item);
  if (id === undefined) return notCarried(state);
  return takeTurn(state, world, { drop: id }, () => ({
    state: relocate(state, world, id, WITH_PLAYER, state.here),
    event: { type: "dropped", item: id },
  }));
}

/** The command `use ITEM`, for an item that is carried or fixed here. It unlocks the exit that takes it, and a rule may do more. */
export function applyItem(state: State, item: string): Step {
  if (state.story.status !== "playing") return gameOver(state);
  const world = worldOf(state.map);
  const id = itemCalled(world, state.carried, item, pileAt(state, state.here, world));
  const carried = id !== undefined && holds(state.carried, id);
  if (id === undefined || !(carried || world.fixed.has(id))) return notCarried(state);
  return takeTurn(state, world, { use: id }, (ruled) => {
    const ways = carried ? lockedWays(state, id) : [];
    if (ways.length > 1) return refuse(state, "which-exit", whichExit(ways));
    if (ways[0]) return unlocking(state, world, ways[0], id);
    return ruled ? { state } : refuse(state, "no-effect", `You can't use the ${nameOf(world, id)} here.`);
  });
}

/** Looking is free, so this is an action only where a rule answers it. Otherwise the refusal is the description. */
export function examine(state: State, thing: string): Step {
  if (state.story.status !== "playing") return gameOver(state);
  const world = worldOf(state.map);
  const word = fold(thing);
  const addressed = world.people.has(thing) && isPresent(state, world, thing);
  const item = addressed ? undefined : itemCalled(world, state.carried, thing, pileAt(state, state.here, world));
  const id = item ?? personCalled(state, world, word);
  if (id === undefined) return notHere(state);
  const { description } = (item === undefined ? world.people : world.items).get(id) ?? {};
  const plain = description || `You see nothing special about ${item === undefined ? "" : "the "}${nameOf(world, id)}.`;
  return takeTurn(state, world, { examine: id }, (ruled) => (ruled ? { state } : refuse(state, "no-effect", plain)));
}
