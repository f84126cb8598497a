// The outer form of a save, which is the same for every game.
import { type Either, flatMap, mapLeft } from "fp-ts/lib/Either.js";
import * as v from "valibot";
import { badArgument } from "../argument.js";
import { MEBIBYTE, readText } from "../input/decode.js";
import { fail, mapProblems, type Problems } from "../input/problem.js";
import { check, whole } from "../input/shape.js";
import { parseJson, placer } from "../json/parse.js";
import { isRecord } from "../json/record.js";
import type { SavedPlay } from "./game.js";

export const FORMAT = "kit-save";
export const FORMAT_VERSION = 1;

/** The largest save that `loadTimeline` reads, in bytes. */
export const maxSaveBytes: number = 128 * MEBIBYTE;

export interface Envelope extends SavedPlay {
  readonly game: string;
  readonly gameVersion: number;
  /** Of the position at the cursor. */
  readonly digest?: string | undefined;
  /** The position at the cursor, for a game with `restore`. */
  readonly state?: unknown;
  /** The position that the actions start from, if that is not the start of the game. */
  readonly origin?: unknown;
}

function openEnvelope(raw: unknown): Either<Problems, Envelope> {
  if (!isRecord(raw) || raw.format !== FORMAT)
    return fail("not-a-save", "This is not a saved game.", { path: "format" });
  if (typeof raw.formatVersion === "number" && raw.formatVersion > FORMAT_VERSION) {
    const message = `This save is from a newer version: its format is ${raw.formatVersion}, and this program reads up to ${FORMAT_VERSION}.`;
    return fail("newer-version", message, { path: "formatVersion" });
  }
  const schema = v.object({
    formatVersion: whole(1),
    game: v.string("text"),
    gameVersion: whole(0),
    cursor: whole(0),
    digest: v.optional(v.string("text")),
    state: v.optional(v.unknown()),
    origin: v.optional(v.unknown()),
    setup: v.unknown(),
    actions: v.custom<readonly unknown[]>(Array.isArray, "a list"),
  });
  return check(schema, raw, "The save");
}

export function readSave<Value>(
  input: string | Uint8Array,
  use: (save: Envelope) => Either<Problems, Value>,
): Either<Problems, Value> {
  if (typeof input !== "string" && !ArrayBuffer.isView(input))
    badArgument("text", "a save's text or bytes, not yet parsed", input);
  return flatMap(readText(input, "save", maxSaveBytes), (text) =>
    flatMap(parseJson(text, "save"), (raw) =>
      mapLeft((problems: Problems) => mapProblems(problems, placer(text, problems)))(flatMap(openEnvelope(raw), use)),
    ),
  );
}
