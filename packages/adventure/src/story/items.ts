// A story's items: what they are, and where they start.
import type { GameMap, Item } from "@kit/mapfile";
import {
  callsCode,
  copiesOf,
  movedItems,
  sceneryOf,
  startingInventory,
  type TaggedCondition,
} from "@kit/mapfile/language";
import { addTo, entryOf } from "../collections.js";
import type { Exits } from "./exits.js";
import { CARRIED, type Holder } from "./places.js";
import type { Rule } from "./rules.js";

export interface Items {
  /** Every item, and the scenery too. */
  readonly items: ReadonlyMap<string, Item>;
  readonly holders: ReadonlyMap<string, Holder>;
  /** The holder of each place that is no room. */
  readonly holderAt: ReadonlyMap<number, Holder>;
  /** What starts in each place. */
  readonly contents: readonly (readonly string[])[];
  /** The items whose place must be known: vehicles, those that an effect moves from wherever they are, and those that may be `gone`. */
  readonly moved: ReadonlySet<string>;
}

export function compileItems(map: GameMap, rules: readonly Rule[], conditions: readonly TaggedCondition[]): Items {
  const described = map.items ?? [];
  const holding = described.filter(({ container, supporter }) => container || supporter);
  const holders = holding.map(({ id }, nth) => ({ id, place: map.rooms.length + nth }));
  const contents = [...map.rooms, ...holding].map((place) => place.contents ?? []);
  const moved = new Set(rules.flatMap(({ effects }) => effects.flatMap(movedItems)));
  for (const condition of conditions) if (condition.kind === "gone") moved.add(condition.gone);
  for (const { id } of map.people ?? []) moved.delete(id);
  for (const { id, vehicle } of described) if (vehicle) moved.add(id);

  const items = new Map(described.map((item) => [item.id, item]));
  for (const ids of [moved, ...contents, startingInventory(map)])
    for (const id of ids) if (!items.has(id)) items.set(id, { id, name: id });
  for (const scenery of map.rooms.flatMap(sceneryOf)) {
    const aliases = new Set([...(items.get(scenery.id)?.aliases ?? []), ...(scenery.aliases ?? [])]);
    items.set(scenery.id, { ...scenery, aliases: [...aliases] });
  }
  // A program's function may move any item of which there is only one.
  if (callsCode(map.rules)) {
    const copies = copiesOf(map);
    for (const id of [...copies.keys(), ...described.map((item) => item.id)])
      if ((copies.get(id) ?? 0) <= 1) moved.add(id);
  }
  return {
    items,
    holders: new Map(holders.map((holder) => [holder.id, holder])),
    holderAt: new Map(holders.map((holder) => [holder.place, holder])),
    contents,
    moved,
  };
}

/** Calls `visit` for each copy of an item that starts in the game. */
export function eachStart(map: GameMap, { contents }: Items, visit: (item: string, place: number) => void): void {
  for (const [place, ids] of contents.entries()) for (const id of ids) visit(id, place);
  for (const id of startingInventory(map)) visit(id, CARRIED);
}

/** Scenery and doors belong to their rooms, and lie in no pile. */
export interface Fixtures {
  readonly fixturesIn: ReadonlyMap<number, readonly string[]>;
  /** For each fixture, its rooms. */
  readonly fixtureRooms: ReadonlyMap<string, ReadonlyMap<number, true>>;
}

export function compileFixtures(map: GameMap, { doorSides }: Exits): Fixtures {
  const fixturesIn = new Map<number, string[]>();
  const fixtureRooms = new Map<string, Map<number, true>>();
  const add = (id: string, room: number): void => {
    const rooms = entryOf(fixtureRooms, id, () => new Map());
    if (!rooms.has(room)) addTo(fixturesIn, room, id);
    rooms.set(room, true);
  };
  for (const [index, room] of map.rooms.entries()) for (const { id } of sceneryOf(room)) add(id, index);
  for (const [door, room] of doorSides) if (!map.rooms[room]?.contents.includes(door)) add(door, room);
  return { fixturesIn, fixtureRooms };
}
