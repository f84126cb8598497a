// Reads a file of tests: the plain part of Andrew Plotkin's RegTest format.

import type { Problem, Problems } from "@kit/core";
import { didYouMean, MAX_DEPTH, MEBIBYTE, quote, readText } from "@kit/core/internal";
import { type Either, map } from "fp-ts/lib/Either.js";
import { type Assertion, parseAssertion } from "./assertions.js";

/** A command to type, or the name of a test to include, and the assertions that follow it. */
export interface Entry {
  readonly type: "command" | "include";
  readonly text: string;
  readonly line: number;
  readonly assertions: Assertion[];
}

export interface Test {
  readonly name: string;
  readonly line: number;
  /** Those before its first command. They are of the opening text, or where it is included, of the last reply. */
  readonly assertions: Assertion[];
  readonly entries: Entry[];
}

export interface Script {
  readonly tests: ReadonlyMap<string, Test>;
  /** The commands that `** pre:` puts before each test. */
  readonly prelude: readonly Entry[];
  /** With any of these, no test may be run. */
  readonly mistakes: readonly Problem[];
}

/** How many lines of a file may be run in all. An included line counts each time. */
const MOST_LINES = 1_000_000;

export const linesOf = (text: string): string[] => text.split(/\r*\n|\r/).map((line) => line.trim());

const MOST_BYTES = 4 * MEBIBYTE;

/** The lines of a file of tests or commands. */
export const readLines = (input: string | Uint8Array): Either<Problems, string[]> =>
  map(linesOf)(readText(input, "file", MOST_BYTES));

/** Follows a command that was refused, so that a replay does not expect it to work. A test ignores such a line. */
export const REFUSED = "** refused";

/** The tests that run by themselves. */
export const ownTests = ({ tests }: Script): Test[] => [...tests.values()].filter(({ name }) => !/^[-_]/.test(name));

const mistake = (message: string, line?: number): Problem => ({ code: "bad-test", message, line });

function parseEntry(written: string, line: number): Entry | string {
  const [, kind, rest = ""] = /^>\s*(?:\{([^{}]*)\})?\s*(.*)/s.exec(written) ?? [];
  if (kind === undefined || kind === "line") return { type: "command", text: rest, line, assertions: [] };
  if (kind === "include") return { type: "include", text: rest, line, assertions: [] };
  return `RegTest's >{${kind}} is not supported.`;
}

/** Adds a line to the last test, or says why it cannot be. */
function addLine(test: Test, written: string, line: number): string | undefined {
  const part = written.startsWith(">") ? parseEntry(written, line) : parseAssertion(written, line);
  if (typeof part === "string") return part;
  if ("assertions" in part) test.entries.push(part);
  else (test.entries.at(-1) ?? test).assertions.push(part);
  return undefined;
}

const fileName = (path: string): string => path.replace(/.*[\\/]/, "").toLowerCase();

/** Follows a line such as `** pre: look`, or says why it cannot. `prelude` is left out once the first test has begun. */
function followOption(written: string, line: number, story: string | undefined, prelude?: Entry[]): string | undefined {
  const [, key, value = ""] = /^\*\*\s*(\w+)\s*:\s*(.*)/.exec(written) ?? [];
  switch (key) {
    case undefined:
      return 'A line that starts with ** sets an option, as in "** pre: look". To look for such a text, write a /pattern, with \\* for each star.';
    case "pre":
    case "precommand":
      prelude?.push({ type: "command", text: value, line, assertions: [] });
      return prelude ? undefined : `** ${key} must stand before the first test.`;
    case "game":
      if (story !== undefined && fileName(story) === fileName(value)) return undefined;
      return `These tests are for ${quote(value)}, and not for ${story === undefined ? "a story without a file name" : quote(story)}.`;
    // These say how to run another program, and cannot change a result.
    case "interpreter":
    case "remformat":
      return undefined;
    default:
      return `The option ** ${key} is not supported.`;
  }
}

