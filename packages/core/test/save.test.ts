import {
  history,
  loadTimeline,
  maxSaveBytes,
  orThrow,
  play,
  redo,
  savedGameId,
  saveTimeline,
  startTimeline,
  undo,
} from "@kit/core";
import { expect, test } from "vitest";
import { add, counter } from "./counter.js";

const timeline = undo([1, 2, 2].reduce((t, by) => play(t, add(by)).state, startTimeline(counter, 5)));
const save = saveTimeline(timeline);
const problems = (text, game = counter) => loadTimeline(game, text).left;

test("a save keeps the state, the undo position and the redo tail", () => {
  const loaded = orThrow(loadTimeline(counter, save));
  expect(loaded.state).toEqual(timeline.state);
  expect(history(loaded)).toEqual(history(timeline));
  expect(redo(loaded).state.total).toBe(5);
  expect(orThrow(savedGameId(save))).toBe("counter");
});

test("a save still opens with a BOM, CRLF, UTF-16 or different indentation", () => {
  const windows = `\ufeff${save.replaceAll("\n", "\r\n")}`;
  for (const text of [windows, Buffer.from(windows, "utf16le"), JSON.stringify(JSON.parse(save), null, 4)]) {
    expect(orThrow(loadTimeline(counter, text)).state).toEqual(timeline.state);
  }
});

test.each([
  ["", "syntax", 1, /empty/],
  [save.slice(0, -8), "syntax", 6, /ends too soon/],
  [save.replace('"by":2', '"by":2x'), "syntax", 5, /out of place/],
  ["[]", "not-a-save", 1, /not a saved game/],
  [save.replace('"counter"', '"chess"'), "other-game", 1, /another game: "chess"/],
  [save.replace('"gameVersion":1', '"gameVersion":2'), "newer-version", 1, /newer version of counter/],
  [save.replace('"formatVersion":1', '"formatVersion":2'), "newer-version", 1, /newer version/],
  [save.replace('"setup":5', '"setup":"x"'), "wrong", 2, /at setup: Not a goal/],
  [save.replace('"setup":5', '"setup":4'), "refused-action", 6, /actions\[2\]: That is too far/],
  [save.replace('"by":2', '"by":0'), "wrong", 5, /actions\[1\]/],
  [save.replace('"cursor":2', '"cursor":9'), "bad-value", 1, /only 3 actions/],
  ["[".repeat(1e6), "too-deep", 1, /limit of 100/],
])("damaged save %# is refused at its line", (text, code, line, message) => {
  expect(problems(text)).toMatchObject([{ code, line, message: expect.stringMatching(message) }]);
});

test("a save over the size limit is refused, and the error gives the limit", () => {
  expect(problems(new Uint8Array(maxSaveBytes + 1))[0].message).toMatch(/limit of 128 MiB/);
});

test("a later version of a game upgrades old saves", () => {
  const doubled = {
    ...counter,
    version: 2,
    upgrade: (old) => ({ ...old, setup: old.setup * 2, actions: old.actions.map(({ by }) => add(by * 2)) }),
  };
  expect(orThrow(loadTimeline(doubled, save)).state.total).toBe(6);
});

const changed = (members) => ({
  ...counter,
  version: 2,
  step: (state, { by }) => counter.step(state, add(by === 2 ? 1 : by)),
  ...members,
});
const withoutDigest = save.replace(/,"digest":"[^"]*"/, "");

test.each([
  ["leads elsewhere", {}, /another position/],
  ["leads elsewhere after an upgrade that changes nothing", { upgrade: (old) => ({ ...old }) }, /another position/],
  ["has a move refused", { step: (state) => counter.step(state, add(9)) }, /cannot all be played/],
  ["is refused by upgrade", { upgrade: () => undefined }, /changed too much/],
  ["makes upgrade throw", { upgrade: (old) => old.setup.a.b }, /upgrade failed/],
])("an older save that %s is not opened", (_, members, message) => {
  expect(problems(save, changed(members))).toMatchObject([
    { code: "older-version", line: 1, message: expect.stringMatching(message) },
  ]);
});

test("an older save opens if it plays as it did, whatever the order of the state's fields", () => {
  const start = (goal) => ({ log: 0, total: 0, goal });
  expect(orThrow(loadTimeline({ ...counter, version: 2, start }, save)).state).toEqual(timeline.state);
});

