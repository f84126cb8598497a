// Making another file from a map.
import { existsSync, realpathSync } from "node:fs";
import { extname } from "node:path";
import type { GameMap, MapFormat } from "@kit/mapfile";
import type { Flags } from "../flags.js";
import { Failure, orFail } from "../io/failure.js";
import { say, warn } from "../io/output.js";
import { withProgress } from "../io/progress.js";
import { type Kind, writeSafely } from "../io/write.js";
import { fileOf, readMap, warningLines } from "./read.js";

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

export const outputOf = (flags: Flags): string | undefined => flags.text("out") ?? flags.operands[1];

/** Makes a text from the map, and writes it to the file named, or else prints it. */
export function produce(flags: Flags, kind: Kind, make: (map: GameMap, file: string) => string): void {
  const file = fileOf(flags);
  const out = outputOf(flags);
  const { map, warnings } = orFail(readMap(file), file);
  if (out !== undefined && existsSync(out) && realpathSync(out) === realpathSync(file))
    throw new Failure(`${out} is the map itself. Write to another file.`);
  for (const line of warningLines(warnings, file)) warn(line);
  const text = withProgress("Writing", () => make(map, file));
  deliver(text, out, kind, flags);
}

export function deliver(text: string, out: string | undefined, kind: Kind, flags: Flags): void {
  if (out === undefined) say(text.trimEnd());
  else {
    writeSafely(out, text, kind, flags.has("force"));
    warn(`Wrote ${out}.`);
  }
}
