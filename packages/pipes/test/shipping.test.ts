// Puzzles for variants, winning solutions, undo by turns, and what is hidden from a player.
import { loadTimeline, orThrow, play, saveTimeline, startTimeline } from "@kit/core";
import { makeDice } from "@kit/core/internal";
import {
  arcade,
  classicPieces,
  dealPipes,
  definePipes,
  examples,
  flowActions,
  flowToEnd,
  maniaLevels,
  maniaPieces,
  parseBoard,
  pipes,
  redoTurn,
  undoTurn,
} from "@kit/pipes";
import { generatePuzzle, hint, solvePipes } from "@kit/pipes/solver";
import { expect, test } from "vitest";
import { cases } from "../../../test/cases.js";

const mania = definePipes({ id: "mania", pieces: maniaPieces });
const levels = maniaLevels.map(({ board }) => orThrow(parseBoard(board)));
const click = (tile) => ({ type: "click", ...tile });
const playAll = (timeline, actions) => actions.reduce((now, action) => play(now, action).state, timeline);
const endOf = (game, setup, clicks) => flowToEnd(game, playAll(startTimeline(game, setup), clicks.map(click)).state);

/** The best score of any game that is won, by trying every click. */
function bestWin(game, state) {
  if (game.status(state) !== "playing") return game.status(state) === "won" ? game.score(state) : -Infinity;
  return Math.max(...game.actions(state).map((action) => bestWin(game, game.step(state, action).state)));
}

test("with mustWin the solver finds the best win there is", () => {
  let rescued = 0;
  for (let seed = 0; seed < cases(60, 600); seed++) {
    const dice = makeDice(seed);
    const incoming = Array.from({ length: 3 }, () => dice.pick(["LR", "bonusLR", "BL", "TB", "TR", "BR", "TL"]));
    const placed = [{ x: 1, y: 1, pipe: "endT" }];
    const start = mania.start({ width: 4, height: 2, x: 0, y: 0, direction: "right", target: 0, placed, incoming });
    const { score, wins, optimal, nodes } = solvePipes(start, { game: mania, mustWin: true });
    expect([wins ? score : -Infinity, optimal, nodes < 100]).toEqual([bestWin(mania, start), true, true]);
    if (wins && !solvePipes(start, { game: mania }).wins) rescued++;
  }
  expect(rescued).toBeGreaterThan(0);
});

test("a variant with the classic pieces is solved just as the classic game is", () => {
  const copy = definePipes({ id: "copy", pieces: structuredClone(classicPieces) });
  const { dim, ...deal } = dealPipes({ seed: 3 });
  const solved = solvePipes(copy.start({ ...deal, width: dim, height: dim }), { game: copy });
  expect(solved).toEqual(solvePipes(pipes.start({ ...deal, dim })));
});

test.each([
  ...["easy", "medium", "hard"].map((difficulty) => [difficulty, "an empty board", undefined]),
  ["easy", "the last level", levels.at(-1)],
  ["medium", "a tiny board", { width: 3, height: 2, x: 0, y: 0, direction: "right" }],
])("a %s puzzle on %s is won at its par, which nothing beats", (difficulty, _, board) => {
  const { setup, par, solution } = generatePuzzle({ seed: 1, difficulty, game: mania, board });
  const end = endOf(mania, setup, solution);
  expect([mania.status(end), mania.score(end), setup.par]).toEqual(["won", par, par]);
  expect(solvePipes(mania.start(setup), { game: mania, mustWin: true })).toMatchObject({ score: par, optimal: true });
});

test("generatePuzzle throws for a board where the goo is walled in", () => {
  const board = { width: 2, height: 2, x: 0, y: 0, direction: "up", placed: [{ x: 1, y: 1, pipe: "endT" }] };
  expect(() => generatePuzzle({ seed: 1, difficulty: "easy", game: mania, board })).toThrow(/gave a puzzle/);
});

test("a hint says whether it is proved best", () => {
  const start = pipes.start(dealPipes({ seed: 1 }));
  expect([hint(start).optimal, hint(start, { maxNodes: 5 }).optimal]).toEqual([true, false]);
});

test("undoTurn and redoTurn move by one pipe, together with the flow or ticks after it", () => {
  const start = startTimeline(pipes, examples.firstGame);
  const laid = playAll(start, solvePipes(start.state).clicks.map(click));
  const over = playAll(laid, flowActions(pipes, laid.state));
  expect(
    [undoTurn(over), undoTurn(undoTurn(over)), redoTurn(undoTurn(over)), undoTurn(start)].map(({ cursor }) => cursor),
  ).toEqual([5, 4, over.length, 0]);

  const tick = { type: "tick", ms: 10 };
  const timed = playAll(startTimeline(arcade, { seed: 1 }), [
    tick,
    click({ x: 0, y: 0 }),
    tick,
    click({ x: 0, y: 1 }),
    tick,
  ]);
  const first = undoTurn(undoTurn(timed));
  expect([undoTurn(timed), first, redoTurn(first), redoTurn(timed)].map(({ cursor }) => cursor)).toEqual([3, 1, 3, 5]);
});

test("a flowed event gives its sides and points, and a view's pieces include the starting pipes", () => {
  const placed = [{ x: 2, y: 0, pipe: "endL" }];
  const start = mania.start({ width: 3, height: 2, x: 0, y: 0, direction: "right", placed, incoming: ["bonusLR"] });
  const first = mania.step(mania.step(start, click({ x: 1, y: 0 })).state, click({ x: 0, y: 0 }));
  expect([first.events[0], mania.step(first.state, click({ x: 0, y: 0 })).events[0]]).toEqual([
    { type: "flowed", x: 1, y: 0, from: "L", to: "R", points: 300 },
    { type: "flowed", x: 2, y: 0, from: "L", to: null, points: 50 },
  ]);
  expect(mania.view(start).pieces.R).toEqual({ routes: ["R"] });
  expect(definePipes({ id: "again", pieces: mania.view(start).pieces }).pieces).toEqual(maniaPieces);
});

test("resample redraws the pipes beyond the preview, whatever they were", () => {
  const deal = dealPipes({ seed: 1 });
  const other = { ...deal, incoming: deal.incoming.map((pipe, i) => (i < 5 ? pipe : "TB")) };
  expect(pipes.resample(pipes.start(deal), 1)).toEqual(pipes.resample(pipes.start(other), 1));
  const keys = [1, 2].flatMap((seed) => [
    pipes.key(pipes.resample(pipes.start(deal), seed)),
    arcade.key(arcade.resample(arcade.start({ seed: 9 }), seed)),
  ]);
  expect(new Set(keys).size).toBe(4);
});

test("a custom game's new version opens an old save, unless its upgrade refuses it", () => {
  const save = saveTimeline(startTimeline(mania, levels[0]));
  const next = (more) => definePipes({ id: "mania", pieces: maniaPieces, version: 2, ...more });
  expect(loadTimeline(next({}), save)._tag).toBe("Right");
  expect(loadTimeline(next({ upgrade: () => undefined }), save).left).toMatchObject([{ code: "older-version" }]);
  expect(() => next({ version: 1.5 })).toThrow(/^version must be/);
});
