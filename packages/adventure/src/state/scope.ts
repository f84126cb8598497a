// Lists of what is in reach, and what a name means among it. `mechanics/reach.ts` decides what is in reach.
import { fold } from "@kit/core/internal";
import type { Person } from "@kit/mapfile";
import { isDark } from "../mechanics/conditions.js";
import { isOpenAround, isOpenOnPlayer } from "../mechanics/containers.js";
import { isInReach } from "../mechanics/reach.js";
import { isHiddenDoor } from "../mechanics/ways.js";
import { CARRIED, NOWHERE } from "../story/places.js";
import { firstOf, holds, itemsOf, type Pile } from "./pile.js";
import type { Scene } from "./scene.js";

/** Some items, and the place that they would be taken from. Fixtures are `NOWHERE`. */
export interface Spot {
  readonly place: number;
  readonly pile: Pile;
}

function insides(scene: Scene, isOpen: typeof isOpenAround): Spot[] {
  if (scene.story.holders.size === 0) return [];
  const open = scene.holdersNearby().filter(({ id }) => isOpen(scene, id));
  return open.map(({ place }) => ({ place, pile: scene.pileAt(place) }));
}

/** The room's scenery and doors. */
export function fixturesHere(scene: Scene): readonly string[] | undefined {
  const fixtures = scene.inThisRoom(scene.story.fixturesIn);
  return scene.story.secretDoors.size > 0 ? fixtures?.filter((id) => !isHiddenDoor(scene, id)) : fixtures;
}

/** What lies around the player and is not shut away, light or no light: the room's pile, its fixtures, then the insides of things. */
export function spotsAround(scene: Scene): Spot[] {
  const { here, story } = scene;
  const spots = [{ place: here, pile: scene.pileAt(here) }];
  const fixtures = fixturesHere(scene);
  if (fixtures) spots.push({ place: NOWHERE, pile: fixtures });
  return story.holders.size === 0 ? spots : spots.concat(insides(scene, isOpenAround));
}

export const inHand = (scene: Scene): Spot => ({ place: CARRIED, pile: scene.carried });

/** What is inside the things that the player carries. */
export const packedSpots = (scene: Scene): Spot[] => insides(scene, isOpenOnPlayer);

/** What is in reach, and not itself carried. */
export const lyingSpots = (scene: Scene): Spot[] => (isDark(scene) ? packedSpots(scene) : spotsAround(scene));

export const spotsInReach = (scene: Scene): Spot[] => [inHand(scene), ...lyingSpots(scene)];

export function itemsIn(spots: readonly Spot[]): string[] {
  const items: string[] = [];
  for (const { pile } of spots) for (const item of itemsOf(pile)) items.push(item);
  return items;
}

export const peopleHere = (scene: Scene): Person[] => scene.map.people?.filter(({ id }) => isInReach(scene, id)) ?? [];

/** The ids of all that is in reach, once for each copy: items, then people. */
export function thingsInReach(scene: Scene): string[] {
  const things = itemsIn(spotsInReach(scene));
  for (const { id } of peopleHere(scene)) things.push(id);
  return things;
}

/** The item that a word means in any letter case, from the first spot that has it. Ids come before names, and those before aliases. */
export function itemCalled({ story }: Scene, spots: readonly Spot[], name: string): string | undefined {
  const { ids, names, aliases, distinct } = story.itemWords;
  // Looking a word up among very many is slow, and an exact id needs no lookup unless another is spelt like it.
  if (distinct) for (const { pile } of spots) if (holds(pile, name)) return name;
  const word = fold(name);
  for (const words of [ids, names, aliases]) {
    for (const { pile } of spots) {
      const id = firstOf(pile, words.get(word));
      if (id !== undefined) return id;
    }
  }
  return undefined;
}

/** The person in reach that an id, a name or an alias means. */
export function personCalled(scene: Scene, name: string): string | undefined {
  const { people, personWords } = scene.story;
  if (people.has(name) && isInReach(scene, name)) return name;
  const { ids, names, aliases } = personWords;
  return [ids, names, aliases].flatMap((words) => words.get(fold(name)) ?? []).find((id) => isInReach(scene, id));
}

export function thingCalled(scene: Scene, name: string): string | undefined {
  if (scene.story.people.has(name) && isInReach(scene, name)) return name;
  return itemCalled(scene, spotsInReach(scene), name) ?? personCalled(scene, name);
}
