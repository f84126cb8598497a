// A map with the indexes that make each step cheap. It is a cache: states hold only the map.
import { badArgument } from "@kit/core/internal";
import {
  type Counter,
  type Direction,
  directions,
  exitsOf,
  type GameMap,
  type Item,
  opposite,
  type Person,
  type Room,
  type Thing,
} from "@kit/mapfile";
import {
  ARRIVE,
  boundsOf,
  conditionsIn,
  movedItems,
  type Switch,
  sceneryOf,
  startingInventory,
} from "@kit/mapfile/internal";
import { type Answers, addTo, compileRule, factsRead, fileAnswers, type Rule, type Test, testOf } from "./compile.js";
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
  /** What starts in each place: the rooms, and then the containers and supporters. */
  readonly piles: readonly Pile[];
  /** The place of each container and supporter. */
  readonly holders: ReadonlyMap<string, number>;
  /** The item that bars an exit, by `exitIndex`. */
  readonly doors: ReadonlyMap<number, string>;
  /** The switches that start out set, by `switchKey`. */
  readonly switches: ReadonlySet<string>;
  readonly counters: ReadonlyMap<string, Required<Counter>>;
  /** The rooms that may be dark. */
  readonly darkness: ReadonlyMap<number, Test>;
  readonly lights: ReadonlyMap<string, Item>;
  readonly goal: Test;
  /** By room, what belongs to it and lies in no pile. */
  readonly fixtures: ReadonlyMap<number, readonly string[]>;
  readonly fixed: ReadonlySet<string>;
  /** Scenery too. */
  readonly items: ReadonlyMap<string, Item>;
  readonly people: ReadonlyMap<string, Person>;
  /** The items and scenery that a rule talks or gives to, as if they were people. */
  readonly addressed: ReadonlySet<string>;
  readonly itemWords: Lexicon;
  readonly personWords: Lexicon;
  readonly rules: readonly Rule[];
  readonly answers: Answers;
  /** The standing, `turn` and `any` rules, by each fact that may wake them. */
  readonly watchers: ReadonlyMap<string, readonly Rule[]>;
  /** Whether it has a `turn` or an `any` rule. */
  readonly timed: boolean;
  /** Whether a rule may refuse an arrival. */
  readonly guarded: boolean;
  /** Whether it has a `chance` or a `wander`. */
  readonly lucky: boolean;
  /** The items that an effect moves from wherever they are, with where they start. */
  readonly tracked: ReadonlyMap<string, number>;
  readonly messages: ReadonlyMap<string, string>;
  /** True when there are no locks, rules, people or verbs, and no item does anything. */
  readonly plain: boolean;
}

export const switchKey = (item: string, which: Switch): string => `${which} ${item}`;

export const exitIndex = (room: number, direction: Direction): number =>
  room * directions.length + directions.indexOf(direction);

export const hasProperty = (item: Item): boolean =>
  Boolean(item.container || item.supporter || item.openable || item.switchable || item.wearable || item.edible);

function startingSwitches({ items = [], wearing = [] }: GameMap): Set<string> {
  const set = new Set(wearing.map((item) => switchKey(item, "worn")));
  for (const { id, open, key, locked = key !== undefined && !open, switchedOn } of items) {
    if (open) set.add(switchKey(id, "open"));
    if (locked) set.add(switchKey(id, "locked"));
    if (switchedOn) set.add(switchKey(id, "on"));
  }
  return set;
}

function watchersOf(rules: readonly Rule[]): Map<string, Rule[]> {
  const watchers = new Map<string, Rule[]>();
  for (const rule of rules) {
    const facts = rule.wakes ? [...rule.wakes.all, ...rule.wakes.none].flatMap((check) => factsRead(check) ?? []) : [];
    for (const fact of new Set(facts)) addTo(watchers, fact, rule);
  }
  return watchers;
}

function addressedBy(rules: readonly Rule[], items: ReadonlyMap<string, Item>): Set<string> {
  const addressed = new Set<string>();
  for (const { verb, thing, target } of rules.flatMap(({ deeds }) => deeds)) {
    const id = verb === "talk" ? thing : verb === "give" ? target : undefined;
    if (id !== undefined && items.has(id)) addressed.add(id);
  }
  return addressed;
}

