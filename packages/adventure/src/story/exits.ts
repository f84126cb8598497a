// A story's exits, each joined to its lock and its door.
import type { Exit } from "@kit/mapfile";
import { type Direction, exitsOf, type GameMap, type Item, opposite } from "@kit/mapfile";
import { addTo, entryOf } from "../collections.js";
import { type Test, testOf } from "./rules.js";
import type { Variable, Variables } from "./variables.js";

export interface Lock {
  readonly key: string;
  readonly consumesKey: boolean;
  /** The sides of a door share this. */
  readonly unlocked: Variable;
}

/** An exit, as it is played. */
export interface Way {
  readonly direction: Direction;
  readonly to: number;
  readonly lock: Lock | undefined;
  /** The openable item that bars it while closed. */
  door: string | undefined;
  readonly exit: Exit;
  /** It is there only while this holds. */
  readonly test: Test | undefined;
  /** If its direction has a list of exits, all of those. At most one is there. */
  choices: readonly Way[] | undefined;
}

export interface Exits {
  /** For each room, in the order in which they are shown. */
  readonly ways: readonly (readonly Way[])[];
  /** By key and then by room, the ways that the key unlocks. */
  readonly waysByKey: ReadonlyMap<string, ReadonlyMap<number, readonly Way[]>>;
  /** Each door, with a room from which it is seen. */
  readonly doorSides: readonly (readonly [door: string, room: number])[];
  /** By door and then by room, the ways through it that are not always there. */
  readonly secretDoors: ReadonlyMap<string, ReadonlyMap<number, readonly Way[]>>;
}

export function wayAmong(ways: readonly Way[] | undefined, direction: Direction): Way | undefined {
  for (const way of ways ?? []) if (way.direction === direction) return way;
  return undefined;
}

export function compileExits(
  map: GameMap,
  roomIndex: ReadonlyMap<string, number>,
  items: ReadonlyMap<string, Item>,
  variables: Variables,
): Exits {
  const sharedLocks = new Map<string, Variable>();
  const ways = map.rooms.map((from, room) =>
    exitsOf(from).flatMap(([direction, exit]): Way[] => {
      const { to: id, key, consumesKey = false, door } = exit;
      const to = roomIndex.get(id);
      if (to === undefined) return [];
      const newLock = (): Variable => variables.add({ type: "unlocked", room, direction });
      const unlocked = (): Variable => (door === undefined ? newLock() : entryOf(sharedLocks, door, newLock));
      const lock = key === undefined ? undefined : { key, consumesKey, unlocked: unlocked() };
      const test = exit.if || exit.unless ? testOf(exit) : undefined;
      return [{ direction, to, lock, door: undefined, exit, test, choices: undefined }];
    }),
  );

  const waysByKey = new Map<string, Map<number, Way[]>>();
  const doorSides: [string, number][] = [];
  for (const [room, own] of ways.entries()) {
    for (const way of own) {
      if (way.exit.otherwise) {
        const choices = own.filter(({ direction }) => direction === way.direction);
        for (const choice of choices) choice.choices = choices;
      }
      if (way.lock) {
        const byRoom = entryOf(waysByKey, way.lock.key, () => new Map());
        addTo(byRoom, room, way);
      }
      const { door } = way.exit;
      if (door === undefined || !items.get(door)?.openable) continue;
      way.door = door;
      doorSides.push([door, room], [door, way.to]);
      // One side may name a door for both.
      const back = ways[way.to]?.find(({ direction, to }) => direction === opposite(way.direction) && to === room);
      if (back && back.exit.door === undefined) back.door = door;
    }
  }

  const secretDoors = new Map<string, Map<number, Way[]>>();
  for (const [room, own] of ways.entries())
    for (const way of own)
      if ((way.test || way.choices) && way.door !== undefined)
        addTo(
          entryOf(secretDoors, way.door, () => new Map()),
          room,
          way,
        );
  return { ways, waysByKey, doorSides, secretDoors };
}
