// Runs a file of tests on a story.

import type { Problem } from "@kit/core";
import type { GameMap } from "@kit/mapfile";
import { writtenRules } from "@kit/mapfile/language";
import { arrival } from "../play/arrival.js";
import { watchOpening } from "../play/watch.js";
import { hint, wholeHint } from "../solver/hint.js";
import { storyOf } from "../story/story.js";
import { Playthrough } from "./playthrough.js";
import { ownTests, readLines, readScript, type Script, stepsOf, type Test } from "./script.js";

/** A check that does not hold. */
export interface TestFailure {
  /** The name of the test that was running. */
  readonly test: string;
  /** The line of the check, from 1. */
  readonly line: number;
  readonly message: string;
  /** The command before it. `null` for a check of the opening text. */
  readonly command: string | null;
  /** What the game said. */
  readonly output: string;
}

/** What `runTests` found. */
export interface TestRun {
  /** Whether there are no mistakes and no failures. */
  readonly ok: boolean;
  /** The names of the tests that were run. */
  readonly tests: readonly string[];
  /** Mistakes in the file, and parts of RegTest that are not supported. With any, no test is run. */
  readonly mistakes: readonly Problem[];
  /** A test stops at the first command whose checks fail. */
  readonly failures: readonly TestFailure[];
  /** The indexes of the story's rules that no test fired. */
  readonly unfired: readonly number[];
}

function runTest(map: GameMap, script: Script, test: Test, fired: Set<number>): TestFailure[] {
  const playthrough = Playthrough.atStart(map);
  let last: Pick<TestFailure, "command" | "output"> = { command: null, output: arrival(playthrough.timeline) };
  for (const { command, assertions } of stepsOf(script, test)) {
    if (command) {
      const { output, request } = playthrough.type(command.text);
      const advice = request?.type === "hint" ? wholeHint(hint(playthrough.timeline)) : "";
      last = { command: command.text, output: [output, advice].filter(Boolean).join("\n") };
      // A transcript keeps a line such as "get lamp. save" whole, and there the request changes nothing.
      const isSkipped = request?.type === "load" || (request?.type !== "hint" && output === "");
      if (request && isSkipped) {
        const message = `A test has no files, so "${request.type}" is not supported`;
        return [{ test: test.name, line: command.line, message, ...last }];
      }
      for (const { number } of playthrough.attempts.flatMap(({ rules }) => rules)) fired.add(number);
    }
    const failures = assertions.flatMap(({ line, faultIn }) => {
      const message = faultIn(last.output);
      return message === undefined ? [] : { test: test.name, line, message, ...last };
    });
    if (failures.length > 0) return failures;
  }
  return [];
}

/** Options for `runTests`. */
export interface TestOptions {
  /** The name of the story's file. A line such as `** game: FILE` is a mistake unless it names this. */
  readonly story?: string;
}

/** Runs the tests in a file, which is in the plain part of the RegTest format. Each starts on a fresh game. */
export function runTests(map: GameMap, input: string | Uint8Array, { story }: TestOptions = {}): TestRun {
  const lines = readLines(input);
  const script = readScript(lines._tag === "Right" ? lines.right : [], story);
  const mistakes = lines._tag === "Right" ? script.mistakes : lines.left;
  const tests = mistakes.length === 0 ? ownTests(script) : [];

  const fired = new Set(watchOpening(map).firings.rules.map(({ number }) => number));
  const failures = tests.flatMap((test) => runTest(map, script, test, fired));
  const unfired = [...writtenRules(storyOf(map).map)].filter(
    ([, numbers]) => !numbers.some((number) => fired.has(number)),
  );
  return {
    ok: mistakes.length + failures.length === 0,
    tests: tests.map(({ name }) => name),
    mistakes,
    failures,
    unfired: unfired.map(([index]) => index),
  };
}
