import { accept, history, startTimeline } from "@kit/core";
import { openAgent, respond } from "@kit/core/agent";
import { right } from "fp-ts/lib/Either.js";
import { some } from "fp-ts/lib/Option.js";
import { expect, test } from "vitest";
import { add, counter } from "./counter.js";

const scored = { ...counter, score: ({ total }) => 10 * total };

function talk(requests, options = {}, game = scored) {
  const replies = [openAgent(startTimeline(game, 5), options)];
  for (const request of requests)
    replies.push(respond(replies.at(-1).agent, typeof request === "string" ? request : JSON.stringify(request)));
  return { answers: replies.slice(1).map(({ answer }) => answer), agent: replies.at(-1).agent };
}

const UNDO = { type: "undo" };
const MARK = { type: "mark" };

test("rewards follow the score through undo, marks and resets", () => {
  const restore = { type: "restore", mark: 1 };
  const { answers } = talk([UNDO, add(2), MARK, add(1), add(9), UNDO, UNDO, restore, "reset", restore, UNDO]);
  expect(answers.map(({ reward }) => reward)).toEqual([0, 20, 0, 10, 0, -10, -20, 20, 0, 20, -20]);
  expect(answers.map(({ view }) => view.total)).toEqual([0, 2, 2, 3, 3, 2, 0, 2, 0, 2, 0]);
  expect(answers[0]).toMatchObject({ ok: false, refusal: { code: "no-effect" } });
  expect(answers[2].mark).toBe(1);
  expect(answers[4]).toMatchObject({ ok: false, text: "That is too far." });
});

test("a hint is not played, and following hints wins", () => {
  let { agent } = talk([]);
  const ask = (request) => {
    const reply = respond(agent, JSON.stringify(request));
    agent = reply.agent;
    return reply.answer;
  };
  for (let cursor = 0; cursor < 3; cursor++) {
    const { hint } = ask({ type: "hint" });
    expect(agent.timelines[0].cursor).toBe(cursor);
    ask(hint.action);
  }
  expect(ask({ type: "hint" })).toMatchObject({ status: "won", hint: { action: null } });
});

test("respond does not mutate the agent, so the same request gives the same answer twice", () => {
  const { agent } = talk([add(1), MARK]);
  const line = JSON.stringify(add(2));
  expect(respond(agent, line).answer).toEqual(respond(agent, line).answer);
  expect(agent.timelines[0].state.total).toBe(1);
  expect(() => respond({ agent }, line)).toThrow(RangeError);
});

test("each invalid request gets an error with its line number, and the game goes on", () => {
  const bad = [
    "{",
    "null",
    "[]",
    "3",
    { type: "restore", mark: 1 },
    { type: "restore" },
    { type: "undo", n: 2 },
    { type: "command", text: "go" },
    { type: "reset", seed: {} },
    { type: "constructor" },
  ];
  const { answers } = talk([add(1), " ", ...bad]);
  expect(answers[1]).toBeNull();
  expect(answers.slice(2).map(({ error, view }) => [error.line, view.total])).toEqual(bad.map((_, i) => [i + 3, 1]));
});

test("undo takes back one action, though the timeline merged it", () => {
  const merging = { ...scored, mergeActions: (a, b) => some(add(a.by + b.by)) };
  expect(history(talk([add(1), add(2)], {}, merging).agent.timelines[0]).actions).toEqual([add(3)]);
  const { answers } = talk([add(1), add(2), add(1), UNDO, UNDO, UNDO], {}, merging);
  expect(answers.map(({ view }) => view.total)).toEqual([1, 3, 4, 3, 1, 0]);
});

test("a game's own legal action wins over a request of the same type", () => {
  const marking = {
    ...scored,
    actions: () => [MARK],
    parseAction: right,
    step: (state) => accept({ ...state, total: 4 }),
  };
  expect(talk([MARK, UNDO], {}, marking).answers.map(({ view }) => view.total)).toEqual([4, 0]);
});

test("games in a batch answer as they would alone", () => {
  const scripts = [
    [add(1), MARK, add(9), { type: "reset", seed: 2 }, add(2)],
    [UNDO, add(2), { type: "restore", mark: 1 }, { type: "hint" }, UNDO],
  ];
  const reseed = (seed) => seed;
  const { answers } = talk(
    scripts[0].map((request, i) => [request, scripts[1][i]]),
    { envs: 2, reseed },
  );
  for (const [env, script] of scripts.entries())
    expect(answers.map((both) => both[env])).toEqual(talk(script, { reseed }).answers);
  const [skipped, short] = talk([[null, add(1)], [add(1)]], { envs: 2 }).answers;
  expect(skipped.map(({ ok, score }) => [ok, score])).toEqual([
    [true, 0],
    [true, 10],
  ]);
  expect(short.map(({ error, score }) => [error.code, score])).toEqual([
    ["wrong-type", 0],
    ["wrong-type", 10],
  ]);
});

test("spaces give numbered actions, a mask and observations", () => {
  const features = {
    total: { shape: [1], low: 0, high: 5 },
    parity: { shape: [1], low: 0, high: 1, values: ["even", "odd"] },
  };
  const spaces = () => ({
    size: 2,
    actionAt: (index) => add(index + 1),
    indexOf: ({ by }) => by - 1,
    features,
    observe: ({ total }) => ({ total: [total], parity: [total % 2] }),
  });
  const { answers } = talk([{ type: "spec" }, 1, 1, 2], { spaces, compact: true });
  expect(answers[0].spec).toEqual({ actions: [add(1), add(2)], observation: features });
  expect(answers[2]).toEqual({
    ok: true,
    reward: 20,
    status: "playing",
    score: 40,
    observation: { total: [4], parity: "0" },
    mask: "10",
  });
  expect(answers[3].error.message).toMatch(/from 0 to 1, not 2/);
});

test("resetting with a seed that gives an invalid setup is an error, and the game goes on", () => {
  const { answers, agent } = talk([add(1), "reset abc", { type: "reset", seed: 1.5 }], { reseed: Number });
  expect(answers[1].error).toEqual({
    code: "bad-seed",
    message: "That seed gives no valid setup: Not a goal.",
    line: 2,
  });
  expect([answers[2].ok, agent.timelines[0].state]).toMatchObject([false, { goal: 5, total: 1 }]);
});

test("respond throws when the line is not a string", () => {
  expect(() => respond(talk([]).agent, { type: "hint" })).toThrow(/^line must be text/);
});
