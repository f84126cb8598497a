// Reads a file of tests: the plain part of Andrew Plotkin's RegTest format.
import type { Problem } from "@kit/core";
import { didYouMean, MAX_DEPTH, quote } from "@kit/core/internal";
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
  /** Those of the opening text. */
  readonly assertions: Assertion[];
  readonly entries: Entry[];
}

export interface Script {
  readonly tests: ReadonlyMap<string, Test>;
  /** With any of these, no test may be run. */
  readonly mistakes: readonly Problem[];
}

/** How many lines of a file may be run in all. An included line counts each time. */
const MOST_LINES = 1_000_000;

export const linesOf = (text: string): string[] => text.split(/\r*\n|\r/).map((line) => line.trim());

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
  const total = ownTests(script).reduce((sum, test) => sum + sizeOf(test, []), 0);
  if (total > MOST_LINES)
    mistakes.push(
      mistake(`With their includes, these tests are over the limit of ${MOST_LINES.toLocaleString("en")} lines.`),
    );
  return mistakes;
}

export function readScript(text: string): Script {
  const tests = new Map<string, Test>();
  const mistakes: Problem[] = [];
  let test: Test | undefined;
  for (const [index, written] of linesOf(text).entries()) {
    const line = index + 1;
    if (written === "" || written.startsWith("#") || written.startsWith("**")) continue;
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
        mistakes: [mistake('A test starts with a line "* name". Each command then starts with ">".', line)],
      };
    const fault = addLine(test, written, line);
    if (fault) mistakes.push(mistake(fault, line));
  }
  const script = { tests, mistakes };
  if (ownTests(script).length === 0)
    mistakes.push(mistake('There is no test to run. One starts with a line "* name".'));
  return { tests, mistakes: [...mistakes, ...includeMistakes(script)].sort((a, b) => (a.line ?? 0) - (b.line ?? 0)) };
}

/** A command to type, if there is one, and then some assertions: of the last output, or of the opening text. */
export interface ScriptStep {
  readonly command?: Entry;
  readonly assertions: readonly Assertion[];
  readonly isOfOpening?: true;
}

/** A test, with its includes spelt out. */
export function* stepsOf(script: Script, test: Test): Generator<ScriptStep> {
  yield { assertions: test.assertions, isOfOpening: true };
  for (const entry of test.entries) {
    const inner = entry.type === "include" ? script.tests.get(entry.text) : undefined;
    if (inner) yield* stepsOf(script, inner);
    yield { command: inner ? undefined : entry, assertions: entry.assertions };
  }
}
