import {
  accept,
  defineGame,
  gameOver,
  loadTimeline,
  orThrow,
  play,
  refuse,
  saveTimeline,
  startTimeline,
  undo,
  verifyRun,
} from "@kit/core";
import * as v from "valibot";
import { expect, test } from "vitest";

const definition = {
  id: "climb",
  setup: v.object({ top: v.number(), base: v.optional(v.number(), 0) }),
  action: v.object({ by: v.number() }),
  start: ({ top, base = 0 }) => ({ top, at: base }),
  step(state, { by }) {
    if (state.at >= state.top) return gameOver(state);
    return by <= 2 ? accept({ ...state, at: state.at + by }) : refuse(state, "too-far", "Too far.");
  },
  actions: ({ top, at }) => (at < top ? [{ by: 1 }, { by: 2 }] : []),
  status: ({ top, at }) => (at < top ? "playing" : "won"),
  score: ({ at }) => at,
  view: (state) => state,
  restore: (state) => ({ _tag: "Right", right: state }),
};
const climb = defineGame(definition);
const won = [2, 2].reduce((timeline, by) => play(timeline, { by }).state, startTimeline(climb, { top: 4 }));
const edited = (change) => JSON.stringify({ ...JSON.parse(saveTimeline(won)), digest: undefined, ...change });

test("a run is replayed up to its cursor, whatever state its save claims", () => {
  expect(verifyRun(climb, saveTimeline(won), { top: 4 }).right).toEqual({ status: "won", score: 4, moves: 2 });
  const halfway = { status: "playing", score: 2, moves: 1 };
  expect(verifyRun(climb, saveTimeline(undo(won)), { base: 0, top: 4 }).right).toEqual(halfway);
  expect(verifyRun(climb, edited({ cursor: 1, state: { top: 4, at: 99 } }), { top: 4 }).right).toEqual(halfway);
});

test.each([
  [{ origin: { top: 999, at: 995 } }, "not-from-start"],
  [{ setup: { top: 4, base: 1 } }, "other-setup"],
  [{ setup: "junk" }, "other-setup"],
  [{ gameVersion: 0, state: { top: 4, at: 99 } }, "older-version"],
  [{ gameVersion: 2 }, "newer-version"],
  [{ game: "other" }, "other-game"],
  [{ actions: [{ by: 99 }], cursor: 1 }, "refused-action"],
  [{ cursor: 3 }, "bad-value"],
])("a run with %j is refused as %s", (change, code) => {
  expect(verifyRun(climb, edited(change), { top: 4 }).left).toMatchObject([{ code }]);
});

test("with fromStart, loading believes no stored state", () => {
  const forged = edited({ origin: { top: 999, at: 995 } });
  expect(orThrow(loadTimeline(climb, forged)).state.at).toBe(999);
  expect(loadTimeline(climb, forged, { fromStart: true }).left).toMatchObject([{ code: "not-from-start" }]);
  const older = edited({ gameVersion: 0, state: { top: 4, at: 99 } });
  expect(orThrow(loadTimeline(climb, older, { fromStart: true })).state.at).toBe(4);
});

test.each([
  [{ id: "" }, /^id must be/],
  [{ step: undefined }, /^step must be a function/],
  [{ setup: () => 1 }, /^setup must be a Standard Schema/],
  [{ turn: () => 0 }, /^payoffs must be a function/],
  [{ version: 0 }, /^version must be/],
])("defineGame refuses a definition with %o", (change, message) => {
  expect(() => defineGame({ ...definition, ...change })).toThrow(message);
});

test("a setup that could not be saved is refused at the start", () => {
  expect(() => startTimeline(defineGame(definition), { top: "high" })).toThrow(/^setup must fit .*top/);
});
