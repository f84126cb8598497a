import { makeDice } from "@kit/core/internal";
import { clickTile, dealPipes, gamestateInit, getScore, incomingPipes, pipes } from "@kit/pipes";
import { generatePuzzle, hint, solvePipes } from "@kit/pipes/solver";
import { expect, test } from "vitest";
import { cases } from "../../../test/cases.js";
import { playOut } from "./boards.js";

/** The best score, by trying every click. */
function plainBest(state, known = new Map()) {
  if (incomingPipes(state).length === 0) return getScore(playOut(state, []));
  const key = JSON.stringify([state.grid, state.placed]);
  if (!known.has(key))
    known.set(
      key,
      Math.max(...pipes.actions(state).map((action) => plainBest(pipes.step(state, action).state, known))),
    );
  return known.get(key);
}

function expectHonest(state, solution) {
  expect(solution.clicks).toHaveLength(incomingPipes(state, Infinity).length);
  expect(getScore(playOut(state, solution.clicks))).toBe(solution.score);
}

test("the optimum equals that of plain search, on half-played and overfull boards too", () => {
  const dice = makeDice(1);
  for (let run = 0; run < cases(150, 2500); run++) {
    const dim = dice.pick([2, 3, 3, 3, 4]);
    const [left, played] = [dice.below({ 2: 8, 3: 5, 4: 4 }[dim]), dice.below(2) * dice.below(dim * dim * 2)];
    const incoming = Array.from({ length: left + played }, () =>
      dice.pick(["TL", "TR", "BL", "BR", "TB", "LR", "TBLR", "TBLR"]),
    );
    let state = gamestateInit(
      dim,
      dice.below(dim),
      dice.below(dim),
      dice.pick(["up", "down", "left", "right"]),
      incoming,
    );
    // Half the time the first moves are good ones, which leaves long paths to finish.
    const plan = dice.below(2) ? solvePipes(state, { maxNodes: 3000 }).clicks : [];
    for (let i = 0; i < played; i++)
      state = pipes.step(
        state,
        plan[i] && dice.below(6) ? { type: "click", ...plan[i] } : dice.pick(pipes.actions(state)),
      ).state;
    const solution = solvePipes(state);
    expect([solution.score, solution.optimal], `run ${run}`).toEqual([plainBest(state), true]);
    expectHonest(state, solution);
  }
});

test("a search that runs out of budget is not marked optimal, and its clicks earn the reported score", () => {
  const state = pipes.start(dealPipes({ seed: 1, dim: 20, count: 300 }));
  for (const maxNodes of [0, 500]) {
    const solution = solvePipes(state, { maxNodes });
    expect(solution.optimal).toBe(false);
    expectHonest(state, solution);
  }
  const solution = solvePipes(state);
  expect(solution).toEqual({ ...solvePipes(state), optimal: true });
  expectHonest(state, solution);
});

test.each(["easy", "medium", "hard"])("%s puzzles reach par by their solution and by hints", (difficulty) => {
  for (let seed = 0; seed < cases(2, 8); seed++) {
    const { setup, par, solution } = generatePuzzle({ seed, difficulty });
    let state = pipes.start(setup);
    expect(pipes.view(playOut(state, solution))).toMatchObject({ score: par, par, status: "won" });
    for (let next = hint(state).tile; next; next = hint(state).tile) state = clickTile(state, next.x, next.y).state;
    expect(getScore(playOut(state, []))).toBe(par);
  }
});
