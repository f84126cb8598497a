import { accept, refuse } from "@kit/core";
import { checkGame } from "@kit/core/testing";
import { expect, test } from "vitest";
import { add, counter } from "./counter.js";

const after = (change) => (state, action) => {
  const step = counter.step(state, action);
  return step.ok ? { ...step, state: change(step.state, state) } : step;
};
let calls = 0;

test("checkGame accepts a correct game", () => expect(checkGame(counter, 9, { seed: 1, steps: 100 })).toEqual([]));

test.each([
  ["mutates its state", "law-1", { step: after((next, old) => Object.assign(old, next)) }],
  ["keeps a Set", "law-2", { step: after((next) => ({ ...next, seen: new Set() })) }],
  ["keeps NaN", "law-2", { step: after((next) => ({ ...next, log: Number.NaN })) }],
  ["depends on key order", "law-2", { view: (state) => Object.keys(state)[0] }],
  ["cannot read its own actions", "law-2", { parseAction: () => counter.parseAction(null) }],
  ["cannot read its own setup", "law-2", { parseSetup: () => counter.parseSetup(null) }],
  ["rolls hidden dice", "law-3", { step: after((next) => ({ ...next, log: calls++ })) }],
  ["starts differently each time", "law-3", { start: (goal) => ({ goal, total: 0, log: calls++ }) }],
  ["copies the state to refuse", "law-4", { step: (state, action) => counter.step({ ...state }, action) }],
  ["lists a refused action", "law-5", { actions: (state) => (state.total < 9 ? [add(1), add(2)] : []) }],
  ["hides a legal action", "law-5", { actions: (state) => counter.actions(state).slice(0, state.total > 2 ? 1 : 2) }],
  ["plays on after the end", "law-5", { step: (s, a) => (s.total === 9 ? accept(s) : counter.step(s, a)) }],
  ["ends with another code", "law-5", { step: (s, a) => (s.total === 9 ? refuse(s, "done", "") : counter.step(s, a)) }],
  ["throws", "threw", { view: () => JSON.parse("") }],
])("checkGame reports a game that %s as %s", (_, code, broken) => {
  expect(checkGame({ ...counter, ...broken }, 9, { seed: 1, steps: 100 })).toMatchObject([{ code }]);
});

const keyed = (key, changes) => ({ ...counter, key, ...changes });
const total = (state) => String(state.total);
const odd = (state) => state.log % 2 === 1;

test.each([
  ["leaves out what no rule reads", keyed(total)],
  ["is the whole state", keyed(({ total, log }) => `${total} ${log}`)],
  [
    "leaves out the order of the actions",
    keyed(total, { actions: (s) => (odd(s) ? counter.actions(s).reverse() : counter.actions(s)) }),
  ],
  [
    "leaves out points already scored",
    keyed(total, {
      start: (goal) => ({ ...counter.start(goal), points: 0 }),
      step: after((next, old) => ({ ...next, points: old.points + 0.1 })),
      score: (state) => state.points,
    }),
  ],
  ["is the state's JSON", keyed(JSON.stringify)],
])("checkGame accepts a key that %s", (_, game) => expect(checkGame(game, 9)).toEqual([]));

test.each([
  ["is always the same", /same key/, keyed(() => "")],
  ["is not text", /not text/, keyed((state) => state.total)],
  [
    "counts a field that JSON drops",
    /trip through JSON/,
    keyed((state) => `${state.total} ${"note" in state}`, {
      start: (goal) => ({ ...counter.start(goal), note: undefined }),
    }),
  ],
  [
    "hides the status",
    /status differs/,
    keyed(total, { status: (s) => (s.total < 9 ? "playing" : s.log % 3 ? "won" : "lost") }),
  ],
  ["hides what scores", /scores differently/, keyed(total, { score: (state) => state.log })],
  [
    "hides where an action leads",
    /different keys/,
    keyed(total, { step: after((next, old) => (old.total === 4 && old.log % 7 === 0 ? old : next)) }),
  ],
  [
    "hides what is legal",
    /different actions/,
    keyed(total, {
      actions: (s) => [...counter.actions(s), ...(s.total < 9 && s.log % 3 === 0 ? [{ ...add(1), twice: true }] : [])],
    }),
  ],
])("checkGame reports a key that %s", (_, message, game) => {
  expect(checkGame(game, 9)).toEqual([{ code: "key", message: expect.stringMatching(message) }]);
});

/** Never ends and never comes back, so that only states beside the line of play can share a key. */
const endless = (choices, key) => ({
  ...counter,
  start: () => ({ picks: [] }),
  step: ({ picks }, { by }) => accept({ picks: [...picks, by] }),
  actions: () => Array.from({ length: choices }, (_, index) => add(index + 1)),
  status: () => "playing",
  view: () => null,
  score: ({ picks }) => picks.slice(0, -3).reduce((sum, by) => sum + by, 0),
  key: ({ picks }) => String(key(picks)),
});

test("checkGame finds a key collision among untaken actions, though the states differ only three turns later", () => {
  const game = endless(3, (picks) => picks.length);
  expect(checkGame(game, 0, { steps: 1 })).toMatchObject([{ code: "key" }]);
});

test("checkGame finds a key collision between two orders of the same actions", () => {
  const game = endless(500, (picks) => picks.toSorted());
  expect(checkGame(game, 0, { steps: 2 })).toMatchObject([{ code: "key" }]);
  expect(
    checkGame(
      endless(500, (picks) => picks),
      0,
      { steps: 5 },
    ),
  ).toEqual([]);
});

test("a key collision report gives the actions that lead to both states", () => {
  const game = keyed(total, { score: (state) => state.log });
  const [{ message }] = checkGame(game, 9);
  const [a, b] = message
    .match(/\[.*?\]/g)
    .map((route) => JSON.parse(route).reduce((state, action) => game.step(state, action).state, game.start(9)));
  expect(a.total).toBe(b.total);
  expect(a.log).not.toBe(b.log);
});

test.each([
  [{ parseSetup: () => counter.parseSetup(null) }, /^parseSetup refuses .*: Not a goal\./],
  [{ parseAction: () => counter.parseAction(null) }, /^parseAction does not read .*: Not an action\./],
  [{ score: () => Number.NaN }, /^The score is NaN\./],
])("checkGame's message gives the cause of the problem (%#)", (change, message) => {
  expect(checkGame({ ...counter, ...change }, 9)[0].message).toMatch(message);
});
