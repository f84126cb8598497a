import type { Problem, Problems } from "@kit/core";
import { quote, unlessProblems } from "@kit/core/internal";
import type { Either } from "fp-ts/lib/Either.js";
import { exitsOf, type GameMap } from "../map.js";
import { distinct } from "../warnings.js";
import { COLUMNS } from "./room.js";

const cell = (text: string): string => `"${text.replaceAll('"', '""')}"`;

function extras(value: object, known: readonly string[]): string[] {
  return Object.entries(value).flatMap(([field, held]) => (held === undefined || known.includes(field) ? [] : [field]));
}

export function writeList(map: GameMap): Either<Problems, string> {
  const problems: Problem[] = [];
  const lose = (what: string, path: string): void => {
    problems.push({ code: "cannot-hold", message: `A room list cannot hold ${what}.`, path });
  };
  for (const field of extras(map, ["start", "rooms"])) lose(`the story's ${field}`, field);
  if (map.start !== map.rooms[0]?.id) lose("a start that is not the first room", "start");
  const lines = map.rooms.map((room, index) => {
    const path = `rooms[${index}]`;
    const name = quote(room.id);
    if (room.id !== room.name) lose(`the id of ${name}, which is not its name`, `${path}.id`);
    for (const field of extras(room, ["id", "name", "exits", "contents"]))
      lose(`the ${field} of ${name}`, `${path}.${field}`);
    for (const [direction, exit] of exitsOf(room)) {
      if (!COLUMNS.includes(direction)) lose(`the exit ${direction} from ${name}`, `${path}.exits.${direction}`);
      else if (extras(exit, ["to"]).length > 0)
        lose(
          `the ${exit.key === undefined && exit.door === undefined ? "conditions" : "lock"} on the exit ${direction} from ${name}`,
          `${path}.exits.${direction}`,
        );
    }
    const neighbours = COLUMNS.map((direction) => room.exits[direction]).map((exit) => (exit ? cell(exit.to) : "None"));
    return `${[cell(room.name), ...neighbours, ...room.contents.map(cell)].join(",")}\n`;
  });
  return unlessProblems(distinct(problems), lines.join(""));
}
