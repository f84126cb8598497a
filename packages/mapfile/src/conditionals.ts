import type { Conditions } from "./language/conditions.js";
import { exitPath, type GameMap, mapExits } from "./map.js";
import { expand } from "./shorthand/expand.js";
import { originOf } from "./shorthand/plain.js";

/** A part of a story that has conditions. */
export interface Conditional {
  readonly part: "rule" | "goal" | "dead end" | "darkness" | "exit" | "detail";
  readonly path: string;
  readonly conditions: Conditions;
}

/** Those of the story as it is expanded, each with the path of what its author wrote. */
export function conditionalsOf(story: GameMap): Conditional[] {
  const map = expand(story);
  const found: Conditional[] = [];
  const add = (part: Conditional["part"], conditions: Conditions | undefined, path: () => string): void => {
    if (conditions?.if || conditions?.unless) found.push({ part, path: path(), conditions });
  };
  for (const [i, room] of map.rooms.entries()) {
    if (typeof room.dark === "object") add("darkness", room.dark, () => `rooms[${i}].dark`);
    mapExits(room, (exit, direction, nth) => {
      add("exit", exit, () => exitPath(i, direction, nth));
      return exit;
    });
  }
  for (const field of ["rooms", "items", "people"] as const)
    for (const [i, { details }] of (map[field] ?? []).entries())
      for (const [j, detail] of details?.entries() ?? []) add("detail", detail, () => `${field}[${i}].details[${j}]`);
  for (const [i, rule] of (map.rules ?? []).entries()) add("rule", rule, () => originOf(rule, i).path);
  for (const [i, end] of (map.deadEnds ?? []).entries()) add("dead end", end, () => `deadEnds[${i}]`);
  add("goal", map.goal, () => "goal");
  return found;
}
