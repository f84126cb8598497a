// `kit map`: tools for authors.
import { existsSync, realpathSync } from "node:fs";
import { extname } from "node:path";
import { defaultMessages, formatMap, type GameMap, type MapFormat, mapToImage, worldJsonSchema } from "@kit/mapfile";
import { type Command, type Flags, FORCE_FLAG } from "../flags.js";
import { Failure, orFail } from "../io/failure.js";
import { say, warn } from "../io/output.js";
import { withProgress } from "../io/progress.js";
import { type Kind, MAP, PICTURE, writeSafely } from "../io/write.js";
import { chartCommand } from "./chart.js";
import { checkCommand, solveCommand } from "./check.js";
import { fileOf, readMap, warningLines } from "./read.js";

const FORMATS: ReadonlyMap<string, MapFormat> = new Map([
  [".yaml", "yaml"],
  [".yml", "yaml"],
  [".json", "json"],
  [".txt", "list"],
  [".csv", "list"],
]);

const outputOf = (flags: Flags): string | undefined => flags.text("out") ?? flags.operands[1];

/** Makes a text from the map, and writes it to the file named, or else prints it. */
function produce(flags: Flags, kind: Kind, make: (map: GameMap, file: string) => string): void {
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

function convert(flags: Flags): void {
  const out = outputOf(flags);
  const format =
    flags.choice("to", ["list", "yaml", "json"]) ??
    (out === undefined ? "yaml" : FORMATS.get(extname(out).toLowerCase()));
  if (!format) throw new Failure(`The name ${out} does not say which format to write. Add --to list, yaml or json.`);
  produce(flags, MAP, (map, file) => orFail(formatMap(map, format), file));
}

export const mapCommands: Readonly<Record<string, Command>> = {
  check: checkCommand,
  solve: solveCommand,
  chart: chartCommand,
  convert: {
    usage: `Usage: kit map convert FILE [OUT] [flags]

Writes a map in another format, or says what that format cannot hold. Without OUT it prints it.`,
    flags: {
      to: { value: "FORMAT", about: "list, yaml or json (default: by OUT's extension, else yaml)" },
      out: { value: "FILE", about: "the same as OUT" },
      ...FORCE_FLAG,
    },
    operands: 2,
    run: convert,
  },
  draw: {
    usage: `Usage: kit map draw FILE [OUT]

Draws a map as SVG. Without OUT it prints it.`,
    flags: {
      out: { value: "FILE", about: "the same as OUT" },
      ...FORCE_FLAG,
    },
    operands: 2,
    run: (flags) => produce(flags, PICTURE, (map) => `${mapToImage(map)}\n`),
  },
  messages: {
    usage:
      "Usage: kit map messages\n\nPrints every message of the engine's as YAML, to reword or translate in a world file.",
    flags: {},
    operands: 0,
    run: () =>
      say(
        [
          "messages:",
          ...Object.entries(defaultMessages()).map(([key, text]) => `  ${key}: ${JSON.stringify(text)}`),
        ].join("\n"),
      ),
  },
  schema: {
    usage: "Usage: kit map schema\n\nPrints the JSON Schema of world files, for editors.",
    flags: {},
    operands: 0,
    run: () => say(JSON.stringify(worldJsonSchema(), null, 2)),
  },
};
