import type { Problem, Problems } from "@kit/core";
import { fail, quote, unlessProblems } from "@kit/core/internal";
import { type Either, map } from "fp-ts/lib/Either.js";
import type { Direction } from "../direction.js";
import { MAX_ROOMS, overRoomLimit, tooManyRooms } from "../limits.js";
import { type Exit, exitsOf, type ParsedMap, type Room } from "../map.js";
import { type Names, namesOf } from "../names.js";
import { survey } from "../survey.js";
import { byLine, summed } from "../warnings.js";
import { createRoom, FIELDS } from "./room.js";
import { type Row, roomRows } from "./rows.js";

// Titles, headers and comments are lines too.
const OTHER_LINES = 100;

function rowProblem(row: Row, singleQuotes: boolean): Problem | undefined {
  const { cells, line } = row;
  const column = row.unclosed ?? (singleQuotes ? row.apostrophe : undefined);
  if (column !== undefined) {
    return { code: "unclosed-quote", message: `The quote in column ${column} is never closed.`, line, column };
  }
  if (cells.length < FIELDS) {
    const message = `Too few fields: ${quote(cells[0])} has ${cells.length}, and a room needs ${FIELDS}: its name, then north, east, south, west, up and down (None for no exit).`;
    return { code: "too-few-fields", message, line };
  }
  return cells[0] === "" ? { code: "missing-name", message: "This room has no name.", line } : undefined;
}

function linked(room: Room, line: number, names: Names, problems: Problem[]): Room {
  const exits: Partial<Record<Direction, Exit>> = {};
  for (const [direction, exit] of exitsOf(room)) {
    const to = names.find(exit.to);
    if (to !== undefined) exits[direction] = { to };
    else {
      const message = `The exit ${direction} from ${quote(room.name)} leads to ${quote(exit.to)}, but there is no such room.${names.hint(exit.to) || " Write None for no exit; every room needs all six neighbours before its items."}`;
      problems.push({ code: "unknown-room", message, line });
    }
  }
  return { ...room, exits };
}

export function readList(text: string): Either<Problems, ParsedMap> {
  if (overRoomLimit(text, /[^\s,;|"][^\n]*/g, OTHER_LINES)) return tooManyRooms();
  const { rows, skipped } = roomRows(text);
  if (rows.length > MAX_ROOMS) return tooManyRooms();
  const start = rows[0]?.cells[0];
  if (start === undefined) return fail("no-rooms", "This map has no rooms.", { line: 1 });

  // A faulty row still counts as a name, so that one mistake is one message.
  const names = namesOf(rows.map(({ cells }) => ({ id: cells[0] ?? "" })));
  const singleQuotes = rows.some((row) => row.singleQuoted);
  const lines = names.size < rows.length ? new Map<string, number>() : undefined;
  const problems: Problem[] = [];
  const rooms: Room[] = [];
  for (const row of rows) {
    const { cells, line } = row;
    const name = cells[0] ?? "";
    const earlier = lines?.get(name);
    if (earlier === undefined) lines?.set(name, line);
    else if (name !== "") {
      problems.push({
        code: "duplicate-room",
        message: `The room ${quote(name)} is defined twice: first on line ${earlier}.`,
        line,
      });
    }
    const problem = rowProblem(row, singleQuotes);
    if (problem) problems.push(problem);
    else rooms.push(linked(createRoom(cells), line, names, problems));
  }
  return map((read: ParsedMap["map"]) => ({
    map: read,
    warnings: summed(skipped.concat(survey(read, (index) => ({ line: rows[index]?.line })))).sort(byLine),
  }))(unlessProblems(problems, { start, rooms }));
}