test("a save without a digest is replayed under the new rules with no check of the result", () => {
  expect(orThrow(loadTimeline(changed({}), withoutDigest)).state.total).toBe(2);
  const refusing = changed({ step: (state) => counter.step(state, add(9)) });
  expect(problems(withoutDigest, refusing)).toMatchObject([{ code: "refused-action" }]);
});

test("with restore an older save opens at its state, and goes on through saves and later versions", () => {
  const restore = (state, version) => ({ _tag: "Right", right: version < 2 ? { ...state, goal: 50 } : state });
  const stored = saveTimeline({ ...timeline, game: { ...counter, restore } });
  const patched = changed({ restore });
  const opened = orThrow(loadTimeline(patched, stored));
  expect([opened.state, opened.length]).toEqual([{ ...timeline.state, goal: 50 }, 0]);

  const later = play(opened, add(1)).state;
  const again = orThrow(loadTimeline(patched, saveTimeline(later)));
  expect([again.state, undo(again).state]).toEqual([later.state, opened.state]);
  expect(orThrow(loadTimeline(patched, saveTimeline(undo(again)))).state).toEqual(opened.state);
  expect(orThrow(loadTimeline({ ...patched, version: 3 }, saveTimeline(later))).state).toEqual(later.state);

  expect(problems(stored, changed({ restore: (state) => state.a.b }))).toMatchObject([{ code: "older-version" }]);
  expect(problems(saveTimeline(later), changed({}))).toMatchObject([{ code: "changed-rules" }]);
});

test("a game whose state is not JSON can still be saved", () => {
  const big = { ...counter, start: (goal) => ({ ...counter.start(goal), huge: 1n }) };
  expect(orThrow(loadTimeline(big, saveTimeline(startTimeline(big, 3)))).state.huge).toBe(1n);
});

test("saveTimeline throws for a setup that could not be loaded again", () => {
  expect(() => saveTimeline(startTimeline(counter, 4.5))).toThrow(/timeline.setup must be.*Not a goal/);
});

test("changing an action object after it is played does not change the history", () => {
  const action = add(1);
  const played = play(startTimeline(counter, 9), action).state;
  action.by = 2;
  expect(history(played).actions).toEqual([add(1)]);
});

test.each([JSON.parse(save), undefined, null])("a save that is neither text nor bytes throws (%#)", (parsed) => {
  expect(() => loadTimeline(counter, parsed)).toThrow(/^text must be a save's text or bytes/);
  expect(() => savedGameId(parsed)).toThrow(RangeError);
});

test.each([
  ["leads elsewhere", {}, /another position/],
  ["has a move refused", { step: (state) => counter.step(state, add(9)) }, /cannot all be played/],
  ["has a setup that is no longer valid", { parseSetup: () => counter.parseSetup("x") }, /way that it starts/],
])("a save of the same version that %s is refused as changed-rules", (_, members, message) => {
  const [problem] = problems(save, changed({ version: 1, ...members }));
  expect(problem).toMatchObject({ code: "changed-rules", message: expect.stringMatching(message) });
  expect(problem.message).not.toMatch(/damaged/);
});

test.each([1, 2])("openAnyway plays a save as far as the rules of version %i allow", (version) => {
  const open = (members) => orThrow(loadTimeline(changed({ version, ...members }), save, { openAnyway: true }));
  expect(open({})).toMatchObject({ state: { total: 2 }, cursor: 2, length: 3 });
  expect(open({ step: (state, { by }) => counter.step(state, add(by === 2 ? 9 : by)) })).toMatchObject({ length: 1 });
});

test("a save opens after the state's form has changed, and the view has gained fields at any depth", () => {
  const listing = (more) => ({
    ...counter,
    start: (goal) => ({ ...counter.start(goal), ...more }),
    view: ({ total }) => ({ ...more, piles: [{ total, ...more }] }),
  });
  const old = saveTimeline({ ...timeline, game: listing({}) });
  expect(orThrow(loadTimeline(listing({ added: [1] }), old)).state.total).toBe(3);
});

test.each([
  [{ a1: "x" }, { a2: "x" }],
  [
    [{ a: 1 }, {}],
    [{}, { a: 1 }],
  ],
  [
    [1, 2],
    [2, 1],
  ],
  [
    [[1], []],
    [[], [1]],
  ],
  [[], [{}]],
  [1, "1"],
])("the save digest distinguishes %j from %j", (before, after) => {
  const old = saveTimeline({ ...timeline, game: { ...counter, summary: () => before } });
  expect(problems(old, { ...counter, summary: () => after })).toMatchObject([{ code: "changed-rules" }]);
});
