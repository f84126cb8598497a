// A map with the indexes that make each step cheap. It is a cache: states hold only the map.
import { badArgument, fold } from "@kit/core/internal";
import {
  type Direction,
  directions,
  type Effect,
  exitsOf,
  type GameMap,
  type Item,
  type Person,
  type Room,
  type Rule,
  type Thing,
  type Trigger,
} from "@kit/mapfile";
import { type Pile, toPile } from "./pile.js";

/** Besides a room's index, an item or a person can be with the player, or out of the game. */
export const WITH_PLAYER = -1;
export const NOWHERE = -2;

export interface NumberedRule extends Rule {
  readonly number: number;
}

/** Things by what a player may type, folded. Ids are apart, as they tell namesakes from each other. */
export interface Lexicon {
  readonly ids: ReadonlyMap<string, readonly string[]>;
  readonly names: ReadonlyMap<string, readonly string[]>;
  readonly aliases: ReadonlyMap<string, readonly string[]>;
  /** True when no two ids fold to one word. */
  readonly distinct: boolean;
}

export interface World {
  readonly map: GameMap;
  readonly roomIndex: ReadonlyMap<string, number>;
  /** The index of the room behind each exit, or `NOWHERE`: see `behind`. */
  readonly exits: Int32Array;
  readonly piles: readonly Pile[];
  readonly fixed: ReadonlySet<string>;
  readonly items: ReadonlyMap<string, Item>;
  readonly people: ReadonlyMap<string, Person>;
  readonly itemWords: Lexicon;
  readonly personWords: Lexicon;
  readonly rules: readonly NumberedRule[];
  /** The rules by `triggerKey`, then by the room that they are in (`undefined` for any). */
  readonly triggered: ReadonlyMap<string, ReadonlyMap<string | undefined, readonly NumberedRule[]>>;
  /** The items that an effect moves from wherever they are, with where they start. */
  readonly tracked: ReadonlyMap<string, number>;
  /** True when there are no locks, rules or people. */
  readonly plain: boolean;
}

export function triggerKey(when: Trigger | undefined): string {
  if (!when) return "standing";
  if ("move" in when) return `move\n${when.move}`;
  if ("pickup" in when) return `pickup\n${when.pickup}`;
  if ("drop" in when) return `drop\n${when.drop}`;
  if ("use" in when) return `use\n${when.use}`;
  if ("examine" in when) return `examine\n${when.examine}`;
  return "talk" in when ? `talk\n${when.talk}\n${fold(when.about ?? "")}` : `give\n${when.give}\n${when.to}`;
}

export function movedItem(effect: Effect): string | undefined {
  return "give" in effect
    ? effect.give
    : "remove" in effect
      ? effect.remove
      : "item" in effect
        ? effect.item
        : undefined;
}

export function addTo<Key, Value>(groups: Map<Key, Value[]>, key: Key, value: Value): void {
  const group = groups.get(key);
  if (group) group.push(value);
  else groups.set(key, [value]);
}

/** Where ids differ only in letter case, one of the `keys` comes before the others. */
function lexicon(things: Iterable<Thing>, keys: ReadonlySet<string> = new Set()): Lexicon {
  const keyWords = new Set([...keys].map(fold));
  const ids = new Map<string, string[]>();
  const names = new Map<string, string[]>();
  const aliases = new Map<string, string[]>();
  for (const thing of things) {
    addTo(keyWords.has(fold(thing.id)) && !keys.has(thing.id) ? names : ids, fold(thing.id), thing.id);
    if (thing.name !== thing.id) addTo(names, fold(thing.name), thing.id);
    for (const alias of thing.aliases ?? []) addTo(aliases, fold(alias), thing.id);
  }
  return { ids, names, aliases, distinct: [...ids.values()].every(({ length }) => length === 1) };
}

function index(map: GameMap): World {
  const rules = (map.rules ?? []).map((rule, number) => ({ ...rule, number }));
  const triggered = new Map<string, Map<string | undefined, NumberedRule[]>>();
  const tracked = new Map<string, number>();
  const items = new Map<string, Item>(map.items?.map((item) => [item.id, item]));
  const meet = (id: string): unknown => items.has(id) || items.set(id, { id, name: id });
  for (const rule of rules) {
    for (const item of rule.do?.map(movedItem) ?? []) if (item !== undefined && meet(item)) tracked.set(item, NOWHERE);
    const byRoom = triggered.get(triggerKey(rule.when)) ?? new Map<string | undefined, NumberedRule[]>();
    triggered.set(triggerKey(rule.when), byRoom);
    addTo(byRoom, rule.in, rule);
  }
  const roomIndex = new Map<string, number>();
  map.rooms.forEach((room, i) => {
    roomIndex.set(room.id, i);
    for (const item of room.contents) if (meet(item) && tracked.has(item)) tracked.set(item, i);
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
    fixed: new Set(map.items?.filter((item) => item.fixed).map(({ id }) => id)),
    piles: map.rooms.map((room) => toPile(room.contents)),
    items,
    people: new Map(map.people?.map((person) => [person.id, person])),
    itemWords: lexicon(items.values(), keys),
    personWords: lexicon(map.people ?? []),
    rules,
    triggered,
    tracked,
    plain: keys.size === 0 && rules.length === 0 && !map.people?.length,
  };
}

const worlds = new WeakMap<GameMap, World>();

export function worldOf(map: GameMap): World {
  const known = worlds.get(map);
  if (known) return known;
  if (!Array.isArray(map?.rooms)) badArgument("map", "a GameMap, such as orThrow(loadMap(text)) gives", map);
  const world = index(map);
  worlds.set(map, world);
  return world;
}

export function roomAt(map: GameMap, index: number): Room {
  return map.rooms[index] ?? badArgument("state", "in a room of its map", index);
}

/** The index of the room that an exit leads to, if there is such an exit. */
export function behind(world: World, room: number, direction: Direction): number | undefined {
  const way = directions.indexOf(direction);
  const to = way === -1 ? NOWHERE : world.exits[room * directions.length + way];
  return to === NOWHERE ? undefined : to;
}

/** The name that players see for an item or a person. */
export function nameOf(world: World, id: string): string {
  return (world.items.get(id) ?? world.people.get(id))?.name ?? id;
}
