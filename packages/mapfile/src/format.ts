import type { Problems } from "@kit/core";
import { badArgument, fail, mapProblems, quote, sameJson } from "@kit/core/internal";
import { type Either, flatMap, left, right } from "fp-ts/lib/Either.js";
import { writeList } from "./list/write.js";
import type { GameMap } from "./map.js";
import { parseMap } from "./parse.js";
import { writeWorld } from "./world/write.js";

/** A format that maps can be written in. */
export type MapFormat = "list" | "yaml" | "json";

/** Reading the text back is the one sure way to catch every name that a format would change, such as a room called None. */
function verified(map: GameMap, text: string, format: MapFormat): Either<Problems, string> {
  const read = parseMap(text);
  const cannot = `This story cannot be written as ${format === "list" ? "a room list" : format.toUpperCase()}`;
  if (read._tag === "Left")
    return left(mapProblems(read.left, ({ message }) => ({ code: "cannot-hold", message: `${cannot}: ${message}` })));
  if (sameJson(read.right.map, map)) return right(text);
  const changed = map.rooms.find((room, i) => !sameJson(room, read.right.map.rooms[i]));
  return fail(
    "cannot-hold",
    `${cannot}: ${changed ? `the room ${quote(changed.id)}` : "a name or text in it"} would read back differently.`,
  );
}

/** Writes a map so that `parseMap` reads back the same one, or says what the format cannot hold. A room list drops positions. */
export function formatMap(map: GameMap, format: MapFormat): Either<Problems, string> {
  if (!["list", "yaml", "json"].includes(format)) badArgument("format", '"list", "yaml" or "json"', format);
  if (format !== "list") return verified(map, writeWorld(map, format), format);
  const listed = { ...map, rooms: map.rooms.map(({ position: _, ...room }) => room) };
  return flatMap(writeList(listed), (text) => verified(listed, text, format));
}
