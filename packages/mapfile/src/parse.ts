import type { Problems } from "@kit/core";
import { fail } from "@kit/core/internal";
import { type Either, flatMap } from "fp-ts/lib/Either.js";
import { readMapText } from "./limits.js";
import { readList } from "./list/read.js";
import type { ParsedMap } from "./map.js";
import { type FileKind, formatOf, SNIFFED_LETTERS } from "./sniff.js";
import { readWorld } from "./world/read.js";

// Files that people give by mistake, by how they begin.
const NOT_MAPS: readonly (readonly [start: RegExp, message: string])[] = [
  [
    /^\s*<(?:!doctype html|html)[\s>]/i,
    "This is a web page, not a story. The workshop opens a page that kit has published.",
  ],
  [/^PK\p{Cc}\p{Cc}/u, "This is a workbook or an archive. Save the sheet as CSV."],
  [/^\s*\{\s*"format"\s*:\s*"kit-save"/, "This is a saved game, not a story. Load it as a save."],
  [
    /^(?:.PNG\n|ÿØÿ|GIF8[79]a|RIFF.{1,4}WEBP|BM.{1,4}\0|II\*\0|MM\0\*|%PDF-|\s*(?:<[?!][^>]*>\s*)*<svg[\s>])/s,
    "This is a picture, not a story.",
  ],
];

// Other tools' languages, by a line that each of their files has.
const OTHER_LANGUAGES: readonly (readonly [line: RegExp, name: string])[] = [
  [/^ *room +"[^"\n]*"[^,\n]*;/m, "an IFM map"],
  [/^[^,\n]+ is a room\./m, "Inform 7 source"],
  [/^:: +\S/m, "a Twine story"],
];

function readAnyList(text: string): Either<Problems, ParsedMap> {
  const list = readList(text);
  const other = list._tag === "Left" && OTHER_LANGUAGES.find(([line]) => line.test(text.slice(0, SNIFFED_LETTERS)));
  return other ? fail("wrong-format", `This is ${other[1]}, which kit does not read.`, { line: 1 }) : list;
}

export function readOwnFormat(text: string, kind: FileKind): Either<Problems, ParsedMap> {
  const mistake = NOT_MAPS.find(([start]) => start.test(text.slice(0, SNIFFED_LETTERS)));
  if (mistake) return fail("wrong-format", mistake[1], { line: 1 });
  if (kind === "binary") return fail("wrong-format", "This is a picture or other data, not a story.", { line: 1 });
  if (kind === "textworld")
    return fail(
      "wrong-format",
      'This is a TextWorld game. Read it with importTextWorld, from "@kit/mapfile/textworld".',
      { line: 1 },
    );
  if (kind === "list") return readAnyList(text);
  if (kind === "world") return readWorld(text);
  return fail("wrong-format", 'This is a Trizbort map. Read it with importTrizbort, from "@kit/mapfile/trizbort".', {
    line: 1,
  });
}

/** Reads a room list or a world file (YAML or JSON), telling them apart by content. */
export function parseMap(input: string | Uint8Array): Either<Problems, ParsedMap> {
  return flatMap(readMapText(input), (text) => readOwnFormat(text, formatOf(text)));
}
