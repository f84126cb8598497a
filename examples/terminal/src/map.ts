// `kit map`: tools for authors.
import { existsSync, realpathSync } from "node:fs";
import { extname } from "node:path";
import { type Analysis, analyseMap, describeVerdict, findUnused } from "@kit/adventure/solver";
import type { Problem } from "@kit/core";
import {
  defaultMessages,
  formatMap,
  type GameMap,
  locateProblems,
  type MapFormat,
  mapToImage,
  maxMapBytes,
  type ParsedMap,
  worldJsonSchema,
} from "@kit/mapfile";
import { parseAnyMap } from "@kit/mapfile/trizbort";
import { type Command, type Flags, FORCE_FLAG } from "./flags.js";
import { Failure, FileFailure, orFail, problemLines, type Result } from "./io/failure.js";
import { readUpTo } from "./io/files.js";
import { say, sayJson, warn } from "./io/output.js";
import { withProgress } from "./io/progress.js";
import { type Kind, MAP, PICTURE, writeSafely } from "./io/write.js";

const FORMATS: ReadonlyMap<string, MapFormat> = new Map([
  [".yaml", "yaml"],
  [".yml", "yaml"],
  [".json", "json"],
  [".txt", "list"],
  [".csv", "list"],
]);
const BUDGET_FLAG = {
  "max-nodes": { value: "N", about: "how many positions the search may look at (default 300000)" },
};

/** A map, and the file's content, in which later findings are located. */
interface MapFile extends ParsedMap {
  readonly bytes: Uint8Array;
}

export function readMap(file: string): Result<MapFile> {
  try {
    const bytes = readUpTo(file, maxMapBytes);
    const read = withProgress("Reading the map", () => parseAnyMap(bytes));
    return read._tag === "Left" ? read : { _tag: "Right", right: { ...read.right, bytes } };
  } catch (error) {
    if (!(error instanceof FileFailure)) throw error;
    return { _tag: "Left", left: [{ code: "unreadable", message: error.reason }] };
  }
}

function fileOf({ operands: [file] }: Flags): string {
  if (file === undefined) throw new Failure('Name the map file. Try "kit map --help".');
  return file;
}

const warningLines = (warnings: readonly Problem[], file: string): string[] =>
  problemLines(
    warnings.map((warning) => ({ ...warning, message: `warning: ${warning.message}` })),
    file,
  );

function analyse(map: GameMap, flags: Flags): Analysis {
  const maxNodes = flags.whole("max-nodes", 0, Number.MAX_SAFE_INTEGER);
  return withProgress("Searching", (report) => analyseMap(map, { maxNodes, onProgress: (spent) => report(spent, 1) }));
}

function verdictLines({ verdict, walkthrough, stuckAfter, reason }: Analysis, file: string): string[] {
  const commands = (heading: string, list: readonly string[] | undefined): string[] =>
    list ? [heading, ...list.map((command) => `   ${command}`)] : [];
  const tried = walkthrough
    ? "It found a win, but could not try every way to get stuck."
    : "It found no win, and no proof that there is none.";
  const advice =
    verdict === "unknown"
      ? ` ${tried} Raise the budget with --max-nodes N, from its default of 300000.`
      : reason
        ? ` ${reason}`
        : "";
  return [
    `${file}: ${verdict}: ${describeVerdict(verdict)}${advice}`,
    ...commands("To win:", walkthrough),
    ...commands("To get stuck:", stuckAfter),
  ];
}

/** The reader has already named the rooms that no exit leads to. */
function withUnused({ map, warnings, bytes }: MapFile): readonly Problem[] {
  const isKnown = ({ code, path }: Problem): boolean =>
    warnings.some((known) =>
      code === "closed-room" ? known.code === "unreachable-room" : known.code === "hidden-rule" && known.path === path,
    );
  const unused = withProgress("Searching", () => findUnused(map)).filter((warning) => !isKnown(warning));
  return [...warnings, ...locateProblems(bytes, unused)];
}

function check(flags: Flags): void {
  const file = fileOf(flags);
  const read = readMap(file);
  const [errors, warnings] = read._tag === "Left" ? [read.left, []] : [[], withUnused(read.right)];
  const analysis = read._tag === "Right" ? analyse(read.right.map, flags) : undefined;
  const flawed =
    warnings.some(({ code }) => code !== "skipped-line") ||
    (analysis?.verdict !== "sound" && analysis?.verdict !== "no-goal");
  if (errors.length > 0 || (flags.has("strict") && flawed)) process.exitCode = 1;
  if (flags.has("json")) sayJson({ file, errors, warnings, verdict: null, ...analysis });
  else
    say(
      [
        ...problemLines(errors, file),
        ...warningLines(warnings, file),
        ...(analysis ? verdictLines(analysis, file) : []),
      ].join("\n"),
    );
}

function solve(flags: Flags): void {
  const file = fileOf(flags);
  const analysis = analyse(orFail(readMap(file), file).map, flags);
  if (!analysis.walkthrough) throw new Failure(verdictLines(analysis, file).join("\n"));
  for (const command of analysis.walkthrough) say(command);
}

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
  check: {
    usage: `Usage: kit map check FILE [flags]

Prints a map's problems as "file:line: message", then whether it can be won and whether a player can get stuck.
The exit status is 1 when there are errors.`,
    flags: {
      json: { about: "print one JSON object, for tools" },
      strict: { about: "also fail on warnings (skipped lines aside), and on any verdict but sound or no-goal" },
      ...BUDGET_FLAG,
    },
    operands: 1,
    run: check,
  },
  solve: {
    usage: "Usage: kit map solve FILE [flags]\n\nPrints a walkthrough, one command a line.",
    flags: {
      ...BUDGET_FLAG,
    },
    operands: 1,
    run: solve,
  },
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
