// `kit agent` and generated quests.
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { kit, scratch } from "../../../test/kit.js";

const GAME = `const right = (value) => ({ _tag: "Right", right: value });
const game = {
  id: "counter", version: 1, start: Number, view: (total) => total, parseSetup: right, parseAction: right,
  step: (total, { by }) => ({ ok: true, state: total + by.valueOf(), events: [] }),
  actions: () => [{ type: "add", by: 1 }], status: () => "playing",
};`;
const ADD = '{"type":"add","by":1}';

function withModule(code) {
  const folder = scratch();
  writeFileSync(join(folder, "game.mjs"), code);
  return (flags, input = "") => kit(["agent", "game.mjs", ...flags], input, folder);
}

const lastAnswer = ({ stdout }) => JSON.parse(stdout.trim().split("\n").at(-1));

test("kit agent serves a module, with seeds, saves, many games and strict play", () => {
  const agent = withModule(`${GAME} export default { game, setup: 0, reseed: Number };`);
  expect(lastAnswer(agent(["--seed", "7", "--save", "a.kit.json"], ADD)).view).toBe(8);
  expect(lastAnswer(agent(["--load", "a.kit.json"], ADD)).view).toBe(9);
  expect(lastAnswer(agent(["--envs", "2", "--strict"], `[${ADD},{"type":"undo"}]`))).toMatchObject([
    { view: 1, score: 0 },
    { refusal: { code: "strict" } },
  ]);
});

test.each([
  ["export const game = 1;", /default export should be \{ game, setup \}/],
  ["export default { game: { start() {} } };", /no function "step"/],
  [`${GAME} export default { game: { ...game, id: undefined } };`, /needs an "id"/],
  [`${GAME} export default { game: { ...game, version: undefined } };`, /needs a "version"/],
  [`${GAME} export default { game: { ...game, version: 1.5 } };`, /needs a "version"/],
  ["export default {", /Unexpected end of input/],
  [`${GAME} export default { game, setup: 0 };`, /valueOf/],
])("a faulty game module gets a one-line error with no stack trace (%#)", (code, message) => {
  const { status, stderr } = withModule(code)([], '{"type":"add"}');
  expect([status, stderr]).toEqual([1, expect.stringMatching(/^game\.mjs: [^\n]*\n$/)]);
  expect(stderr).toMatch(message);
});

test("the quest that kit map generate writes is the one that kit adventure --quest plays", () => {
  const folder = scratch();
  const flags = ["--seed", "4", "--rooms", "8", "--steps", "5", "--breadth", "2"];
  kit(["map", "generate", "quest.yaml", ...flags], "", folder);
  expect(kit(["map", "generate", ...flags]).stdout).toBe(readFileSync(join(folder, "quest.yaml"), "utf8"));
  const walkthrough = kit(["map", "solve", "quest.yaml"], "", folder).stdout;
  expect(kit(["adventure", "--quest", ...flags], walkthrough).stdout).toMatch(/You have won.*50 of 50/s);
});

test("strict play and kit replay refuse a save that starts from a stored state", () => {
  const folder = scratch();
  writeFileSync(join(folder, "game.mjs"), `${GAME} export default { game: { ...game, restore: right }, setup: 0 };`);
  const save = { format: "kit-save", formatVersion: 1, gameVersion: 1, cursor: 0, setup: 0, actions: [], origin: 999 };
  writeFileSync(join(folder, "a.json"), JSON.stringify({ ...save, game: "counter" }));
  writeFileSync(join(folder, "b.json"), JSON.stringify({ ...save, game: "desert" }));
  const run = (words) => kit(words.split(" "), "", folder);
  expect(lastAnswer(run("agent game.mjs --load a.json")).view).toBe(999);
  for (const words of ["agent game.mjs --load a.json --strict", "replay b.json"])
    expect(run(words)).toMatchObject({ status: 1, stderr: expect.stringContaining("not from the beginning") });
});

test("a story that calls a function can be checked and converted, and is refused for play with its line", () => {
  const folder = scratch();
  writeFileSync(
    join(folder, "a.yaml"),
    "rooms: [{ name: A }]\nrules:\n  - { when: turn, do: [{ call: roll, with: 6 }] }",
  );
  const run = (words) => kit(words.split(" "), "", folder);
  expect(run("map check a.yaml").stdout).toMatch(/unknown.*cannot see into the function "roll"/s);
  expect(run("map convert a.yaml").stdout).toContain("with: 6");
  for (const words of ["adventure a.yaml", "publish a.yaml a.html", "test a.yaml a.yaml"])
    expect(run(words)).toMatchObject({ status: 1, stderr: expect.stringMatching(/^a\.yaml:3: .*function "roll"/) });
});
