import { accept, gameOver, makeRandom, randomInt } from "@kit/core";
import { chooseAction } from "@kit/core/search";
import { checkGame } from "@kit/core/testing";
import { expect, test } from "vitest";
import { counter } from "./counter.js";

const anything = (right) => ({ _tag: "Right", right });
const guesses = [0, 1, 2, 3, 4, 5].map((face) => ({ type: "guess", face }));

/** Guess a die. If `canPeek`, it may be looked at first. */
const die = (canPeek) => ({
  id: "die",
  version: 1,
  start: (seed) => ({ random: makeRandom(seed), seen: null, status: "playing" }),
  step(state, { type, face }) {
    if (state.status !== "playing") return gameOver(state);
    const roll = state.seen ?? randomInt(state.random, 6)[0];
    return accept(type === "peek" ? { ...state, seen: roll } : { ...state, status: roll === face ? "won" : "lost" });
  },
  actions: ({ status, seen }) =>
    status !== "playing" ? [] : canPeek && seen === null ? [...guesses, { type: "peek" }] : guesses,
  status: ({ status }) => status,
  view: ({ status, seen }) => ({ status, seen }),
  resample: (state, seed) => ({ ...state, random: makeRandom(seed) }),
  parseSetup: anything,
  parseAction: anything,
});

function wins(fair) {
  const game = die(false);
  const starts = Array.from({ length: 600 }, (_, seed) => game.start(seed));
  const guess = (state, seed) => chooseAction(game, state, { seed, rollouts: 30, fair });
  return starts.filter((state, seed) => game.step(state, guess(state, seed)).state.status === "won").length;
}

test("a bot that can see the random generator always guesses a die roll, and a fair bot only by chance", () => {
  expect(wins(false)).toBe(600);
  // A hundred are expected, give or take nine.
  expect(Math.abs(wins(true) - 100)).toBeLessThan(27);
});

test("chooseAction with fair: true does not depend on hidden state", () => {
  const game = die(false);
  const faces = [1, 2, 3, 4, 5].map(
    (seed) => chooseAction(game, game.start(seed), { seed: 9, rollouts: 50, fair: true }).face,
  );
  expect(new Set(faces).size).toBe(1);
});

test("a fair bot peeks at the die before it guesses, when peeking is allowed", () => {
  const game = die(true);
  expect(chooseAction(game, game.start(1), { seed: 1, rollouts: 3000, fair: true })).toEqual({ type: "peek" });
});

test("chooseAction with fair: true throws for a game that has no resample", () => {
  expect(() => chooseAction(counter, counter.start(5), { seed: 1, rollouts: 5, fair: true })).toThrow(RangeError);
});

test("checkGame catches a key without the generator, and a resample that changes the view", () => {
  const game = die(false);
  expect(checkGame({ ...game, key: JSON.stringify }, 1)).toEqual([]);
  expect(checkGame({ ...game, key: ({ status }) => status }, 1)).toMatchObject([
    { code: "key", message: expect.stringContaining("resample") },
  ]);
  expect(checkGame({ ...game, resample: (state) => ({ ...state, seen: 3 }) }, 1)).toMatchObject([{ code: "resample" }]);
});
