import { loadTimeline, orThrow, play, saveTimeline, startTimeline } from "@kit/core";
import { makeDice } from "@kit/core/internal";
import { chooseAction } from "@kit/core/search";
import { checkGame } from "@kit/core/testing";
import { expect, test } from "vitest";
import { cases } from "../../../test/cases.js";
import { make2048 } from "../src/2048/game.js";

const game = make2048(1, 10);
const patched = make2048(2, 25);

test("2048 passes checkGame, and each tile merges at most once in a move", () => {
  expect(checkGame(game, "1")).toEqual([]);
  const state = { ...game.start("1"), tiles: [2, 2, 4, 4, 2, 2, 2, 0, ...Array(8).fill(0)] };
  const { tiles, score } = game.step(state, { type: "move", direction: "right" }).state;
  expect([tiles.slice(2, 4), tiles.slice(6, 8), score]).toEqual([[4, 8], [2, 4], 16]);
});

test("after the tile odds change, a save loads to its saved state or is refused, and always loads with restore", () => {
  const dice = makeDice("saves");
  const outcomes = new Set();
  for (let seed = 0; seed < 1000; seed++) {
    let timeline = startTimeline(game, String(seed));
    for (let move = 0; move < seed % 25; move++)
      timeline = play(timeline, dice.pick(game.actions(timeline.state))).state;
    const save = saveTimeline(timeline);
    expect(orThrow(loadTimeline(patched, save)).state).toEqual(timeline.state);
    const { left, right } = loadTimeline({ ...patched, restore: undefined }, save);
    if (right) expect(right.state).toEqual(timeline.state);
    outcomes.add(left?.[0].code ?? "opened");
  }
  expect(outcomes).toEqual(new Set(["opened", "older-version"]));
});

test("the fair bot reaches 512 in most games", () => {
  const reaches = (seed) => {
    let state = game.start(String(seed));
    for (let move = 0; game.status(state) === "playing" && !state.tiles.includes(512); move++)
      state = game.step(state, chooseAction(game, state, { seed: move, rollouts: 40, depth: 10, fair: true })).state;
    return state.tiles.includes(512);
  };
  const games = Array.from({ length: cases(3, 20) }, (_, seed) => reaches(seed));
  expect(games.filter(Boolean).length).toBeGreaterThan(games.length / 2);
});
