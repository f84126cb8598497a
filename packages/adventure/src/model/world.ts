// A map with the indexes that make each step cheap. It is a cache: states hold only the map.
import { badArgument } from "@kit/core/internal";
import {
  type Direction,
  directions,
  exitsOf,
  type GameMap,
  type Item,
  type Person,
  type Room,
  type Thing,
} from "@kit/mapfile";
import { movedItems, sceneryOf } from "@kit/mapfile/internal";
import { type Answers, addTo, compileRule, fileAnswers, type Rule } from "./compile.js";
import { type Lexicon, lexicon } from "./lexicon.js";
import { type Pile, toPile } from "./pile.js";

/** Besides a room's index, an item or a person can be with the player, or out of the game. */
export const WITH_PLAYER = -1;
export const NOWHERE = -2;

export interface World {
  readonly map: GameMap;
  readonly roomIndex: ReadonlyMap<string, number>;
  /** The index of the room behind each exit, or `NOWHERE`: see `behind`. */
  readonly exits: Int32Array;
  readonly piles: readonly Pile[];
  /** By room, what belongs to it and lies in no pile. */
  readonly fixtures: ReadonlyMap<number, readonly string[]>;
  readonly fixed: ReadonlySet<string>;
  /** Scenery too. */
  readonly items: ReadonlyMap<string, Item>;
  readonly people: ReadonlyMap<string, Person>;
  readonly itemWords: Lexicon;
  readonly personWords: Lexicon;
  readonly rules: readonly Rule[];
  readonly answers: Answers;
  readonly standing: readonly Rule[];
  /** The items that an effect moves from wherever they are, with where they start. */
  readonly tracked: ReadonlyMap<string, number>;
  readonly messages: ReadonlyMap<string, string>;
  /** True when there are no locks, rules, people or verbs. */
  readonly plain: boolean;
}

function index(map: GameMap): World {
  const rules = (map.rules ?? []).map(compileRule);
  const items = new Map<string, Item>(map.items?.map((item) => [item.id, item]));
  const meet = (id: string): unknown => items.has(id) || items.set(id, { id, name: id });
  const tracked = new Map(rules.flatMap(({ effects }) => effects.flatMap(movedItems)).map((item) => [item, NOWHERE]));
  for (const item of tracked.keys()) meet(item);
  const roomIndex = new Map<string, number>();
  const fixtures = new Map<number, string[]>();
  map.rooms.forEach((room, i) => {
    roomIndex.set(room.id, i);
    for (const item of room.contents) if (meet(item) && tracked.has(item)) tracked.set(item, i);
    for (const thing of sceneryOf(room)) {
      const aliases = [...new Set([items.get(thing.id)?.aliases ?? [], thing.aliases ?? []].flat())];
      items.set(thing.id, { ...thing, aliases });
      addTo(fixtures, i, thing.id);
    }
  });
  const exits = new Int32Array(map.rooms.length * directions.length).fill(NOWHERE);
  const keys = new Set<string>();
  map.rooms.forEach((room, i) => {
    for (const [direction, { to, key }] of exitsOf(room)) {
      exits[i * directions.length + directions.indexOf(direction)] = roomIndex.get(to) ?? NOWHERE;
      if (key !== undefined) keys.add(key);
    }
  });
  return {
    map,
    roomIndex,
    exits,
    piles: map.rooms.map((room) => toPile(room.contents)),
    fixtures,
    fixed: new Set([...items.values()].filter((item) => item.fixed).map(({ id }) => id)),
    items,
    people: new Map(map.people?.map((person) => [person.id, person])),
    itemWords: lexicon(items.values(), keys),
    personWords: lexicon(map.people ?? []),
    rules,
    answers: fileAnswers(rules),
    standing: rules.filter(({ deeds }) => deeds.length === 0),
    tracked,
    messages: new Map(Object.entries(map.messages ?? {})),
    plain: keys.size === 0 && rules.length === 0 && !map.people?.length && !map.verbs?.length,
  };
}

/** Makes a function of a map that works its answer out once. */
export function perMap<Value>(make: (map: GameMap) => Value): (map: GameMap) => Value {
  const known = new WeakMap<GameMap, Value>();
  return (map) => {
    const found = known.get(map);
    if (found !== undefined) return found;
    if (!Array.isArray(map?.rooms)) badArgument("map", "a GameMap, such as orThrow(loadMap(text)) gives", map);
    const made = make(map);
    known.set(map, made);
    return made;
  };
}

export const worldOf: (map: GameMap) => World = /* @__PURE__ */ perMap(index);

export function roomAt(map: GameMap, index: number): Room {
  return map.rooms[index] ?? badArgument("state", "in a room of its map", index);
}

/** The index of the room that an exit leads to, if there is such an exit. */
export function behind(world: World, room: number, direction: Direction): number | undefined {
  const way = directions.indexOf(direction);
  const to = way === -1 ? NOWHERE : world.exits[room * directions.length + way];
  return to === NOWHERE ? undefined : to;
}

/** An item or a person. */
export function thingOf(world: World, id: string): Thing {
  return world.items.get(id) ?? world.people.get(id) ?? { id, name: id };
}

export const nameOf = (world: World, id: string): string => thingOf(world, id).name;
