import { accept } from "@kit/core";
import { chooseAction, findWin } from "@kit/core/search";
import fc from "fast-check";
import { expect, test } from "vitest";
import { add, counter } from "./counter.js";

/** A game on a graph. Each place has its ways out, how it ends, and its score. */
const walk = (places) => ({
  step: (_, to) => accept(to),
  actions: (at) => (places[at].end ? [] : places[at].ways),
  status: (at) => places[at].end ?? "playing",
  score: (at) => places[at].score ?? 0,
});

const SIZE = 30;
const graphs = fc.array(
  fc.record({
    ways: fc.array(fc.nat(SIZE - 1), { maxLength: 3 }),
    end: fc.nat(14).map((roll) => ["won", "lost"][roll]),
    trust: fc.double({ min: 0, max: 1, noNaN: true }),
  }),
  { minLength: SIZE, maxLength: SIZE },
);

function distances(places) {
  let known = places.map(({ end }) => (end === "won" ? 0 : Infinity));
  for (const _ of places)
    known = places.map(({ ways, end }, at) => (end ? known[at] : 1 + Math.min(...ways.map((to) => known[to]))));
  return known;
}

test("findWin finds a shortest win with an admissible estimate, and the right verdict with any estimate", () => {
  const verdicts = new Set();
  fc.assert(
    fc.property(graphs, (places) => {
      const game = walk(places);
      const truth = distances(places);
      const low = (at) => Math.min(truth[at], 99) * places[at].trust;
      const wild = (at) => (at % 2 ? Infinity : -at);
      for (const estimate of [undefined, low, (at) => truth[at], wild]) {
        const { verdict, actions } = findWin(game, 0, { estimate });
        verdicts.add(verdict);
        expect(verdict).toBe(truth[0] === Infinity ? "impossible" : "found");
        if (verdict !== "found") continue;
        expect(
          [0, ...actions].every((at, i) =>
            i < actions.length ? game.actions(at).includes(actions[i]) : truth[at] === 0,
          ),
        ).toBe(true);
        if (estimate !== wild) expect(actions).toHaveLength(truth[0]);
      }
    }),
    { seed: 1, numRuns: 2000 },
  );
  expect(verdicts.size).toBe(2);
});

test("findWin merges states with equal keys, and returns unknown when maxNodes runs out", () => {
  const start = counter.start(60);
  expect(findWin(counter, start, { maxNodes: 100 })).toEqual({ verdict: "unknown", actions: [] });
  const keyed = { ...counter, key: ({ total }) => String(total) };
  expect(findWin(keyed, start, { maxNodes: 100 }).actions).toEqual(Array(30).fill(add(2)));
  expect(findWin(keyed, start, { maxNodes: 0 }).verdict).toBe("unknown");
  expect(() => findWin(keyed, start, { maxNodes: -1 })).toThrow(/maxNodes/);
  expect(() => findWin(keyed, start, { estimate: () => Number.NaN })).toThrow(/estimate/);
});

test.each([
  ["a win to a richer loss", [{ ways: [1, 2] }, { end: "lost", score: 99 }, { end: "won" }], 2],
  ["the richer of two wins", [{ ways: [1, 2] }, { end: "won", score: 1 }, { end: "won", score: 10 }], 2],
  ["the sooner of two wins", [{ ways: [1, 3] }, { ways: [2] }, { end: "won" }, { end: "won" }], 3],
  ["staying put to losing", [{ ways: [1, 0] }, { end: "lost" }], 0],
  ["going on to losing", [{ ways: [1, 2] }, { end: "lost" }, { ways: [2] }], 2],
  [
    "one win among many losses to a safe circle",
    [{ ways: [1, 2] }, { ways: [1] }, { ways: [3, 3, 3, 3, 3, 3, 4] }, { end: "lost" }, { end: "won" }],
    2,
  ],
  ["anything to nothing, where every action stays put", [{ ways: [0] }], 0],
])("chooseAction prefers %s", (_, places, best) => {
  for (let seed = 0; seed < 20; seed++) expect(chooseAction(walk(places), 0, { seed, rollouts: 100 })).toBe(best);
});

test("chooseAction is deterministic for a seed, and throws for a finished game or zero rollouts", () => {
  const game = walk([{ ways: [1, 2, 3] }, { ways: [1] }, { ways: [2] }, { ways: [3] }]);
  const choices = () => Array.from({ length: 20 }, (_, seed) => chooseAction(game, 0, { seed, rollouts: 1 }));
  expect(choices()).toEqual(choices());
  expect(new Set(choices()).size).toBe(3);
  expect(() => chooseAction(counter, counter.start(0), { seed: 1, rollouts: 1 })).toThrow(RangeError);
  expect(() => chooseAction(game, 0, { seed: 1, rollouts: 0 })).toThrow(/rollouts/);
});

test("chooseAction throws when its options are missing", () => {
  expect(() => chooseAction(counter, counter.start(5))).toThrow(/^options must be/);
});
