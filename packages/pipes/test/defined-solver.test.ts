import { makeDice } from "@kit/core/internal";
import { classicPieces, dealPipes, defineArcade, definePipes, flowToEnd, maniaPieces, pipes } from "@kit/pipes";
import { hint, solvePipes } from "@kit/pipes/solver";
import { expect, test } from "vitest";
import { cases } from "../../../test/cases.js";
import { tableOf } from "../src/pieces-check.js";
import { PieceSketch } from "../src/solver/piece-sketch.js";
import { search } from "../src/solver/search.js";
import { plan } from "../src/solver/solve.js";

/** The best score of a win and of a loss, by trying every action through the game alone. */
function plainBests(game, state, known = new Map()) {
  const status = game.status(state);
  if (status !== "playing") return { won: -Infinity, lost: -Infinity, [status]: game.score(state) };
  const key = JSON.stringify([state.grid, state.placed, game.score(state)]);
  if (!known.has(key)) {
    const all = game.actions(state).map((action) => plainBests(game, game.step(state, action).state, known));
    known.set(key, { won: Math.max(...all.map(({ won }) => won)), lost: Math.max(...all.map(({ lost }) => lost)) });
  }
  return known.get(key);
}

function place(game, state, tile) {
  const step = game.step(state, { type: "click", ...tile });
  if (!step.ok) throw new Error(step.refusal.message);
  return step.state;
}

function outcome(game, from, clicks) {
  const placed = clicks.reduce((state, tile) => place(game, state, tile), from);
  const end = flowToEnd(game, placed);
  return [game.status(end), game.score(end)];
}

function followHints(game, from) {
  let state = from;
  for (let next = hint(state, { game }).tile; next; next = hint(state, { game }).tile) state = place(game, state, next);
  return outcome(game, state, []);
}

const draw = (dice, list) => list.splice(dice.below(list.length), 1)[0];

function randomPiece(dice) {
  const sides = [..."TBLR"];
  const routes = [];
  do {
    const first = draw(dice, sides);
    const ends = sides.length === 0 || dice.below(7) === 0;
    routes.push(ends ? first : first + dice.pick(["", "", "", ">"]) + draw(dice, sides));
  } while (sides.length > 0 && dice.below(3) > 0);
  return { routes, points: dice.pick([0, 0, 0, 1, 30, 50, 400]) };
}

function randomGame(dice, size?) {
  const pieces = Object.fromEntries([..."abcde".slice(dice.below(4))].map((name) => [name, randomPiece(dice)]));
  const names = Object.keys(pieces);
  const game = definePipes({ id: "random", pieces });
  const [width, height, most] =
    size ??
    dice.pick([
      [1, 4, 5],
      [2, 2, 6],
      [3, 2, 5],
      [2, 3, 5],
      [3, 3, 4],
      [3, 3, 4],
      [4, 3, 3],
    ]);
  const tiles = Array.from({ length: width * height }, (_, i) => ({ x: i % width, y: Math.floor(i / width) }));
  const start = draw(dice, tiles);
  const ways = { up: start.y > 0, down: start.y < height - 1, left: start.x > 0, right: start.x < width - 1 };
  const direction = dice.pick(Object.keys(ways).filter((way) => ways[way] || dice.below(20) === 0));
  const placed = Array.from({ length: dice.below(tiles.length / 2) }, () => ({
    ...draw(dice, tiles),
    pipe: dice.pick(names),
  }));
  const blocked = dice.below(3) === 0 ? [draw(dice, tiles)] : [];
  const played = dice.below(2) * dice.below(width * height * 2);
  const incoming = Array.from({ length: played + 1 + dice.below(most) }, () => dice.pick(names));
  let state = game.start({ width, height, ...start, direction, incoming, placed, blocked, target: 1 + dice.below(5) });
  for (let i = 0; i < played; i++) state = game.step(state, dice.pick(game.actions(state))).state;
  return { game, state };
}

test("on random pieces and boards, the optimum and the hints equal plain search", () => {
  const dice = makeDice("pieces");
  const seen = new Set();
  for (let run = 0; run < cases(600, 3000); run++) {
    const { game, state } = randomGame(dice);
    const { won, lost } = plainBests(game, state);
    const { clicks, score, optimal } = solvePipes(state, { game });
    expect([score, optimal], `run ${run}`).toEqual([Math.max(won, lost), true]);
    expect(outcome(game, state, clicks), `run ${run}`).toEqual([won >= lost ? "won" : "lost", score]);
    const winnable = won > -Infinity;
    if (winnable) seen.add(`${game.view(state).reachedEnd === null ? "open" : "end"} ${won >= lost}`);
    if (won >= lost && run % 5 !== 0) continue;
    expect(hint(state, { game }).message.endsWith("A win is out of reach."), `run ${run}`).toBe(!winnable);
    if (winnable) expect(followHints(game, state), `run ${run}`).toEqual(["won", won]);
  }
  // Wins with and without an end pipe, and one that scores less than a loss.
  expect([...seen]).toEqual(expect.arrayContaining(["open true", "end true", "open false"]));
});

