import { spawnSync } from "node:child_process";
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { makeRandom, shuffle } from "@kit/core";
import { findWin } from "@kit/core/search";
import { checkGame } from "@kit/core/testing";
import { expect, test } from "vitest";
import { cases } from "../../../test/cases.js";
import { corpusFile, hasCorpus } from "../../../test/corpus.js";
import { root, scratch } from "../../../test/kit.js";
import { readLevels, sokoban } from "../src/sokoban/game.js";
import { fewestMoves } from "./plain-sokoban.js";

const source = (name) => readFileSync(join(root, "examples/scripts/src/sokoban", name), "utf8");
const PLAIN_LIMIT = 30_000;

/** Whether the plain search finished, and if so, `findWin` agrees with it. */
function agrees(rows) {
  const moves = fewestMoves(rows, PLAIN_LIMIT);
  if (moves === undefined) return undefined;
  const start = sokoban.start(rows);
  const { verdict, actions } = findWin(sokoban, start, { maxNodes: 2 * PLAIN_LIMIT });
  expect([verdict, actions.length], rows.join("\n")).toEqual(moves === Infinity ? ["impossible", 0] : ["found", moves]);
  const end = actions.reduce((state, action) => sokoban.step(state, action).state, start);
  expect(sokoban.status(end) === "won").toBe(verdict === "found");
  return verdict;
}

test("the whole of Sokoban is under 100 lines", () => {
  expect(source("game.ts").split("\n").length).toBeLessThan(100);
});

test.each(readLevels(source("levels.xsb")))("the level on line $line passes checkGame and can be won", ({ rows }) => {
  expect(checkGame(sokoban, rows, { seed: 1, steps: 300 })).toEqual([]);
  expect(agrees(rows)).toBe("found");
});

test("findWin agrees with a plain search on random rooms, most of which are impossible", () => {
  const verdicts = Array.from({ length: 400 }, (_, seed) => {
    const [signs] = shuffle(makeRandom(seed), [..."@$$..##".padEnd(25)]);
    return agrees(signs.join("").match(/.{5}/g));
  });
  expect(verdicts.filter((verdict) => verdict === "impossible").length).toBeGreaterThan(200);
  expect(verdicts.filter((verdict) => verdict === "found").length).toBeGreaterThan(10);
});

test.skipIf(!hasCorpus)("findWin agrees with a plain search on Microban", () => {
  const levels = readLevels(readFileSync(corpusFile("maps/sokoban/microban.xsb"), "utf8"));
  expect(levels.map(({ rows }) => sokoban.parseSetup(rows)._tag)).toEqual(Array(155).fill("Right"));
  const tried = levels.slice(0, cases(12, 155));
  expect(tried.filter(({ rows }) => agrees(rows) === "found").length).toBeGreaterThanOrEqual(cases(9, 57));
});

test.each([
  "6#\n#4-#\n#@$.-#\n6#",
  "6#|#4-#|#@$.-#|6#",
  "* Porch, by nobody\n######\n#----#\n#@$.-#\n######\n*** The end ***",
  "*****\n1. Porch\n*****\n\n6#|#4-#|\n#@$.-#|6#",
])("readLevels parses %j as one level", (text) => {
  expect(readLevels(text).map(({ rows }) => rows)).toEqual([["######", "#----#", "#@$.-#", "######"]]);
});

test("the recipe reads a file with a BOM and CRLF, reports a bad level's line, and answers in JSON", () => {
  const cwd = scratch();
  const recipe = (text, flags = [], input = "") => {
    writeFileSync(join(cwd, "a.xsb"), text);
    const env = { ...process.env, npm_lifecycle_event: "" };
    return spawnSync(process.execPath, [join(root, "scripts/start.js"), "recipe", "sokoban", "a.xsb", ...flags], {
      cwd,
      env,
      input,
      encoding: "utf8",
    });
  };
  expect(recipe("\ufeff#####\r\n#@$.#  \r\n#####\r\nTitle: One\r\n").stdout).toContain("Solver: found r\n");
  expect(recipe("; One\n\n#####\n#@$ #\n#####")).toMatchObject({
    status: 1,
    stderr: "a.xsb:3: A level needs a goal for each box.\n",
  });
  const { stdout } = recipe("#@$.#", ["--json"], '{"type":"hint"}\n{"type":"move","direction":"right"}');
  expect(
    stdout
      .trim()
      .split("\n")
      .map((line) => JSON.parse(line)),
  ).toMatchObject([{ text: "#@$.#" }, { hint: { action: { direction: "right" } } }, { status: "won", reward: 1 }]);
});
