import { history, loadTimeline, orThrow, play, saveTimeline, startTimeline } from "@kit/core";
import { checkGame } from "@kit/core/testing";
import { arcade } from "@kit/pipes";
import { hint } from "@kit/pipes/solver";
import fc from "fast-check";
import { expect, test } from "vitest";

const tick = (state, ms) => arcade.step(state, { type: "tick", ms }).state;

/** Follows the hints until the pipes laid will clear the level. */
function built(from) {
  let state = from;
  const clears = () =>
    arcade.step(state, { type: "tick", ms: 1e6 }).events.some(({ type }) => type === "level-cleared");
  for (let clicks = 0; clicks < 300 && !clears(); clicks++)
    state = arcade.step(state, { type: "click", ...hint(state).tile }).state;
  return state;
}
const ready = built(arcade.start({ seed: 3 }));

test("the goo waits five seconds, then takes a second a tile", () => {
  expect([4999, 5000, 5999, 6000].map((ms) => arcade.view(tick(ready, ms)).goo.length)).toEqual([1, 2, 2, 3]);
  expect(arcade.status(tick(arcade.start({ seed: 3 }), 5000))).toBe("lost");
  expect(arcade.view(tick(arcade.step(ready, { type: "hurry" }).state, 300)).goo).toHaveLength(4);
});

test("the outcome does not depend on how time is split", () => {
  fc.assert(
    fc.property(fc.array(fc.nat(4000)), (parts) => {
      expect(parts.reduce(tick, ready)).toEqual(
        tick(
          ready,
          parts.reduce((a, b) => a + b, 0),
        ),
      );
    }),
    { seed: 1 },
  );
  expect(arcade.step(ready, { type: "tick", ms: 16.7 }).refusal.code).toBe("bad-time");
});

test("a later level is longer and has blocked tiles, and the last can be won", () => {
  let state = ready;
  while (state.level === 1) state = tick(state, 100);
  const view = arcade.view(state);
  expect(view).toMatchObject({ level: 2, target: 7, blocked: { length: 1 } });
  expect(arcade.step(state, { type: "click", ...view.blocked[0] }).refusal.code).toBe("blocked");
  const endings = [1, 2, 3, 4, 5].map((seed) => arcade.status(tick(built(arcade.start({ seed, level: 10 })), 1e6)));
  expect(endings).toContain("won");
});

test("every run of 13 dealt pipes has all seven shapes", () => {
  let [state, dealt] = [arcade.start({ seed: 9 }), []];
  for (let i = 0; i < 700; i++) {
    dealt.push(arcade.view(state).incoming[0]);
    state = arcade.step(state, { type: "click", x: 0, y: 0 }).state;
  }
  for (let i = 0; i + 13 <= dealt.length; i++) expect(new Set(dealt.slice(i, i + 13)).size).toBe(7);
});

test("consecutive ticks merge into one history entry, and the save replays exactly", () => {
  let timeline = startTimeline(arcade, { seed: 3 });
  for (let frame = 0; frame < 250; frame++)
    timeline = play(timeline, frame === 100 ? { type: "click", x: 0, y: 0 } : { type: "tick", ms: 17 }).state;
  expect(history(timeline).actions).toHaveLength(3);
  expect(orThrow(loadTimeline(arcade, saveTimeline(timeline))).state).toEqual(timeline.state);
});

test("the arcade passes checkGame", () => expect(checkGame(arcade, { seed: 1, level: 4 }, { steps: 400 })).toEqual([]));

function clearsFirstLevel(seed, clicksFirst) {
  let state = arcade.start({ seed });
  if (!clicksFirst) state = tick(state, 1000);
  while (arcade.status(state) === "playing" && arcade.view(state).phase !== "cleared")
    state = tick(arcade.step(state, { type: "click", ...hint(state).tile }).state, 1000);
  return arcade.status(state) === "playing";
}

test.each([true, false])("hints at one pipe a second lose level 1 on at most 4 seeds of 40 (%s)", (clicksFirst) => {
  const lost = Array.from({ length: 40 }, (_, i) => i + 1).filter((seed) => !clearsFirstLevel(seed, clicksFirst));
  expect(lost.length).toBeLessThanOrEqual(4);
});