// Boards small enough for plain search are settled before any rerouting, so that is checked on its own.
test("the search finds the same optimum with and without rerouting, on larger boards", () => {
  const dice = makeDice("reroute");
  for (let run = 0; run < cases(60, 300); run++) {
    const { game, state } = randomGame(dice, [5, 4, 18]);
    const [rerouted, exhausted] = [0, Infinity].map((headStart) => {
      const sketch = () => Object.assign(new PieceSketch(tableOf(game.pieces), state), { headStart });
      return outcome(game, state, search(sketch, game.view(state).target - 1, "win", { left: 1e9 }).clicks);
    });
    expect(rerouted, `run ${run}`).toEqual(exhausted);
  }
});

test("a custom game with the classic pieces has the same optimum as the classic game", () => {
  const game = definePipes({ id: "again", pieces: classicPieces });
  for (let seed = 0; seed < 8; seed++) {
    const { dim, ...deal } = dealPipes({ seed, dim: 5, count: 12 });
    const { score } = solvePipes(pipes.start({ dim, ...deal }));
    expect(solvePipes(game.start({ width: dim, height: dim, ...deal }), { game })).toMatchObject({
      score,
      optimal: true,
    });
  }
});

const mania = definePipes({ id: "mania", pieces: maniaPieces });
const wide = () => {
  const { incoming } = dealPipes({ seed: 3, count: 120 });
  const placed = [
    { x: 19, y: 11, pipe: "endL" },
    { x: 8, y: 5, pipe: "reservoirLR" },
  ];
  return mania.start({ width: 20, height: 12, x: 0, y: 0, direction: "right", incoming, placed, target: 50 });
};

test("a search that runs out of budget is not marked optimal, and its clicks earn the reported score", () => {
  for (const maxNodes of [0, 500]) {
    const { clicks, score, optimal } = solvePipes(wide(), { game: mania, maxNodes });
    expect([outcome(mania, wide(), clicks)[1], optimal]).toEqual([score, false]);
  }
});

test("the plan behind a hint finds a far end pipe, on a board too large to exhaust", () => {
  const { clicks } = plan(tableOf(maniaPieces), wide(), "win", { maxNodes: 200_000 });
  expect(outcome(mania, wide(), clicks)[0]).toBe("won");
});

test("a hint goes to the end pipe, though a bonus pipe would score more", () => {
  const placed = [
    { x: 2, y: 0, pipe: "endL" },
    { x: 1, y: 1, pipe: "bonusTB" },
  ];
  const state = mania.start({ width: 3, height: 2, x: 0, y: 0, direction: "right", incoming: ["BL", "LR"], placed });
  expect(outcome(mania, state, solvePipes(state, { game: mania }).clicks)).toEqual(["lost", 400]);
  expect(followHints(mania, state)).toEqual(["won", 150]);
});

test("hints clear a defined arcade's level by its end pipe", () => {
  const placed = [
    { x: 1, y: 0, pipe: "reservoirLR" },
    { x: 4, y: 0, pipe: "endL" },
  ];
  const board = { width: 5, height: 3, x: 0, y: 0, direction: "right", placed };
  const levels = [{ board, target: 5, countdown: 1000, pace: 100 }];
  const game = defineArcade({ id: "rush", pieces: maniaPieces, levels, bag: ["LR", "BL", "TB"] });
  let state = game.start({ seed: 1 });
  for (let i = 0; i < 6; i++) state = place(game, state, hint(state, { game }).tile);
  expect(game.status(game.step(state, { type: "tick", ms: 60_000 }).state)).toBe("won");
});

test("solvePipes and hint throw for a custom game's state without options.game", () => {
  expect(() => solvePipes(wide())).toThrow(/options.game must be the defined game/);
  expect(() => hint(wide())).toThrow(RangeError);
});

test("a hint counts columns and rows from 0, or from 1 with countFrom", () => {
  const state = pipes.start({ dim: 3, x: 0, y: 0, direction: "right", incoming: ["LR"] });
  expect(hint(state).message).toBe("Try column 1, row 0.");
  expect(hint(state, { countFrom: 1 })).toEqual({
    type: "next",
    optimal: true,
    tile: { x: 1, y: 0 },
    message: "Try column 2, row 1.",
  });
});
