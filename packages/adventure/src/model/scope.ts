// What is in view and in reach. Rules, commands, views and the solver all ask here.
import { fold } from "@kit/core/internal";
import type { Person } from "@kit/mapfile";
import { firstOf, holds, itemsOf, type Pile } from "./pile.js";
import { pileAt, placeOfPerson, type State } from "./state.js";
import { NOWHERE, WITH_PLAYER, type World } from "./world.js";

/** Some items, and the place that they would be taken from. Fixtures are in no place. */
export interface Spot {
  readonly place: number;
  readonly pile: Pile;
}

export interface Scope {
  /** What is carried comes first, then what lies in the room. */
  readonly spots: readonly Spot[];
}

export function scopeOf(state: State, world: World): Scope {
  const spots: Spot[] = [
    { place: WITH_PLAYER, pile: state.carried },
    { place: state.here, pile: pileAt(state, state.here, world) },
  ];
  const fixtures = world.fixtures.size > 0 ? world.fixtures.get(state.here) : undefined;
  if (fixtures) spots.push({ place: NOWHERE, pile: fixtures });
  return { spots };
}

export function isPresent(state: State, world: World, person: string): boolean {
  const place = placeOfPerson(state, world, person);
  return place === WITH_PLAYER || place === state.here;
}

export function peopleHere(state: State, world: World): readonly Person[] {
  return state.map.people?.filter(({ id }) => isPresent(state, world, id)) ?? [];
}

export function inScope(state: State, world: World, id: string, { spots }: Scope = scopeOf(state, world)): boolean {
  return world.people.has(id) ? isPresent(state, world, id) : spots.some(({ pile }) => holds(pile, id));
}

/** The ids of all that is in reach, once for each copy: items, then people. */
export function thingsInScope(state: State, world: World): string[] {
  const items = scopeOf(state, world).spots.flatMap(({ pile }) => itemsOf(pile));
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
  return itemCalled(world, scopeOf(state, world).spots, name)?.id ?? personCalled(state, world, name);
}
