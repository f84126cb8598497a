import type { Status } from "@kit/core";
import { type Dict, eachSlot, lookup, type Slots, slotAt, withEntry, withSlot } from "@kit/core/internal";
import type { Direction, Exit, GameMap, Room } from "@kit/mapfile";
import type { Switch } from "@kit/mapfile/internal";
import type { Rule } from "./compile.js";
import { itemsOf, type Pile, withItem, withoutItem } from "./pile.js";
import { requireState } from "./state-check.js";
import { NOWHERE, roomAt, switchKey, WITH_PLAYER, type World, worldOf } from "./world.js";

/** Decides what one `chance` or `wander` draws, from 0 to `bound - 1`. */
export type Rigged = (site: string, bound: number) => number;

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
  /** The switches that are not as they started, by `switchKey`. */
  readonly flipped: Dict<true>;
  /** The counters that are not as they started. */
  readonly counters: Dict<number>;
  /** In a world with luck, how many turns have passed. A search puts its own choice of luck here. */
  readonly luck: number | Rigged;
  /** The numbers of the standing, `turn` and `any` rules that may apply now, in order. It follows from the rest. */
  readonly awake: readonly number[];
}

/** The rooms and holders whose contents have changed. The latest to change stands apart, so that changing it again is cheap. */
export interface Piles {
  readonly room: number;
  readonly pile: Pile;
  readonly others: Slots<Pile>;
}

const ROOMS_PER_WORD = 30;

/** An adventure at one moment. Plain JSON. */
export interface State {
  /** The map as it was at the start. */
  readonly map: GameMap;
  /** @internal The index of the current room. */
  readonly here: number;
  /** @internal */
  readonly carried: Pile;
  /** @internal */
  readonly piles: Piles;
  /** @internal A bit for each room. */
  readonly seen: Slots<number>;
  /** @internal */
  readonly story: Story;
}

export function pileAt(state: State, place: number, world: World = worldOf(state.map)): Pile {
  if (place === WITH_PLAYER) return state.carried;
  if (place === NOWHERE) return [];
  const { room, pile, others } = state.piles;
  return place === room ? pile : (slotAt(others, world.piles.length, place) ?? world.piles[place] ?? []);
}

function withPile(piles: Piles, rooms: number, room: number, pile: Pile): Piles {
  const others =
    piles.room === room || piles.room === NOWHERE
      ? piles.others
      : withSlot(piles.others, rooms, piles.room, piles.pile);
  return { room, pile, others };
}

/** The room that the player is in, with what lies there now. */
export function currentRoom(state: State): Room {
  requireState(state);
  return { ...roomAt(state.map, state.here), contents: itemsOf(pileAt(state, state.here)) };
}

/** The ids of the items carried, the latest last. */
export function inventory(state: State): readonly string[] {
  requireState(state);
  return itemsOf(state.carried);
}

const wordsIn = (map: GameMap): number => Math.ceil(map.rooms.length / ROOMS_PER_WORD);
const wordOf = (room: number): number => (room / ROOMS_PER_WORD) | 0;
const bitOf = (room: number): number => 1 << (room % ROOMS_PER_WORD);

export function hasSeen(state: State, room: number): boolean {
  return ((slotAt(state.seen, wordsIn(state.map), wordOf(room)) ?? 0) & bitOf(room)) !== 0;
}

export function seenRooms(state: State): number[] {
  const rooms: number[] = [];
  eachSlot(state.seen, wordsIn(state.map), (bits, word) => {
    for (let room = word * ROOMS_PER_WORD; wordOf(room) === word; room++) if (bits & bitOf(room)) rooms.push(room);
  });
  return rooms;
}

export function enter(state: State, here: number): State {
  const { map, carried, piles, story } = state;
  const bits = slotAt(state.seen, wordsIn(map), wordOf(here)) ?? 0;
  const seen = bits & bitOf(here) ? state.seen : withSlot(state.seen, wordsIn(map), wordOf(here), bits | bitOf(here));
  return { map, here, carried, piles, seen, story };
}

export function withStory(state: State, change: Partial<Story>): State {
  const { map, here, carried, piles, seen } = state;
  return { map, here, carried, piles, seen, story: { ...state.story, ...change } };
}

/** Moves one copy of an item between two different places. */
export function relocate(state: State, world: World, item: string, from: number, to: number): State {
  const { map, here, seen } = state;
  let { carried, piles, story } = state;
  if (from === WITH_PLAYER) carried = withoutItem(carried, item);
  else if (from !== NOWHERE)
    piles = withPile(piles, world.piles.length, from, withoutItem(pileAt(state, from, world), item));
  if (to === WITH_PLAYER) carried = withItem(carried, item);
  else if (to !== NOWHERE) piles = withPile(piles, world.piles.length, to, withItem(pileAt(state, to, world), item));
  if (world.tracked.size > 0 && world.tracked.has(item)) story = { ...story, items: withEntry(story.items, item, to) };
  return { map, here, carried, piles, seen, story };
}

export function placeOfPerson(state: State, world: World, id: string): number {
  const room = world.people.get(id)?.room;
  return lookup(state.story.people, id) ?? (room === undefined ? undefined : world.roomIndex.get(room)) ?? NOWHERE;
}

export function lockId(room: number, direction: Direction, exit: Exit): string {
  return exit.door === undefined ? `${room} ${direction}` : `door ${exit.door}`;
}

export function isLocked(state: State, room: number, direction: Direction, exit: Exit): boolean {
  return exit.key !== undefined && !lookup(state.story.opened, lockId(room, direction, exit));
}

export const hasFired = (state: State, rule: Rule): boolean => lookup(state.story.fired, rule.key) === true;

export function isSet(state: State, world: World, item: string, which: Switch): boolean {
  const key = switchKey(item, which);
  return world.switches.has(key) !== (lookup(state.story.flipped, key) === true);
}

export function counterValue(state: State, world: World, counter: string): number {
  return lookup(state.story.counters, counter) ?? world.counters.get(counter)?.start ?? 0;
}