function index(map: GameMap): World {
  const rules = (map.rules ?? []).map(compileRule);
  const items = new Map<string, Item>(map.items?.map((item) => [item.id, item]));
  const meet = (id: string): unknown => items.has(id) || items.set(id, { id, name: id });
  const tracked = new Map(rules.flatMap(({ effects }) => effects.flatMap(movedItems)).map((item) => [item, NOWHERE]));
  for (const item of tracked.keys()) meet(item);
  const roomIndex = new Map<string, number>();
  const fixtures = new Map<number, string[]>();
  const darkness = new Map<number, Test>();
  const holders = (map.items ?? []).filter(({ container, supporter }) => container || supporter);
  const starts = [...map.rooms, ...holders].map(({ contents = [] }) => contents);
  const settle = (contents: readonly string[], place: number): void => {
    for (const item of contents) if (meet(item) && tracked.has(item)) tracked.set(item, place);
  };
  starts.forEach(settle);
  settle(startingInventory(map), WITH_PLAYER);
  map.rooms.forEach((room, i) => {
    roomIndex.set(room.id, i);
    if (room.dark) darkness.set(i, testOf(room.dark === true ? {} : room.dark));
    for (const thing of sceneryOf(room)) {
      const aliases = [...new Set([items.get(thing.id)?.aliases ?? [], thing.aliases ?? []].flat())];
      items.set(thing.id, { ...thing, aliases });
      addTo(fixtures, i, thing.id);
    }
  });
  const exits = new Int32Array(map.rooms.length * directions.length).fill(NOWHERE);
  const keys = new Set<string>();
  const doors = new Map<number, string>();
  map.rooms.forEach((room, i) => {
    for (const [direction, { to, key, door }] of exitsOf(room)) {
      const beyond = roomIndex.get(to) ?? NOWHERE;
      exits[exitIndex(i, direction)] = beyond;
      if (key !== undefined) keys.add(key);
      if (door === undefined || !items.get(door)?.openable) continue;
      doors.set(exitIndex(i, direction), door);
      // One side may name a door for both.
      const back = map.rooms[beyond]?.exits[opposite(direction)];
      if (back?.to === room.id && back.door === undefined) doors.set(exitIndex(beyond, opposite(direction)), door);
      for (const side of [i, beyond])
        if (!fixtures.get(side)?.includes(door) && !starts[side]?.includes(door)) addTo(fixtures, side, door);
    }
  });
  return {
    map,
    roomIndex,
    exits,
    piles: starts.map(toPile),
    holders: new Map(holders.map(({ id }, nth) => [id, map.rooms.length + nth])),
    doors,
    switches: startingSwitches(map),
    counters: new Map(Object.entries(map.counters ?? {}).map(([name, counter]) => [name, boundsOf(counter)])),
    darkness,
    lights: new Map([...items].filter(([, { light }]) => light)),
    goal: testOf(map.goal ?? {}, "goal"),
    fixtures,
    fixed: new Set(
      [...items.values()]
        .filter((item) => item.fixed)
        .map(({ id }) => id)
        .concat([...doors.values()]),
    ),
    items,
    people: new Map(map.people?.map((person) => [person.id, person])),
    addressed: map.rulesVersion === 1 ? new Set() : addressedBy(rules, items),
    itemWords: lexicon(items.values(), keys),
    personWords: lexicon(map.people ?? []),
    rules,
    answers: fileAnswers(rules),
    guarded: rules.some(({ refuse, deeds }) => refuse !== undefined && deeds.some(({ verb }) => verb === ARRIVE)),
    watchers: watchersOf(rules),
    timed: rules.some(({ wakes, deeds }) => wakes && deeds.length > 0),
    lucky:
      rules.some(({ effects }) => effects.some(({ kind }) => kind === "wander")) ||
      [map.goal ?? {}, ...(map.rules ?? []), ...map.rooms.flatMap(({ details }) => details ?? [])]
        .flatMap(conditionsIn)
        .some(({ kind }) => kind === "chance"),
    tracked,
    messages: new Map(Object.entries(map.messages ?? {})),
    plain:
      keys.size === 0 &&
      rules.length === 0 &&
      !map.people?.length &&
      !map.verbs?.length &&
      !map.items?.some(hasProperty),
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

/** The container or supporter whose contents are at a place. */
export const holderAt = (world: World, place: number): string | undefined =>
  [...world.holders.keys()][place - world.map.rooms.length];
