import { history, play, redo, seek, startTimeline, undo } from "@kit/core";
import fc from "fast-check";
import * as O from "fp-ts/lib/Option.js";
import { expect, test } from "vitest";
import { add, counter } from "./counter.js";

test("a refused action, and undo or redo with nothing to do, return the same timeline", () => {
  const timeline = startTimeline(counter, 1);
  expect(play(timeline, add(2)).state).toBe(timeline);
  expect(undo(timeline)).toBe(timeline);
  expect(redo(timeline)).toBe(timeline);
  expect(() => seek(timeline, 1)).toThrow(/cursor must be/);
});

const summing = {
  ...counter,
  step: (state, { by }) => ({ ok: true, state: { ...state, total: state.total + by }, events: [] }),
};
const merging = { ...summing, mergeActions: (a, b) => (a.by % 3 === 0 ? O.none : O.some(add(a.by + b.by))) };

test.each([
  ["a plain game", counter],
  ["a game that merges actions", merging],
])("the timeline of %s matches a replay from the start after any play, undo, redo or seek", (_, game) => {
  const operation = fc.tuple(
    fc.constantFrom("play", "undo", "redo", "seek"),
    fc.oneof(fc.nat(9000), fc.constantFrom(1, 2, 4095, 4096, 4097)),
  );
  fc.assert(
    fc.property(fc.array(operation, { maxLength: 12 }), (operations) => {
      let [timeline, actions, cursor] = [startTimeline(game, 1e9), [], 0];
      for (const [kind, count] of operations) {
        for (let i = 0; i < (kind === "seek" ? 1 : count); i++) {
          if (kind === "play") {
            const action = add(1 + (((count + i) % 5) % 2));
            const merged = cursor > 0 && game.mergeActions?.(actions[cursor - 1], action).value;
            if (merged) cursor--;
            actions.length = cursor++;
            actions.push(merged || action);
            timeline = play(timeline, action).state;
          } else if (kind === "undo") [timeline, cursor] = [undo(timeline), Math.max(0, cursor - 1)];
          else if (kind === "redo") [timeline, cursor] = [redo(timeline), Math.min(actions.length, cursor + 1)];
          else {
            cursor = count % (actions.length + 1);
            timeline = seek(timeline, cursor);
          }
        }
        expect(JSON.stringify(history(timeline))).toBe(JSON.stringify({ actions, cursor }));
        expect(timeline.state).toEqual(
          actions.slice(0, cursor).reduce((s, a) => game.step(s, a).state, game.start(1e9)),
        );
      }
    }),
    { seed: 2, numRuns: 40 },
  );
});

test("repeated undo replays each action at most once, plus one checkpoint interval", () => {
  let steps = 0;
  const counting = { ...counter, step: (state, action) => ++steps && counter.step(state, action) };
  let timeline = startTimeline(counting, 1e9);
  for (let i = 0; i < 20_000; i++) timeline = play(timeline, add(1)).state;
  steps = 0;
  for (let i = 0; i < 10_000; i++) timeline = undo(timeline);
  expect(timeline.state.total).toBe(10_000);
  expect(steps).toBeLessThan(10_000 + 4096);
});
