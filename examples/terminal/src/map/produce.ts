// Making another file from a map.
import { existsSync, realpathSync } from "node:fs";
import type { GameMap } from "@kit/mapfile";
import type { Flags } from "../flags.js";
import { Failure, orFail } from "../io/failure.js";
import { say, warn } from "../io/output.js";
import { withProgress } from "../io/progress.js";
import { type Kind, writeSafely } from "../io/write.js";
import { fileOf, readMap, warningLines } from "./read.js";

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
  if (out === undefined) say(text.trimEnd());
  else {
    writeSafely(out, text, kind, flags.has("force"));
    warn(`Wrote ${out}.`);
  }
}
