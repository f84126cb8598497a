import { accept, refuse } from "@kit/core";
import { checkGame } from "@kit/core/testing";
import { expect, test } from "vitest";
import { add, counter } from "./counter.js";

const after = (change) => (state, action) => {
  const step = counter.step(state, action);
  return step.ok ? { ...step, state: change(step.state, state) } : step;
};
let calls = 0;

test("a lawful game passes", () => expect(checkGame(counter, 9, { seed: 1, steps: 100 })).toEqual([]));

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
])("a game that %s breaks %s", (_, code, broken) => {
  expect(checkGame({ ...counter, ...broken }, 9, { seed: 1, steps: 100 })).toMatchObject([{ code }]);
});
