// `kit test`.

import { runTests, type TestFailure, type TestRun } from "@kit/adventure/testing";
import { locateProblems } from "@kit/mapfile";
import type { Command, Flags } from "../flags.js";
import { Failure, orFail, problemLines } from "../io/failure.js";
import { readCommands } from "../io/files.js";
import { counted, say } from "../io/output.js";
import { withProgress } from "../io/progress.js";
import { type MapFile, readMap, requirePlayable } from "../map/read.js";

/** The failures of one test are all about one output, which is shown after the last of them. */
function failureLines(failures: readonly TestFailure[], file: string): string[] {
  return failures.flatMap(({ test, line, message, command, output }, index) => {
    const said = [command === null ? "(the opening text)" : `> ${command}`, ...output.split("\n")];
    const isLast = failures[index + 1]?.test !== test;
    return [`${file}:${line}: in "${test}": ${message}`, ...(isLast ? [...said.map((text) => `    ${text}`), ""] : [])];
  });
}

function summary(runs: readonly TestRun[]): string {
  const total = runs.flatMap(({ tests }) => tests).length;
  const failed = runs.flatMap(({ failures }) => [...new Set(failures.map(({ test }) => test))]).length;
  const unread = runs.filter(({ mistakes }) => mistakes.length > 0).length;
  const outcome = failed === 0 ? `${counted(total, "test")} passed.` : `${failed} of ${counted(total, "test")} failed.`;
  return unread === 0 ? outcome : `${total > 0 ? `${outcome} ` : ""}${counted(unread, "file")} could not be run.`;
}

function unfiredLines({ map, bytes }: MapFile, story: string, runs: readonly TestRun[]): string[] {
  const unfired = (map.rules ?? []).flatMap((rule, index) => {
    if (!runs.every((run) => run.unfired.includes(index))) return [];
    const text = (rule.say ?? rule.refuse ?? rule.else)?.split("\n")[0] ?? `rules[${index}]`;
    return { code: "unfired-rule", message: text, path: `rules[${index}]` };
  });
  if (unfired.length === 0) return map.rules?.length ? ["Every rule fired."] : [];
  return [`No test fired ${counted(unfired.length, "rule")}:`, ...problemLines(locateProblems(bytes, unfired), story)];
}

function run({ file: story, operands: [, ...files] }: Flags): void {
  const parsed = readMap(story);
  if (parsed._tag === "Left" && /^\* .*^>/ms.test(new TextDecoder().decode(readCommands(story))))
    throw new Failure(`${story} is a file of tests. Name the story first, and then its tests.`);
  const read = orFail(parsed, story);
  requirePlayable(read, story);
  const runs = files.map((file) => {
    const bytes = readCommands(file);
    const result = withProgress("Testing", () => runTests(read.map, bytes, { story }));
    for (const line of [...problemLines(result.mistakes, file), ...failureLines(result.failures, file)]) say(line);
    return result;
  });
  say(summary(runs));
  if (runs.some(({ tests }) => tests.length > 0)) for (const line of unfiredLines(read, story, runs)) say(line);
  if (!runs.every(({ ok }) => ok)) process.exitCode = 1;
}

export const testCommand: Command = {
  operands: "<STORY> <FILE...>",
  summary: "run a story's tests",
  about: `Runs a story's tests, and then lists the rules that none of them fired. The exit status is 1 when a test fails.
In the game, "transcript" writes such a file. Its lines are:

  * name            starts a test, on a fresh game
  * -name           the same, but it runs only where it is included
  > command         types it
  >{include} name   runs that test here
  any other text    must be in the last output
  !text             must not be in it
  /pattern          must match one of its lines, and !/pattern must not
  ** pre: command   is typed before each test
  # comment         is ignored`,
  flags: {},
  run,
};
