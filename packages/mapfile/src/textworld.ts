/** @module @kit/mapfile/textworld */

import type { Problems } from "@kit/core";
import { fail } from "@kit/core/internal";
import { type Either, flatMap } from "fp-ts/lib/Either.js";
import { readMapText } from "./limits.js";
import type { ParsedMap } from "./map.js";
import { formatOf } from "./sniff.js";
import { readTextWorld } from "./textworld/read.js";

/** Reads a TextWorld game's JSON as a plain world. A fact or a rule that cannot be kept is a warning. */
export function importTextWorld(input: string | Uint8Array): Either<Problems, ParsedMap> {
  const message = 'This is not a TextWorld game: that is JSON with the fields "world", "infos" and "KB".';
  return flatMap(readMapText(input), (text) =>
    formatOf(text) === "textworld" ? readTextWorld(text) : fail("wrong-format", message, { line: 1 }),
  );
}
