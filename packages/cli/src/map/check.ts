// `kit map check` and `kit map solve`.

import {
  type AnalyseOptions,
  type Analysis,
  analyseMap,
  findUnused,
  type Trap,
  type WalkthroughFailure,
} from "@kit/adventure/solver";
import { parseCommands } from "@kit/adventure/testing";
import { formatProblem, type Problem } from "@kit/core";
import { locateProblems } from "@kit/mapfile";
import type { Command, Flags } from "../flags.js";
import { Failure, orFail, problemLines } from "../io/failure.js";
import { readCommands } from "../io/files.js";
import { say, sayJson } from "../io/output.js";
import { clearProgress } from "../io/progress.js";
import { BUDGET_FLAG, searching, untilWon } from "./budget.js";
import { ENDING_FLAG, endingOf } from "./ending.js";
import { type MapFile, readMap, warningLines } from "./read.js";
import { type PlacedTrap, paragraphsOf, trapLines, verdictLine, winLine } from "./report.js";

function placed(traps: readonly Trap[], bytes: Uint8Array): PlacedTrap[] {
  const unplaced = traps.flatMap(({ paths }) => paths).map((path) => ({ code: "trap", message: "", path }));
  const lineAt = new Map(locateProblems(bytes, unplaced).map(({ path, line }) => [path, line]));
  return traps.map((trap) => ({ ...trap, lines: [...new Set(trap.paths.flatMap((path) => lineAt.get(path) ?? []))] }));
}

function warningsOf({ map, warnings, bytes }: MapFile, flags: Flags): readonly Problem[] {
  const unused = searching(flags, (options) => findUnused(map, { ...options, known: warnings }));
  return [...warnings, ...locateProblems(bytes, unused)];
}

interface Checked extends Analysis {
  readonly traps?: readonly PlacedTrap[];
  readonly warnings: readonly Problem[];
  /** With its line in the walkthrough's file, or in the story's. */
  readonly walkthroughFailure?: WalkthroughFailure & { readonly line: number | undefined };
}

/** Prints the win and each trap as it is found, so that Ctrl-C loses none. */
function printers({ bytes }: MapFile, flags: Flags): AnalyseOptions {
  let count = 0;
  function print(lines: readonly string[]): void {
    clearProgress();
    say(`${lines.join("\n")}\n`);
  }
  return {
    onWin: (commands) => print([winLine(commands)]),
    onTrap: (trap) =>
      print(placed([trap], bytes).flatMap((one) => trapLines(one, ++count, flags.file, flags.has("whole")))),
  };
}

function checkStory(read: MapFile, ending: string | undefined, flags: Flags): Checked {
  const given = flags.text("walkthrough");
  const commands = given === undefined ? undefined : parseCommands(readCommands(given));
  const walkthrough = commands?.map(({ command }) => command);
  const listeners = flags.has("json") ? {} : printers(read, flags);
  const analysis = searching(flags, (options) =>
    analyseMap(read.map, { ...options, ...listeners, ending, walkthrough }),
  );
  const { traps, walkthroughFailure: failure } = analysis;
  const lineOf = (index: number): number | undefined =>
    (
      commands?.[index] ??
      locateProblems(read.bytes, commands ? [] : [{ code: "", message: "", path: `walkthrough[${index}]` }])[0]
    )?.line;
  return {
    warnings: warningsOf(read, flags),
    ...analysis,
    traps: traps && placed(traps, read.bytes),
    walkthroughFailure: failure && { ...failure, line: lineOf(failure.index) },
  };
}

function conclusionOf(checked: Checked, ending: string | undefined, flags: Flags): string {
  const { file } = flags;
  const failure = checked.walkthroughFailure;
  const problem = failure && {
    ...failure,
    code: "bad-walkthrough",
    message: `The walkthrough does not win. ${failure.message}`,
  };
  const paragraphs = [
    [verdictLine(checked, file, ending)],
    problem ? [formatProblem(problem, flags.text("walkthrough") ?? file)] : [],
    ...paragraphsOf(checked),
    warningLines(checked.warnings, file),
  ];
  return paragraphs.flatMap((lines) => lines.join("\n") || []).join("\n\n");
}

function hasFailed({ verdict, warnings, walkthroughFailure }: Checked, isStrict: boolean): boolean {
  const isFlawless = verdict === "sound" && warnings.every(({ code }) => code === "skipped-line");
  return walkthroughFailure !== undefined || verdict === "unwinnable" || (isStrict && !isFlawless);
}

function check(flags: Flags): void {
  const { file } = flags;
  const read = readMap(file);
  if (read._tag === "Left") {
    process.exitCode = 1;
    if (flags.has("json")) sayJson({ file, errors: read.left, warnings: [], verdict: null });
    else say(problemLines(read.left, file).join("\n"));
    return;
  }
  const ending = endingOf(read.right.map, flags);
  const checked = checkStory(read.right, ending, flags);
  if (hasFailed(checked, flags.has("strict"))) process.exitCode = 1;
  if (flags.has("json")) sayJson({ file, errors: [], ...checked });
  else say(conclusionOf(checked, ending, flags));
}

function solve(flags: Flags): void {
  const { file } = flags;
  const { map } = orFail(readMap(file), file);
  const ending = endingOf(map, flags);
  const analysis = searching(flags, (options) => untilWon(map, { ...options, ending }));
  if (!analysis.walkthrough) throw new Failure(verdictLine(analysis, file, ending));
  for (const command of analysis.walkthrough) say(command);
}

export const checkCommand: Command = {
  operands: "<FILE>",
  summary: "prove that a story can be won, and list the ways to get stuck",
  about: `Says whether a story can be won, and lists each way in which a player can get stuck.
The win and each trap are printed as they are found, so you can stop it with Ctrl-C.
Mistakes are printed as "file:line: message". The exit status is 1 when there are errors, or when the story cannot be won.`,
  flags: {
    ...ENDING_FLAG,
    walkthrough: { value: "FILE", about: "your own commands that win, one to a line, in place of the story's" },
    whole: { about: "print every command on the way to each trap" },
    json: { about: "print one JSON object, for tools" },
    strict: { about: "also fail on warnings (skipped lines aside), and on any verdict but sound" },
    ...BUDGET_FLAG,
  },
  run: check,
  failureAsJson: (errors, [file = null]) => ({ file, errors, warnings: [], verdict: null }),
};

export const solveCommand: Command = {
  operands: "<FILE>",
  summary: "print a walkthrough",
  about: "Prints a walkthrough, one command a line.",
  flags: { ...ENDING_FLAG, ...BUDGET_FLAG },
  run: solve,
};
