import type { Conditions } from "./language/conditions.js";
import { exitsOf, type GameMap } from "./map.js";

/** A part of a story that has conditions. */
export interface Conditional {
  readonly part: "rule" | "goal" | "dead end" | "darkness" | "exit" | "detail";
  readonly path: string;
  readonly conditions: Conditions;
}

export function conditionalsOf(map: GameMap): Conditional[] {
  const found: Conditional[] = [];
  const add = (part: Conditional["part"], conditions: Conditions | undefined, path: () => string): void => {
    if (conditions?.if || conditions?.unless) found.push({ part, path: path(), conditions });
  };
  for (const [i, room] of map.rooms.entries()) {
    if (typeof room.dark === "object") add("darkness", room.dark, () => `rooms[${i}].dark`);
    for (const [direction, exit] of exitsOf(room)) add("exit", exit, () => `rooms[${i}].exits.${direction}`);
  }
  for (const field of ["rooms", "items", "people"] as const)
    for (const [i, { details }] of (map[field] ?? []).entries())
      for (const [j, detail] of details?.entries() ?? []) add("detail", detail, () => `${field}[${i}].details[${j}]`);
  for (const [i, rule] of (map.rules ?? []).entries()) add("rule", rule, () => `rules[${i}]`);
  for (const [i, end] of (map.deadEnds ?? []).entries()) add("dead end", end, () => `deadEnds[${i}]`);
  add("goal", map.goal, () => "goal");
  return found;
}
