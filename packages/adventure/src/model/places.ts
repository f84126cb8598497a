// The one tree of places: rooms and the player hold items, and some items hold more.
import type { Direction } from "@kit/mapfile";
import { holds, isShort, type Pile } from "./pile.js";
import { isSet, pileAt, placeOfPerson, type State } from "./state.js";
import { exitIndex, NOWHERE, WITH_PLAYER, type World } from "./world.js";

/** Some items, and the place that they would be taken from. Fixtures are in no place. */
export interface Spot {
  readonly place: number;
  readonly pile: Pile;
  /** Whether it is on the player, however deep. */
  readonly carried: boolean;
  /** Whether it is in or on something that can be carried. */
  readonly packed?: boolean;
}

/** Those of a pile's items that are among some keys. A hoard is never gone through. */
function among(pile: Pile, keys: ReadonlyMap<string, unknown>): readonly string[] {
  return isShort(pile) ? pile.filter((item) => keys.has(item)) : [...keys.keys()].filter((item) => holds(pile, item));
}

export function isShut(state: State, world: World, item: string): boolean {
  const { openable, supporter } = world.items.get(item) ?? {};
  return openable === true && !supporter && !isSet(state, world, item, "open");
}

/** All that is around the player and not shut away, light or no light: what is carried, then the room, then the rest. */
export function spotsAround(state: State, world: World): Spot[] {
  const spots: Spot[] = [
    { place: WITH_PLAYER, pile: state.carried, carried: true },
    { place: state.here, pile: pileAt(state, state.here, world), carried: false },
  ];
  const fixtures = world.fixtures.size > 0 ? world.fixtures.get(state.here) : undefined;
  if (fixtures) spots.push({ place: NOWHERE, pile: fixtures, carried: false });
  if (world.holders.size === 0) return spots;
  for (const { pile, carried, packed } of spots) {
    for (const holder of among(pile, world.holders)) {
      const place = world.holders.get(holder) ?? NOWHERE;
      if (isShut(state, world, holder)) continue;
      spots.push({ place, pile: pileAt(state, place, world), carried, packed: packed || !world.fixed.has(holder) });
    }
  }
  return spots;
}

export function isAround(state: State, world: World, id: string): boolean {
  if (!world.people.has(id)) return spotsAround(state, world).some(({ pile }) => holds(pile, id));
  const place = placeOfPerson(state, world, id);
  return place === WITH_PLAYER || place === state.here;
}

export function hasLight(state: State, world: World): boolean {
  const shines = (item: string): boolean => !world.lights.get(item)?.switchable || isSet(state, world, item, "on");
  return spotsAround(state, world).some(({ pile }) => among(pile, world.lights).some(shines));
}

/** Whether a place is an item's own, or lies somewhere inside it. */
export function encloses(state: State, world: World, item: string, place: number): boolean {
  const places = [world.holders.get(item)];
  for (const inner of places) {
    if (inner === place) return true;
    if (inner !== undefined)
      for (const holder of among(pileAt(state, inner, world), world.holders)) places.push(world.holders.get(holder));
  }
  return false;
}

export const doorOf = (world: World, room: number, direction: Direction): string | undefined =>
  world.doors.size > 0 ? world.doors.get(exitIndex(room, direction)) : undefined;

/** The door of an exit, if it has one that is closed. */
export function closedDoor(state: State, world: World, room: number, direction: Direction): string | undefined {
  const door = doorOf(world, room, direction);
  return door !== undefined && !isSet(state, world, door, "open") ? door : undefined;
}
