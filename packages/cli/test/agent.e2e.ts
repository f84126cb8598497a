import { expect, test } from "vitest";
import { kit } from "../../../test/kit.js";

const run = (words, requests) =>
  kit([...words.split(" "), "--json"], requests.map((request) => JSON.stringify(request)).join("\n"))
    .stdout.trim()
    .split("\n")
    .map((line) => JSON.parse(line));
const command = (text) => ({ type: "command", text });

test.each([
  "adventure --story",
  "pipes --seed 3",
  "pipes --arcade --seed 3",
  "pipes --campaign",
  "desert --seed 1",
  "desert --canyon --seed 2",
])("kit %s: the hint is legal, and undo and restore return to the start", (words) => {
  const [first, { hint }] = run(words, [{ type: "hint" }]);
  expect(first.actions).toContainEqual(hint.action);
  expect(first.text).toMatch(/\w/);
  const answers = run(words, [
    { type: "mark" },
    hint.action,
    { type: "undo" },
    hint.action,
    { type: "restore", mark: 1 },
  ]);
  expect(answers[2].view).not.toEqual(first.view);
  expect(answers[2].reward).toBe(answers[2].score - first.score);
  for (const back of [answers[3], answers[5]]) expect([back.view, back.text]).toEqual([first.view, first.text]);
});

test.each([
  "pipes --seed 3",
  "pipes --arcade --seed 3",
  "pipes --campaign --level 5",
  "desert --canyon --rock 40 --seed 2",
])("kit %s: the mask marks the legal actions, and observations fit the spec", (words) => {
  const requests = [{ type: "spec" }, 0, 1, 2, 3, 1];
  const full = run(words, requests);
  const { spec } = full[1];
  for (const [i, { mask, observation, score }] of run(`${words} --compact`, requests).entries()) {
    expect(new Set(spec.actions.filter((_, index) => mask[index] === "1"))).toEqual(new Set(full[i].actions));
    expect(score).toBe(full[i].score);
    for (const [name, { shape }] of Object.entries(spec.observation))
      expect(observation[name]).toHaveLength(shape.reduce((a, b) => a * b));
  }
});

test("agent commands keep their context between lines, and each listed command plays its action", () => {
  const [first, ...answers] = run(
    "adventure",
    ["x umbrella", "get it", "xyzzy frob", "save", "n. up. up"].map(command),
  );
  expect(answers.map(({ ok }) => ok)).toEqual([true, true, false, false, false]);
  expect(answers[1].text).toBe("You now have the umbrella.");
  expect(answers[4].events).toHaveLength(2);
  const views = (requests) => run(`adventure --envs ${requests.length}`, [requests])[1].map(({ view }) => view);
  expect(views(first.commands.map(command))).toEqual(views(first.actions));
});

test("a batch with long lists of actions is one line of JSON", () => {
  const [first] = run("pipes --dim 120 --envs 2", []);
  expect(first.map(({ actions }) => actions.length)).toEqual([120 * 120 - 1, 120 * 120 - 1]);
});

test.each([
  ["pipes --envs 2", /--envs cannot be used without --json/],
  ["desert --compact", /--compact cannot be used without --json/],
  ["pipes --json --envs 0", /from 1 to 4096/],
  ["pipes --json --envs 2 --save x", /--save cannot be used with --envs/],
])("kit %s fails with a message about the flag", (words, message) => {
  expect(kit(words.split(" "))).toMatchObject({ status: 1, stdout: "", stderr: expect.stringMatching(message) });
});

test("an over-long line gets an error that gives the limit, and the game goes on", () => {
  const long = JSON.stringify({ type: "command", text: "n".repeat(2_000_000) });
  const lines = kit(["adventure", "--house", "--json"], `${long}\nreset\n`).stdout.trim().split("\n");
  expect(lines.slice(1).map((line) => JSON.parse(line))).toMatchObject([
    { error: { code: "too-long", message: "This line is over the limit of 1,000,000 characters." } },
    { ok: true },
  ]);
});
