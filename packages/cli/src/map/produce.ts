// Making another file from a map.

import { existsSync, realpathSync } from "node:fs";
import { extname } from "node:path";
import { printable } from "@kit/core";
import type { GameMap, MapFormat } from "@kit/mapfile";
import { type Commenter, hashComment, jsonComment, stamped } from "@kit/web/stamp";
import type { Flags } from "../flags.js";
import { Failure, orFail } from "../io/failure.js";
import { say, warn } from "../io/output.js";
import { withProgress } from "../io/progress.js";
import { type Kind, ownOutput, writeSafely } from "../io/write.js";
import { readMap, readPlayable, warningLines } from "./read.js";

const FORMATS: ReadonlyMap<string, MapFormat> = new Map([
  [".yaml", "yaml"],
  [".yml", "yaml"],
  [".json", "json"],
  [".txt", "list"],
  [".csv", "list"],
]);

export function formatOf(flags: Flags, out: string | undefined): MapFormat {
  const byName = out === undefined ? "yaml" : FORMATS.get(extname(out).toLowerCase());
  const format = flags.choice("to", ["list", "yaml", "json"]) ?? byName;
  if (!format) throw new Failure(`The name ${out} does not say which format to write. Add --to list, yaml or json.`);
  return format;
}

/** A room list has no comments that every reader skips. */
export const COMMENTERS: Readonly<Record<MapFormat, Commenter | undefined>> = {
  yaml: hashComment,
  json: jsonComment,
  list: undefined,
};

/** The file to write, which is named by `--out` or by the operand at this index. */
export function outputOf(flags: Flags, index = 1): string | undefined {
  const operand = flags.operands[index];
  if (operand !== undefined) flags.forbid(["out"], `as well as "${operand}". Name one file to write`);
  return flags.text("out") ?? operand;
}

/** How a file is stamped, and which files it may replace if not the usual ones. */
export interface Output {
  readonly comment?: Commenter | undefined;
  readonly replaces?: Kind;
  /** Whether the file plays the story. */
  readonly isPlayed?: boolean;
}

/** Makes a text from the map, and writes it to the file named, or else prints it. */
export function produce(flags: Flags, output: Output, make: (map: GameMap, file: string) => string): void {
  const { file } = flags;
  const out = outputOf(flags);
  const { map, warnings } = output.isPlayed ? readPlayable(file) : orFail(readMap(file), file);
  if (out !== undefined && existsSync(out) && realpathSync(out) === realpathSync(file))
    throw new Failure(`${out} is the story itself. Write to another file.`);
  for (const line of warningLines(warnings, file)) warn(line);
  const text = withProgress("Writing", () => make(map, file));
  deliver(text, out, output, flags);
}

export function deliver(text: string, out: string | undefined, { comment, replaces }: Output, flags: Flags): void {
  const contents = comment ? stamped(text, comment) : text;
  if (out !== undefined) {
    writeSafely(out, contents, replaces ?? ownOutput(contents), flags.has("force"));
    warn(`Wrote ${out}.`);
  } else if (printable(text) === text) say(contents.trimEnd());
  else throw new Failure("This story has control characters, which printing would change. Name a file to write.");
}
