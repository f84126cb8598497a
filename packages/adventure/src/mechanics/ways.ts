// The exits that are there now. One with conditions comes and goes, and its door with it.
import type { Direction } from "@kit/mapfile";
import { type Way, wayAmong } from "../story/exits.js";
import { passes } from "./conditions.js";
import type { Facts } from "./facts.js";

export const isThere = (facts: Facts, { test }: Way): boolean => test === undefined || facts.ask(passes, test);

export function waysFrom(facts: Facts, room: number): readonly Way[] {
  const ways = facts.story.ways[room] ?? [];
  return ways.some(({ test }) => test) ? ways.filter((way) => isThere(facts, way)) : ways;
}

export const waysHere = (facts: Facts): readonly Way[] => waysFrom(facts, facts.valueOf(facts.story.room));

export function wayHere(facts: Facts, direction: Direction): Way | undefined {
  const way = wayAmong(facts.story.ways[facts.valueOf(facts.story.room)], direction);
  return way && isThere(facts, way) ? way : undefined;
}

export function isHiddenDoor(facts: Facts, thing: string): boolean {
  const byRoom = facts.story.secretDoors.get(thing);
  const way = byRoom && facts.inThisRoom(byRoom);
  return way !== undefined && !isThere(facts, way);
}
