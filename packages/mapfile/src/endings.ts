import type { GameMap } from "./map.js";

/** The names that a story gives to its endings: those of its rules, and then the goal's. Several rules may share one. */
export function endingsOf({ rules = [], goal = {} }: GameMap): readonly string[] {
  return [...new Set([...rules, goal].flatMap(({ ending }) => ending ?? []))];
}
