import { orNull, startTimeline } from "@kit/core";
import { makeDice } from "@kit/core/internal";
import { defaultConfig, desert, move, startDesert } from "@kit/desert";
import { hint, nextWinnableSeed, planRoute } from "@kit/desert/solver";
import { expect, test } from "vitest";
import { canyon, canyonConfig } from "../../../examples/worlds/canyon.js";
import { configWith, DIRECTIONS, randomConfig, walk } from "./deserts.js";

function plainWins(start, maxMoves) {
  let front = [start];
  for (let turn = 0; turn < maxMoves; turn++) {
    const next = front.flatMap((state) => DIRECTIONS.map((direction) => move(state, direction).state));
    if (next.some((state) => desert.status(state) === "won")) return true;
    const alive = next.filter((state) => desert.status(state) === "playing");
    front = [
      ...new Map(alive.map((state) => [JSON.stringify([state.position, state.water, state.worms]), state])).values(),
    ];
  }
  return false;
}

function expectWin(state, route, maxMoves) {
  const end = walk(state, route.moves);
  expect([desert.status(end), end.treasures, end.turn - state.turn]).toEqual([
    "won",
    route.treasures,
    route.moves.length,
  ]);
  expect(route.moves.length).toBeLessThanOrEqual(maxMoves);
}

test("a route is found exactly where plain search finds one, worms included", () => {
  const dice = makeDice(1);
  const verdicts = { found: 0, impossible: 0 };
  for (let run = 0; run < 1000; run++) {
    const [state, maxMoves] = [startDesert(randomConfig(dice, { maxWater: 1 + dice.below(8) })), dice.below(9)];
    const route = planRoute(state, { maxMoves });
    expect(route.verdict, `run ${run}`).toBe(plainWins(state, maxMoves) ? "found" : "impossible");
    if (route.verdict === "found") expectWin(state, route, maxMoves);
    verdicts[route.verdict]++;
  }
  expect(Math.min(...Object.values(verdicts))).toBeGreaterThan(200);
});

test("a long route wins with many treasures, and its total includes those already held", () => {
  const first = planRoute(startDesert(defaultConfig), { maxMoves: 200 });
  expectWin(startDesert(defaultConfig), first, 200);
  expect(first.treasures).toBeGreaterThan(85);
  const midway = walk(startDesert(defaultConfig), first.moves.slice(0, 150));
  expectWin(midway, planRoute(midway, { maxMoves: 50 }), 50);
});

test("planRoute returns unknown when its budget is too small", () => {
  expect(planRoute(startDesert(defaultConfig), { maxMoves: 200, maxNodes: 3 })).toEqual({ verdict: "unknown" });
});

test("nextWinnableSeed skips only unwinnable seeds, and hints win the seed that it returns", () => {
  const harsh = configWith({ lava: 30 }, { maxWater: 5, seed: 2 });
  const seed = orNull(nextWinnableSeed(harsh));
  expect(seed, "some seeds were passed over").toBeGreaterThan(harsh.seed + 1);
  for (let earlier = harsh.seed + 1; earlier < seed; earlier++)
    expect(hint(startDesert({ ...harsh, seed: earlier })).type).toBe("impossible");
  let state = startDesert({ ...harsh, seed });
  while (hint(state).type === "next" && state.turn < 200) state = move(state, hint(state).direction).state;
  expect(desert.status(state)).toBe("won");
});

test("planRoute still collects many treasures when maxMoves is far beyond its budget", () => {
  const route = planRoute(startDesert(defaultConfig), { maxMoves: 1e6, maxNodes: 100_000 });
  expectWin(startDesert(defaultConfig), route, 1e6);
  expect(route.treasures).toBeGreaterThan(50);
});

test("the hint for an unwinnable game suggests undo only when there is a move to undo", () => {
  const start = startDesert(defaultConfig);
  expect(hint(start, { maxMoves: 0 }).message).toMatch(/Try another seed, or other settings\.$/);
  const moved = desert.step(start, { type: "move", direction: "up" }).state;
  expect(hint(moved, { maxMoves: 0 }).message).toMatch(/Try undoing\.$/);
});

test("hint accepts a timeline in place of a state and its game", () => {
  expect(hint(startTimeline(desert, defaultConfig))).toEqual(hint(desert.start(defaultConfig)));
  const timeline = startTimeline(canyon, canyonConfig);
  expect(hint(timeline, { maxMoves: 50 })).toEqual(hint(timeline.state, { game: canyon, maxMoves: 50 }));
});

test("a likelihood of 0 is refused with a pointer to defineDesert", () => {
  const config = { ...defaultConfig, likelihood: { ...defaultConfig.likelihood, lava: 0 } };
  expect(() => desert.start(config)).toThrow(/likelihood.lava must be .* defineDesert/);
});
