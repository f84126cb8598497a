import { startTimeline } from "@kit/core";
import { makeDice } from "@kit/core/internal";
import {
  arcade,
  clickTile,
  defineArcade,
  definePipes,
  gamestateInit,
  getScore,
  incomingPipes,
  maniaPieces,
  pipes,
} from "@kit/pipes";
import { hint, solvePipes } from "@kit/pipes/solver";
import { expect, test } from "vitest";
import { cases } from "../../../test/cases.js";
import { playOut } from "./boards.js";

/** The best score of a win and of a loss, by trying every click through the rules alone. */
function plainBests(state, known = new Map()) {
  if (incomingPipes(state).length === 0) {
    const end = playOut(state, []);
    return { won: -Infinity, lost: -Infinity, [pipes.status(end)]: getScore(end) };
  }
  const key = JSON.stringify([state.grid, state.placed]);
  if (!known.has(key)) {
    const all = pipes.actions(state).map((action) => plainBests(pipes.step(state, action).state, known));
    known.set(key, { won: Math.max(...all.map(({ won }) => won)), lost: Math.max(...all.map(({ lost }) => lost)) });
  }
  return known.get(key);
}

function followHints(from) {
  let state = from;
  for (let next = hint(state).tile; next; next = hint(state).tile) state = clickTile(state, next.x, next.y).state;
  return playOut(state, []);
}

const outcome = (state) => [pipes.status(state), getScore(state)];
const misplaced = (options?) => clickTile(gamestateInit(3, 0, 0, "right", ["TB", "LR"], options), 1, 0).state;

test("the hint and the solver replace a pipe when that wins for the same score", () => {
  expect(hint(misplaced())).toEqual({
    type: "next",
    optimal: true,
    tile: { x: 1, y: 0 },
    message: "Try column 1, row 0.",
  });
  expect(solvePipes(misplaced()).clicks).toEqual([{ x: 1, y: 0 }]);
});

test("a hint says that par is out of reach, once that is proved", () => {
  expect(hint(misplaced({ par: 100 })).message).toBe("Try column 1, row 0. Par is out of reach.");
  expect(hint(misplaced({ par: 50 })).message).not.toContain("Par");
  expect(hint(misplaced({ par: 100 }), { maxNodes: 0 }).message).not.toContain("Par");
});

test("hints win whatever plain search can, and the solver breaks ties towards a win", () => {
  const dice = makeDice("hints");
  const seen = new Set();
  for (let run = 0; run < cases(1000, 5000); run++) {
    const dim = dice.pick([2, 3, 3, 3, 4]);
    const left = 1 + dice.below({ 2: 6, 3: 4, 4: 3 }[dim]);
    const played = dice.below(dim * dim * 2);
    const incoming = Array.from({ length: left + played }, () =>
      dice.pick(["TL", "TR", "BL", "BR", "TB", "LR", "TBLR"]),
    );
    const direction = dice.pick(["up", "down", "left", "right"]);
    const options = { target: 2 + dice.below(6), par: 50 * (dice.below(8) - 3) };
    let state = gamestateInit(dim, dice.below(dim), dice.below(dim), direction, incoming, options);
    for (let i = 0; i < played; i++) state = pipes.step(state, dice.pick(pipes.actions(state))).state;

    const { won, lost } = plainBests(state);
    const winnable = won > -Infinity;
    // Solving is the slow part, so positions where the score alone does not mislead are only sampled.
    if (!(winnable && won <= lost) && run % 25 !== 0) continue;
    if (winnable) seen.add(Math.sign(won - lost));
    expect(outcome(followHints(state)), `run ${run}`).toEqual(winnable ? ["won", won] : ["lost", lost]);
    expect(outcome(playOut(state, solvePipes(state).clicks)), `run ${run}`).toEqual(
      won >= lost ? ["won", won] : ["lost", lost],
    );
    const { message, hopeless = false } = hint(state);
    expect(hopeless, `run ${run}`).toBe(!winnable);
    expect(message.endsWith("out of reach."), `run ${run}`).toBe(Math.max(won, lost) < options.par);
    expect(message.endsWith("for a win."), `run ${run}`).toBe(winnable && won < options.par && lost >= options.par);
  }
  // Wins that score less than, as much as, and more than the best loss.
  expect(seen).toEqual(new Set([-1, 0, 1]));
});

test("hint accepts a timeline in place of a state and its game", () => {
  const board = { width: 3, height: 1, x: 0, y: 0, direction: "right" };
  const levels = [{ board, target: 2, countdown: 5000, pace: 1000 }];
  const timelines = [
    startTimeline(pipes, { dim: 3, x: 0, y: 0, direction: "right", incoming: ["LR"] }),
    startTimeline(definePipes({ id: "own", pieces: maniaPieces }), { ...board, incoming: ["L>R"] }),
    startTimeline(defineArcade({ id: "rush", pieces: maniaPieces, levels, bag: ["L>R"] }), { seed: 1 }),
  ];
  for (const timeline of timelines) expect(hint(timeline, { countFrom: 1 }).message).toBe("Try column 2, row 1.");
  expect(hint(startTimeline(arcade, { seed: 1 }))).toEqual(hint(arcade.start({ seed: 1 })));
});
