// The stories that the solver is timed on.

import { readFileSync } from "node:fs";
import { fileURLToPath } from "node:url";
import { orThrow } from "@kit/core";
import { checkMap, type Direction, type Exit, type GameMap, opposite } from "@kit/mapfile";
import { parseAnyMap } from "@kit/mapfile/trizbort";
import { corpusMaps } from "./corpus.js";
import { randomInts } from "./inputs.js";

const read = (file: URL | string): GameMap => orThrow(parseAnyMap(readFileSync(file))).map;

export const caseFile = (name: string): string =>
  fileURLToPath(new URL(`../../packages/adventure/test/cases/${name}`, import.meta.url));

export const story = (name: string): GameMap => read(caseFile(`${name}.yaml`));

/** Rooms in a row, each with a gem and a flag that make no difference. */
export function corridor(length: number): GameMap {
  const numbers = [...Array(length).keys()];
  const rooms = numbers.map((i) => ({
    name: `Room ${i}`,
    contents: [`gem ${i}`],
    exits: { ...(i < length - 1 && { east: `Room ${i + 1}` }), ...(i > 0 && { west: `Room ${i - 1}` }) },
  }));
  const rules = numbers.flatMap((i) => [
    { when: { verb: "jump" }, in: `Room ${i}`, do: [{ set: `f${i}` }] },
    { when: { examine: `gem ${i}` }, if: [{ flag: `f${i}` }], say: "It glows." },
  ]);
  return orThrow(checkMap({ rooms, rules, goal: { room: `Room ${length - 1}` } }));
}

export const textWorldGames = (): GameMap[] => corpusMaps("textworld", ".json").map(read);

/** With an empty dark room off the first, where a dropped thing is lost. */
export function withDarkCloset(map: GameMap): GameMap {
  const rooms = map.rooms.map((room) =>
    room.id === map.start ? { ...room, exits: { ...room.exits, in: { to: "closet" } } } : room,
  );
  return {
    ...map,
    rooms: [...rooms, { id: "closet", name: "closet", dark: true, contents: [], exits: { out: { to: map.start } } }],
  };
}

/**
 * 200 rooms: a corridor of 100, with a side room off each. 20 side rooms are locked, and every key lies in the first ten
 * rooms; four of the locks share two kinds of key that are used up. Five exits go one way, and there are 100 other items.
 */
export function manyLocks(kind: "shortcuts" | "doors" | "slides"): GameMap {
  const rooms = Array.from({ length: 200 }, (_, i) => ({
    name: `R${i}`,
    exits: {} as Partial<Record<Direction, Exit>>,
    contents: i % 2 ? [`junk ${i}`] : [],
  }));
  const link = (from: number, direction: Direction, to: number, lock: Partial<Exit> = {}): unknown =>
    Object.assign(rooms[from]?.exits ?? {}, { [direction]: { to: `R${to}`, ...lock } });
  const join = (from: number, direction: Direction, to: number, lock: Partial<Exit> = {}): unknown => [
    link(from, direction, to, lock),
    link(to, opposite(direction), from, lock.door ? lock : {}),
  ];
  const homes = randomInts("keys", 20, 10);
  for (let i = 0; i < 100; i++) {
    const lock = i % 5 === 4 ? (i - 4) / 5 : undefined;
    const key = lock === undefined ? undefined : lock < 4 ? `token ${lock % 2}` : `key ${lock}`;
    if (key) rooms[homes[lock ?? 0] ?? 0]?.contents.push(key);
    join(
      i,
      "east",
      100 + i,
      key ? { key, consumesKey: key.startsWith("token"), ...(kind === "doors" && { door: `door ${i}` }) } : {},
    );
    if (i > 0) (kind === "slides" && i % 18 === 0 ? link : join)(i - 1, "north", i);
    if (i > 0 && i % 18 === 0 && kind !== "slides") link(i, "down", i - 15);
  }
  return orThrow(checkMap({ rooms, goal: { room: "R199" } }));
}

/** 200 levers in a row, each of which needs the one before. */
export function linear(): GameMap {
  const steps = [...Array(200).keys()];
  const rooms = steps.map((i) => ({
    name: `R${i}`,
    contents: [`tool ${i}`],
    exits: { north: `R${Math.min(i + 1, 199)}`, south: `R${Math.max(i - 1, 0)}` },
  }));
  const rules = steps.map((i) => ({
    when: { use: `tool ${i}` },
    in: `R${Math.min(i + 1, 199)}`,
    if: i > 0 ? [{ flag: `f${i - 1}` }] : [],
    do: [{ set: `f${i}` }],
  }));
  return orThrow(checkMap({ rooms, rules, goal: { if: [{ flag: "f199" }] } }));
}
