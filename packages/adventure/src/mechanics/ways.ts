// The exits that are there now. One with conditions comes and goes, and its door with it.

import type { Direction } from "@kit/mapfile";
import { type Way, wayAmong } from "../story/exits.js";
import { passes } from "./conditions.js";
import type { Facts } from "./facts.js";
import { travelsBy } from "./seats.js";

/** Whether a traveller goes as an exit's `by` asks. Default: the player. */
type Travels = (facts: Facts, by: string | undefined) => boolean;

const testHolds = (facts: Facts, { test }: Way): boolean => test === undefined || facts.ask(passes, test);

/** Of a list of exits, the first whose conditions hold and whose `by` suits. If none suits, the first whose conditions hold. */
function chosenAmong(facts: Facts, choices: readonly Way[], travels: Travels): Way | undefined {
  let unsuited: Way | undefined;
  for (const way of choices) {
    if (!testHolds(facts, way)) continue;
    if (travels(facts, way.exit.by)) return way;
    unsuited ??= way;
  }
  return unsuited;
}

export const isThere = (facts: Facts, way: Way): boolean =>
  way.choices ? chosenAmong(facts, way.choices, travelsBy) === way : testHolds(facts, way);

export function waysFrom(facts: Facts, room: number, travels: Travels = travelsBy): readonly Way[] {
  const ways = facts.story.ways[room] ?? [];
  if (!ways.some(({ test, choices }) => test || choices)) return ways;
  return ways.flatMap((way) => {
    if (!way.choices) return testHolds(facts, way) ? way : [];
    return (way === way.choices[0] && chosenAmong(facts, way.choices, travels)) || [];
  });
}

export const waysHere = (facts: Facts): readonly Way[] => waysFrom(facts, facts.valueOf(facts.story.room));

export function wayHere(facts: Facts, direction: Direction): Way | undefined {
  const way = wayAmong(facts.story.ways[facts.valueOf(facts.story.room)], direction);
  if (way?.choices) return chosenAmong(facts, way.choices, travelsBy);
  return way && testHolds(facts, way) ? way : undefined;
}

export function isHiddenDoor(facts: Facts, thing: string): boolean {
  const byRoom = facts.story.secretDoors.get(thing);
  const ways = byRoom && facts.inThisRoom(byRoom);
  return ways !== undefined && !ways.some((way) => isThere(facts, way));
}
