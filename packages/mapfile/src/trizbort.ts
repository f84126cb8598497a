/** @module @kit/mapfile/trizbort */

import type { Problem, Problems } from "@kit/core";
import { fail, mapProblems, placer } from "@kit/core/internal";
import { bimap, type Either, flatMap } from "fp-ts/lib/Either.js";
import { readMapText } from "./limits.js";
import type { ParsedMap } from "./map.js";
import { readOwnFormat } from "./parse.js";
import { type FileKind, formatOf } from "./sniff.js";
import { readTextWorld } from "./textworld/read.js";
import { assemble } from "./trizbort/assemble.js";
import { readDesktop } from "./trizbort/desktop.js";
import { readWeb } from "./trizbort/web.js";
import { byLine } from "./warnings.js";

function readTrizbort(text: string, kind: FileKind): Either<Problems, ParsedMap> {
  const web = kind === "trizbort-web";
  const place = (problems: readonly Problem[]): ((problem: Problem) => Problem) =>
    placer(text, web ? problems.filter(({ path }) => path) : []);
  return bimap(
    (problems: Problems) => mapProblems(problems, place(problems)),
    ({ map, warnings }: ParsedMap) => ({ map, warnings: warnings.map(place(warnings)).sort(byLine) }),
  )(flatMap(web ? readWeb(text) : readDesktop(text), assemble));
}

function dispatch(input: string | Uint8Array, otherwise: typeof readOwnFormat): Either<Problems, ParsedMap> {
  return flatMap(readMapText(input), (text) => {
    const kind = formatOf(text);
    return kind === "trizbort-desktop" || kind === "trizbort-web" ? readTrizbort(text, kind) : otherwise(text, kind);
  });
}

/** Reads a map from Trizbort: the desktop program's XML or trizbort.io's JSON. What cannot be kept is a warning. */
export function importTrizbort(input: string | Uint8Array): Either<Problems, ParsedMap> {
  const message = "This is not a Trizbort map: neither <trizbort> XML nor trizbort.io JSON with its elements.";
  return dispatch(input, () => fail("wrong-format", message, { line: 1 }));
}

/** Reads whatever `parseMap`, `importTrizbort` or `importTextWorld` reads, for an app that opens any map file. */
export function parseAnyMap(input: string | Uint8Array): Either<Problems, ParsedMap> {
  return dispatch(input, (text, kind) => (kind === "textworld" ? readTextWorld(text) : readOwnFormat(text, kind)));
}