function emptyTests({ tests }: Script): Problem[] {
  return [...tests.values()]
    .filter(({ entries, assertions }) => entries.length + assertions.length === 0)
    .map(({ name, line }) => mistake(`The test ${quote(name)} has no commands and no checks.`, line));
}

function includeMistakes(script: Script): Problem[] {
  const mistakes: Problem[] = [];
  const sizes = new Map<Test, number>();
  function sizeOf(test: Test, outer: readonly Test[]): number {
    const sizeOfEntry = ({ type, text, line, assertions }: Entry): number => {
      if (type === "command") return 1 + assertions.length;
      const inner = script.tests.get(text);
      if (!inner)
        mistakes.push(mistake(`There is no test ${quote(text)}.${didYouMean(text, script.tests.keys())}`, line));
      else if (inner === test || outer.includes(inner))
        mistakes.push(mistake(`The test ${quote(text)} includes itself.`, line));
      else if (outer.length >= MAX_DEPTH)
        mistakes.push(mistake(`Includes are over the limit of ${MAX_DEPTH} levels.`, line));
      else return 1 + assertions.length + sizeOf(inner, [...outer, test]);
      return 0;
    };
    const size =
      sizes.get(test) ?? test.entries.reduce((sum, entry) => sum + sizeOfEntry(entry), test.assertions.length);
    sizes.set(test, size);
    return size;
  }
  for (const test of script.tests.values()) sizeOf(test, []);
  const total = ownTests(script).reduce((sum, test) => sum + script.prelude.length + sizeOf(test, []), 0);
  if (total > MOST_LINES)
    mistakes.push(
      mistake(`With their includes, these tests are over the limit of ${MOST_LINES.toLocaleString("en")} lines.`),
    );
  return mistakes;
}

/** `story` is the name of the story's file, if it has one. */
export function readScript(lines: readonly string[], story?: string): Script {
  const tests = new Map<string, Test>();
  const prelude: Entry[] = [];
  const mistakes: Problem[] = [];
  let test: Test | undefined;
  for (const [index, written] of lines.entries()) {
    const line = index + 1;
    if (written === "" || written.startsWith("#") || written === REFUSED) continue;
    if (written.startsWith("**")) {
      const fault = followOption(written, line, story, test ? undefined : prelude);
      if (fault) mistakes.push(mistake(fault, line));
      continue;
    }
    if (written.startsWith("*")) {
      test = { name: written.slice(1).trim(), line, assertions: [], entries: [] };
      const namesake = tests.get(test.name);
      if (namesake)
        mistakes.push(mistake(`There is already a test ${quote(test.name)}, at line ${namesake.line}.`, line));
      else tests.set(test.name, test);
      continue;
    }
    if (!test)
      return {
        tests,
        prelude,
        mistakes: [mistake('A test starts with a line "* name". Each command then starts with ">".', line)],
      };
    const fault = addLine(test, written, line);
    if (fault) mistakes.push(mistake(fault, line));
  }
  const script = { tests, prelude, mistakes };
  if (ownTests(script).length === 0)
    mistakes.push(mistake('There is no test to run. One starts with a line "* name".'));
  // A test may be empty only because its lines are wrong.
  const all = [...(mistakes.length > 0 ? mistakes : emptyTests(script)), ...includeMistakes(script)];
  return { tests, prelude, mistakes: all.sort((a, b) => (a.line ?? 0) - (b.line ?? 0)) };
}

/** A command to type, if there is one, and then some assertions of the last output. */
export interface ScriptStep {
  readonly command?: Entry;
  readonly assertions: readonly Assertion[];
}

/** A test, with its includes spelt out. */
export function* stepsOf(script: Script, test: Test, prelude = script.prelude): Generator<ScriptStep> {
  yield { assertions: test.assertions };
  for (const entry of [...prelude, ...test.entries]) {
    const inner = entry.type === "include" ? script.tests.get(entry.text) : undefined;
    if (inner) yield* stepsOf(script, inner, []);
    yield { command: inner ? undefined : entry, assertions: entry.assertions };
  }
}
