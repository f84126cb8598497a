import { checkGame } from "@kit/core/testing";
import {
  clickTile,
  dealPipes,
  examples,
  gamestateInit,
  gamestateToImage,
  getScore,
  incomingPipes,
  pipes,
  pipeToImage,
  placePipeOnClick,
  statusLines,
  tileAtPixel,
  viewToImage,
} from "@kit/pipes";
import { expect, test } from "vitest";
import { playOut } from "./boards.js";

const tiles = (...pairs) => pairs.map(([x, y]) => ({ x, y }));
const start = gamestateInit(3, 0, 0, "right", ["TB", "LR", "BL"]);

test("replacing a pipe costs one tile's points, and the goo flows only after the pipes are placed", () => {
  const end = playOut(start, tiles([1, 0], [1, 0], [2, 0]));
  expect([getScore(start), getScore(end), pipes.status(end)]).toEqual([50, 100, "won"]);
  expect(clickTile(end, 9, 9).refusal.code).toBe("game-over");
  expect(pipes.status(playOut(start, tiles([1, 0], [1, 1], [2, 2])))).toBe("lost");
});

test("refused clicks use up no pipe", () => {
  expect(
    tiles([0, 0], [3, 0], [0.5, 1], [Number.NaN, 0]).map(({ x, y }) => clickTile(start, x, y).refusal.code),
  ).toEqual(["holds-goo", "outside-grid", "outside-grid", "outside-grid"]);
  expect(placePipeOnClick(start, -1, 5, 10)).toBe(start);
  expect(incomingPipes(placePipeOnClick(start, 10, 29.9, 10))).toEqual(["LR", "BL"]);
  expect(tileAtPixel(-0, -0.1, 10)).toEqual({ x: 0, y: -1 });
});

test("the goo crosses itself in the second example, and fills one axis at a time", () => {
  const clicks = tiles([2, 2], [3, 2], [3, 1], [2, 1], [2, 3], [2, 4], [3, 4]);
  const placed = clicks.reduce((state, { x, y }) => clickTile(state, x, y).state, pipes.start(examples.crossing));
  const cross = (state) => pipes.view(state).pipes.find(({ pipe }) => pipe === "TBLR").filled;
  const end = playOut(placed, []);
  expect([cross(placed), cross(clickTile(placed, 0, 0).state), cross(end)]).toEqual([false, "horizontal", true]);
  expect(getScore(end)).toBe(450);
  expect(gamestateToImage(end)).toContain("Score: 450");
});

test("a pipe's picture shows goo only where there is some", () => {
  const goo = (filled) => pipeToImage("TBLR", 40, 10, filled).match(/d="[^"]*"(?=[^>]*#7ce84a)/g);
  expect([goo(false), goo("vertical"), goo(true).length]).toEqual([null, ['d="M20 0Q20 20 20 40"'], 2]);
  expect(() => pipeToImage("TL", 40, 40, true)).toThrow(/pipeWidth/);
});

test("a view shows only the next five pipes", () => {
  expect(pipes.view(pipes.start(dealPipes({ seed: 1 })))).toMatchObject({ incoming: { length: 5 }, remaining: 30 });
});

test("parseSetup reports every invalid field", () => {
  const problems = pipes.parseSetup({ dim: 1e9, x: 0, y: 0, direction: "north", incoming: ["T"], targt: 3 }).left;
  expect(problems.map(({ path }) => path)).toEqual(["dim", "direction", "incoming[0]", "targt"]);
  expect(problems[0].message).toContain("4096");
  expect(pipes.parseSetup({ ...examples.firstGame, x: 5 }).left[0].message).toContain("inside the grid");
});

test.each([examples.firstGame, examples.crossing, dealPipes({ seed: 1 })])("setup %# passes checkGame", (setup) => {
  expect(checkGame(pipes, setup, { seed: 1, steps: 300 })).toEqual([]);
});

test("parseAction drops unknown fields, and step throws for an unknown action type", () => {
  expect(pipes.parseAction({ type: "click", x: 1, y: 2, pipe: "TL" }).right).toEqual({ type: "click", x: 1, y: 2 });
  expect(() => pipes.step(start, { type: "clik", x: 1, y: 1 })).toThrow(RangeError);
});

test("a setup with 80,000 bad pipes lists only 1,000 problems", () => {
  const { left } = pipes.parseSetup({ ...examples.crossing, incoming: Array(80_000).fill("XX") });
  expect([left.length, left.at(-1).code]).toEqual([1000, "too-many"]);
});

test.each([viewToImage, statusLines])("a value that is not a view throws an error (%#)", (use) => {
  for (const wrong of [start, undefined]) expect(() => use(wrong)).toThrow(/^view must be a view of "pipes"/);
});
