// Games for several players, on random graphs of positions.
import { accept, defineGame, gameOver, play, refuse, saveTimeline, startTimeline, verifyRun } from "@kit/core";
import { openAgent, respond } from "@kit/core/agent";
import { makeDice } from "@kit/core/internal";
import { chooseAction, findWin, solveGame } from "@kit/core/search";
import { checkGame } from "@kit/core/testing";
import * as v from "valibot";
import { expect, test } from "vitest";
import { cases } from "../../../test/cases.js";

/** A position is `{ payoffs }`, or `{ turn, next }` with the indexes of the positions that it leads to. */
const gameOn = (positions) =>
  defineGame({
    id: "graph",
    setup: v.number(),
    action: v.object({ to: v.number() }),
    start: (at) => at,
    step(at, { to }) {
      if (positions[at].payoffs) return gameOver(at);
      return positions[at].next.includes(to) ? accept(to) : refuse(at, "no-way", "No way.");
    },
    actions: (at) => positions[at].next?.map((to) => ({ to })) ?? [],
    status: (at) => (!positions[at].payoffs ? "playing" : positions[at].payoffs[0] > 0.5 ? "won" : "lost"),
    turn: (at) => positions[at].turn,
    payoffs: (at) => positions[at].payoffs,
    view: (at) => at,
  });

const SPLITS = [0, 0, 1, 1, 0.5, 0.5, 0.3, 0.7];

/** Many ways lead to one position, and the turn falls at random, so a player often moves twice. */
function randomGraph(seed, mayRecur) {
  const dice = makeDice(`graph ${seed}`);
  const size = 4 + dice.below(mayRecur ? 12 : 20);
  return Array.from({ length: size }, (_, at) => {
    const first = dice.pick(SPLITS);
    if (at === size - 1 || (at > 0 && dice.below(4) === 0))
      return { payoffs: [first, Math.round(10 - 10 * first) / 10] };
    const later = () => at + 1 + dice.below(Math.min(6, size - at - 1));
    const next = Array.from({ length: 1 + dice.below(3) }, () =>
      mayRecur && dice.below(3) === 0 ? dice.below(size) : later(),
    );
    return { turn: dice.below(2), next: [...new Set(next)] };
  });
}

/** Player 0's payoff. To come back to a position is a draw, as whoever could do better would have. */
function minimax(positions, at, path = []) {
  const { payoffs, turn, next } = positions[at];
  if (payoffs) return payoffs[0];
  if (path.includes(at)) return 0.5;
  return (turn === 0 ? Math.max : Math.min)(...next.map((to) => minimax(positions, to, [...path, at])));
}

// Without a budget for the first look, the search is alpha-beta's.
test.each([
  { kind: "never recur", mayRecur: false, maxNodes: 99 },
  { kind: "never recur", mayRecur: false, maxNodes: undefined },
  { kind: "can recur", mayRecur: true, maxNodes: 99 },
  { kind: "can recur", mayRecur: true, maxNodes: undefined },
])("solveGame agrees with minimax where positions $kind (maxNodes: $maxNodes)", ({ mayRecur, maxNodes }) => {
  const values = new Set();
  for (let seed = 0; seed < cases(750, 30_000); seed++) {
    const positions = randomGraph(seed, mayRecur);
    const game = gameOn(positions);
    const value = minimax(positions, 0);
    const { payoffs, action } = solveGame(game, 0, { maxNodes });
    expect([payoffs?.[0], minimax(positions, action.to)], `seed ${seed}`).toEqual([value, value]);
    values.add(value);
    if (value === 0.5) continue;
    // Whoever is ahead must also get there, and not go round for ever.
    let at = 0;
    for (let moves = 0; moves < positions.length && !positions[at].payoffs; moves++)
      at = solveGame(game, at, { maxNodes }).action.to;
    expect(positions[at].payoffs, `seed ${seed}`).toEqual(payoffs);
  }
  expect(values.size).toBe(5);
});

test("solveGame on a small budget is unknown or right", () => {
  const verdicts = new Set();
  for (let seed = 0; seed < 1000; seed++) {
    const positions = randomGraph(seed, seed % 2 === 0);
    const { verdict, payoffs } = solveGame(gameOn(positions), 0, { maxNodes: seed % 12 });
    if (verdict === "solved") expect(payoffs[0], `seed ${seed}`).toBe(minimax(positions, 0));
    verdicts.add(verdict);
  }
  expect(verdicts.size).toBe(2);
});

test("solveGame follows a line of 50,000 moves, and gives no action once the game is over", () => {
  const line = Array.from({ length: 50_000 }, (_, at) => ({ turn: at % 2, next: [at + 1] }));
  const game = gameOn([...line, { payoffs: [0, 1] }]);
  expect(solveGame(game, 0)).toEqual({ verdict: "solved", payoffs: [0, 1], action: { to: 1 } });
  expect(solveGame(game, line.length)).toEqual({ verdict: "solved", payoffs: [0, 1] });
});

