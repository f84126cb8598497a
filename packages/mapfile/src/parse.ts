import type { Problems } from "@kit/core";
import { fail } from "@kit/core/internal";
import { type Either, flatMap } from "fp-ts/lib/Either.js";
import { readMapText } from "./limits.js";
import { readList } from "./list/read.js";
import type { ParsedMap } from "./map.js";
import { type FileKind, kindOf } from "./sniff.js";
import { readWorld } from "./world/read.js";

// The first bytes of a zip archive, which is what .xlsx and .ods files are.
const ZIP = "PK\x03\x04";

export function readOwnFormat(text: string, kind: FileKind): Either<Problems, ParsedMap> {
  if (text.startsWith(ZIP))
    return fail("wrong-format", "This is a workbook or an archive. Save the sheet as CSV.", { line: 1 });
  if (/^\s*\{\s*"format"\s*:\s*"kit-save"/.test(text))
    return fail("wrong-format", "This is a saved game, not a map. Load it as a save.", { line: 1 });
  if (kind === "list") return readList(text);
  if (kind === "world") return readWorld(text);
  return fail("wrong-format", 'This is a Trizbort map. Read it with importTrizbort, from "@kit/mapfile/trizbort".', {
    line: 1,
  });
}

/** Reads a room list or a world file (YAML or JSON), telling them apart by content. */
export function parseMap(input: string | Uint8Array): Either<Problems, ParsedMap> {
  return flatMap(readMapText(input), (text) => readOwnFormat(text, kindOf(text)));
}
