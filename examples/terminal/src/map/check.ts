// `kit map check` and `kit map solve`.

import { analyseMap, findUnused, type Trap, type WalkthroughFailure } from "@kit/adventure/solver";
import { parseCommands } from "@kit/adventure/testing";
import { formatProblem, type Problem } from "@kit/core";
import { endingsOf, type GameMap, locateProblems } from "@kit/mapfile";
import type { Command, Flags } from "../flags.js";
import { Failure, orFail, problemLines } from "../io/failure.js";
import { readCommands } from "../io/files.js";
import { say, sayJson } from "../io/output.js";
import { BUDGET_FLAG, searching } from "./budget.js";
import { fileOf, type MapFile, readMap, warningLines } from "./read.js";
import { type PlacedTrap, paragraphsOf, type Report, verdictLine } from "./report.js";

const ENDING_FLAG = { ending: { value: "NAME", about: "count only this ending as a win" } };

function endingOf(map: GameMap, flags: Flags): string | undefined {
  const asked = flags.text("ending");
  const names = endingsOf(map);
  const name = names.find((one) => one === asked) ?? names.find((one) => one.toLowerCase() === asked?.toLowerCase());
  if (asked === undefined || name !== undefined) return name;
  const known =
    names.length > 0
      ? `It has ${names.map((one) => `"${one}"`).join(", ")}.`
      : 'Name one with "ending: NAME", on a rule or on the goal.';
  throw new Failure(`The story has no ending "${asked}". ${known}`);
}

function placed(traps: readonly Trap[], bytes: Uint8Array): PlacedTrap[] {
  const unplaced = traps.flatMap(({ paths }) => paths).map((path) => ({ code: "trap", message: "", path }));
  const lineAt = new Map(locateProblems(bytes, unplaced).map(({ path, line }) => [path, line]));
  return traps.map((trap) => ({ ...trap, lines: [...new Set(trap.paths.flatMap((path) => lineAt.get(path) ?? []))] }));
}

function warningsOf({ map, warnings, bytes }: MapFile, flags: Flags): readonly Problem[] {
  const unused = searching(flags, (options) => findUnused(map, { ...options, known: warnings }));
  return [...warnings, ...locateProblems(bytes, unused)];
}

interface Checked extends Report {
  readonly warnings: readonly Problem[];
  /** With its line in the walkthrough's file. */
  readonly walkthroughFailure?: WalkthroughFailure & { readonly line: number | undefined };
}

function checkStory(read: MapFile, ending: string | undefined, flags: Flags): Checked {
  const given = flags.text("walkthrough");
  const commands = given === undefined ? undefined : parseCommands(readCommands(given));
  const walkthrough = commands?.map(({ command }) => command);
  const analysis = searching(flags, (options) => analyseMap(read.map, { ...options, ending, walkthrough }));
  const { traps, walkthroughFailure: failure } = analysis;
  return {
    warnings: warningsOf(read, flags),
    ...analysis,
    traps: traps && placed(traps, read.bytes),
    walkthroughFailure: failure && { ...failure, line: commands?.[failure.index]?.line },
  };
}

function textOf(checked: Checked, ending: string | undefined, flags: Flags): string {
  const file = fileOf(flags);
  const failure = checked.walkthroughFailure;
  const problem = failure && {
    ...failure,
    code: "bad-walkthrough",
    message: `The walkthrough does not win. ${failure.message}`,
  };
  const paragraphs = [
    [verdictLine(checked, file, ending)],
    problem ? [formatProblem(problem, flags.text("walkthrough"))] : [],
    ...paragraphsOf(checked, file),
    warningLines(checked.warnings, file),
  ];
  return paragraphs.flatMap((lines) => lines.join("\n") || []).join("\n\n");
}

const isFlawless = ({ verdict, warnings }: Checked): boolean =>
  (verdict === "sound" || verdict === "no-goal") && warnings.every(({ code }) => code === "skipped-line");

function check(flags: Flags): void {
  const file = fileOf(flags);
  const read = readMap(file);
  if (read._tag === "Left") {
    process.exitCode = 1;
    if (flags.has("json")) sayJson({ file, errors: read.left, warnings: [], verdict: null });
    else say(problemLines(read.left, file).join("\n"));
    return;
  }
  const ending = endingOf(read.right.map, flags);
  const checked = checkStory(read.right, ending, flags);
  if (checked.walkthroughFailure || (flags.has("strict") && !isFlawless(checked))) process.exitCode = 1;
  if (flags.has("json")) sayJson({ file, errors: [], ...checked });
  else say(textOf(checked, ending, flags));
}

function solve(flags: Flags): void {
  const file = fileOf(flags);
  const { map } = orFail(readMap(file), file);
  const ending = endingOf(map, flags);
  const analysis = searching(flags, (options) => analyseMap(map, { ...options, ending }));
  if (!analysis.walkthrough) throw new Failure(verdictLine(analysis, file, ending));
  for (const command of analysis.walkthrough) say(command);
}

export const checkCommand: Command = {
  usage: `Usage: kit map check FILE [flags]

Says whether a story can be won, and lists each way in which a player can get stuck.
Mistakes are printed as "file:line: message". The exit status is 1 when there are errors.`,
  flags: {
    ...ENDING_FLAG,
    walkthrough: { value: "FILE", about: "your own commands that win, one to a line" },
    json: { about: "print one JSON object, for tools" },
    strict: { about: "also fail on warnings (skipped lines aside), and on any verdict but sound or no-goal" },
    ...BUDGET_FLAG,
  },
  operands: 1,
  run: check,
  failureAsJson: (errors, [file = null]) => ({ file, errors, warnings: [], verdict: null }),
};

export const solveCommand: Command = {
  usage: "Usage: kit map solve FILE [flags]\n\nPrints a walkthrough, one command a line.",
  flags: { ...ENDING_FLAG, ...BUDGET_FLAG },
  operands: 1,
  run: solve,
};