test("each solver refuses a game that is not its kind", () => {
  const game = gameOn([{ turn: 0, next: [1] }, { payoffs: [1, 1] }]);
  expect(() => findWin(game, 0)).toThrow(/solveGame/);
  expect(() => solveGame(game, 0)).toThrow(/add up to 1, not .*\[1,1\]/);
  expect(() => solveGame({ ...game, turn: undefined, payoffs: undefined }, 0)).toThrow(/findWin/);
});

test.each([false, true])("with one rollout, the bot takes a win in one and prevents one (fair: %s)", (fair) => {
  const met = { win: 0, threat: 0 };
  for (let seed = 0; seed < 1500; seed++) {
    const positions = randomGraph(seed, false);
    const { turn, next } = positions[0];
    const isWinFor = (player) => (at) => positions[at].payoffs?.[player] > 0.5;
    const isFatal = (at) =>
      isWinFor(1 - turn)(at) || (positions[at].turn === 1 - turn && positions[at].next.some(isWinFor(1 - turn)));
    const { to } = chooseAction({ ...gameOn(positions), resample: (at) => at }, 0, { seed, rollouts: 1, fair });
    const canWin = next.some(isWinFor(turn));
    const canPrevent = !canWin && next.some(isFatal) && next.some((at) => positions[at].turn !== turn && !isFatal(at));
    if (canWin) expect(isWinFor(turn)(to), `seed ${seed}`).toBe(true);
    if (canPrevent) expect(isFatal(to), `seed ${seed}`).toBe(false);
    met.win += canWin;
    met.threat += canPrevent;
  }
  expect(Math.min(met.win, met.threat)).toBeGreaterThan(50);
});

test("given enough rollouts, the bot wins every game that its side can", () => {
  let winnable = 0;
  for (let seed = 0; seed < 300; seed++) {
    const positions = randomGraph(seed, false);
    const isWinning = (at) => (positions[0].turn === 0 ? minimax(positions, at) > 0.5 : minimax(positions, at) < 0.5);
    if (!isWinning(0)) continue;
    expect(isWinning(chooseAction(gameOn(positions), 0, { seed, rollouts: 2000 }).to), `seed ${seed}`).toBe(true);
    winnable++;
  }
  expect(winnable).toBeGreaterThan(50);
});

test("among three players, the bot expects each to play for themselves", () => {
  const game = gameOn([
    { turn: 2, next: [1, 2] },
    { turn: 0, next: [3, 4] },
    { turn: 1, next: [5, 6] },
    { payoffs: [0.3, 0.3, 0.3] },
    { payoffs: [0, 0, 1] },
    { payoffs: [0.4, 0.4, 0.4] },
    { payoffs: [0.1, 0.1, 0.1] },
  ]);
  expect(chooseAction(game, 0, { seed: 1, rollouts: 200 })).toEqual({ to: 2 });
});

test("a verified run tells a draw from a loss", () => {
  const game = gameOn([{ turn: 1, next: [1] }, { payoffs: [0.5, 0.5] }]);
  const save = saveTimeline(play(startTimeline(game, 0), { to: 1 }).state);
  expect(verifyRun(game, save, 0).right).toEqual({ status: "lost", score: null, moves: 1, payoffs: [0.5, 0.5] });
});

test("an agent's hint in a game with turns is the bot's move", () => {
  const game = gameOn([{ turn: 1, next: [1, 2] }, { payoffs: [1, 0] }, { payoffs: [0, 1] }]);
  const { agent } = openAgent(startTimeline(game, 0));
  expect(respond(agent, '{"type":"hint"}').answer.hint).toEqual({ action: { to: 2 } });
});

test.each([
  ["nothing", {}, undefined],
  ["a draw that is won", { status: (at) => (at === 0 ? "playing" : "won") }, /a draw is "lost"/],
  ["a status of its own for a draw", { status: (at) => (at === 0 ? "playing" : "draw") }, /a draw is "lost"/],
  ["a win that is lost", { payoffs: () => [1, 0] }, /the status is "lost"/],
  ["a payoff above 1", { payoffs: () => [0, 2] }, /from 0 to 1/],
  ["a player with no payoff", { turn: () => 2 }, /player 2 has had a turn/],
  ["a turn that is no number", { turn: () => "x" }, /The turn is x/],
  ["a turn without payoffs", { payoffs: undefined }, /both turn and payoffs/],
  ["a player who cannot move", { actions: () => [] }, /let them pass/],
])("checkGame reports %s in a game with turns", (_, change, message) => {
  const game = { ...gameOn([{ turn: 1, next: [1] }, { payoffs: [0.5, 0.5] }]), ...change };
  expect(checkGame(game, 0)).toEqual(message ? [{ code: "turns", message: expect.stringMatching(message) }] : []);
});
