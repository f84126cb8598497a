import type { Status } from "@kit/core";
import { type Dict, lookup, type Slots, slotAt, withEntry, withSlot } from "@kit/core/internal";
import type { Direction, Exit, GameMap, Person, Room } from "@kit/mapfile";
import { firstOf, itemsOf, type Pile, withItem, withoutItem } from "./pile.js";
import { NOWHERE, roomAt, WITH_PLAYER, type World, worldOf } from "./world.js";

/** What locks and rules have changed. It is apart from the rest because most steps leave it alone. */
export interface Story {
  readonly status: Status;
  readonly score: number;
  readonly flags: Dict<true>;
  /** By `lockId`. */
  readonly opened: Dict<true>;
  /** The rules that fire or score only once, and have, by their number. */
  readonly fired: Dict<true>;
  /** The people who have left their starting place. */
  readonly people: Dict<number>;
  /** The same for the world's `tracked` items. */
  readonly items: Dict<number>;
}

/** An adventure at one moment. Plain JSON. */
export interface State {
  /** The map as it was at the start. */
  readonly map: GameMap;
  /** @internal The index of the current room. */
  readonly here: number;
  /** @internal */
  readonly carried: Pile;
  /** @internal The rooms whose contents have changed. */
  readonly piles: Slots<Pile>;
  /** @internal */
  readonly seen: Slots<true>;
  /** @internal */
  readonly story: Story;
}

export function pileAt(state: State, place: number, world: World = worldOf(state.map)): Pile {
  if (place === WITH_PLAYER) return state.carried;
  return place === NOWHERE ? [] : (slotAt(state.piles, state.map.rooms.length, place) ?? world.piles[place] ?? []);
}

/** The room that the player is in, with what lies there now. */
export function currentRoom(state: State): Room {
  return { ...roomAt(state.map, state.here), contents: itemsOf(pileAt(state, state.here)) };
}

/** The ids of the items carried, the latest last. */
export function inventory(state: State): readonly string[] {
  return itemsOf(state.carried);
}

export function hasSeen(state: State, room: number): boolean {
  return slotAt(state.seen, state.map.rooms.length, room) !== null;
}

export function enter(state: State, here: number): State {
  const { map, carried, piles, story } = state;
  const seen = hasSeen(state, here) ? state.seen : withSlot(state.seen, map.rooms.length, here, true);
  return { map, here, carried, piles, seen, story };
}

export function withStory(state: State, change: Partial<Story>): State {
  return { ...state, story: { ...state.story, ...change } };
}

/** Moves one copy of an item between two different places. */
export function relocate(state: State, world: World, item: string, from: number, to: number): State {
  const { map, here, seen } = state;
  let { carried, piles, story } = state;
  if (from === WITH_PLAYER) carried = withoutItem(carried, item);
  else if (from !== NOWHERE)
    piles = withSlot(piles, map.rooms.length, from, withoutItem(pileAt(state, from, world), item));
  if (to === WITH_PLAYER) carried = withItem(carried, item);
  else if (to !== NOWHERE) piles = withSlot(piles, map.rooms.length, to, withItem(pileAt(state, to, world), item));
  if (world.tracked.size > 0 && world.tracked.has(item)) story = { ...story, items: withEntry(story.items, item, to) };
  return { map, here, carried, piles, seen, story };
}

/** The item in a pile that a folded id, name or alias means. */
export function itemCalled({ itemWords }: World, pile: Pile, word: string): string | undefined {
  return (
    firstOf(pile, itemWords.ids.get(word)) ??
    firstOf(pile, itemWords.names.get(word)) ??
    firstOf(pile, itemWords.aliases.get(word))
  );
}

export function placeOfPerson(state: State, world: World, id: string): number {
  const room = world.people.get(id)?.room;
  return lookup(state.story.people, id) ?? (room === undefined ? undefined : world.roomIndex.get(room)) ?? NOWHERE;
}

export function isPresent(state: State, world: World, id: string): boolean {
  const place = placeOfPerson(state, world, id);
  return place === WITH_PLAYER || place === state.here;
}

export function peopleHere(state: State, world: World): readonly Person[] {
  return state.map.people?.filter(({ id }) => isPresent(state, world, id)) ?? [];
}

/** The person present that a folded id, name or alias means. */
export function personCalled(state: State, world: World, word: string): string | undefined {
  const { ids, names, aliases } = world.personWords;
  return [ids, names, aliases].flatMap((words) => words.get(word) ?? []).find((id) => isPresent(state, world, id));
}

export function lockId(room: number, direction: Direction, exit: Exit): string {
  return exit.door === undefined ? `${room} ${direction}` : `door ${exit.door}`;
}

export function isLocked(state: State, room: number, direction: Direction, exit: Exit): boolean {
  return exit.key !== undefined && !lookup(state.story.opened, lockId(room, direction, exit));
}
