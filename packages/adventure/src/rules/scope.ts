// What is in view and in reach. Rules, commands, views and the solver all ask here.
import { fold } from "@kit/core/internal";
import type { Person } from "@kit/mapfile";
import { firstOf, holds, itemsOf } from "../model/pile.js";
import { isAround, type Spot, spotsAround } from "../model/places.js";
import type { State } from "../model/state.js";
import type { World } from "../model/world.js";
import { isDark } from "./conditions.js";

/** The items in view and in reach. What is carried comes first, and in the dark it is all that there is. */
export function scopeOf(state: State, world: World): readonly Spot[] {
  const spots = spotsAround(state, world);
  return isDark(state, world) ? spots.filter(({ carried }) => carried) : spots;
}

const isPresent = (state: State, world: World, person: string): boolean =>
  isAround(state, world, person) && !isDark(state, world);

export function peopleHere(state: State, world: World): readonly Person[] {
  return isDark(state, world) ? [] : (state.map.people?.filter(({ id }) => isAround(state, world, id)) ?? []);
}

export function inScope(state: State, world: World, id: string): boolean {
  return world.people.has(id) ? isPresent(state, world, id) : scopeOf(state, world).some(({ pile }) => holds(pile, id));
}

/** The ids of all that is in reach, once for each copy: items, then people. */
export function thingsInScope(state: State, world: World): string[] {
  const items = scopeOf(state, world).flatMap(({ pile }) => itemsOf(pile));
  return items.concat(peopleHere(state, world).map(({ id }) => id));
}

export interface Found {
  readonly id: string;
  readonly place: number;
}

/** The item that a word means in any letter case, from the first spot that has it. Ids come before names, and those before aliases. */
export function itemCalled({ itemWords }: World, spots: readonly Spot[], name: string): Found | undefined {
  // Looking a word up among very many is slow, and an exact id needs no lookup unless another is spelt like it.
  if (itemWords.distinct) for (const { place, pile } of spots) if (holds(pile, name)) return { id: name, place };
  const word = fold(name);
  for (const words of [itemWords.ids, itemWords.names, itemWords.aliases]) {
    for (const { place, pile } of spots) {
      const id = firstOf(pile, words.get(word));
      if (id !== undefined) return { id, place };
    }
  }
  return undefined;
}

/** The person present that an id, a name or an alias means. */
export function personCalled(state: State, world: World, name: string): string | undefined {
  if (world.people.has(name) && isPresent(state, world, name)) return name;
  const { ids, names, aliases } = world.personWords;
  return [ids, names, aliases]
    .flatMap((words) => words.get(fold(name)) ?? [])
    .find((id) => isPresent(state, world, id));
}

export function thingCalled(state: State, world: World, name: string): string | undefined {
  if (world.people.has(name) && isPresent(state, world, name)) return name;
  return itemCalled(world, scopeOf(state, world), name)?.id ?? personCalled(state, world, name);
}
