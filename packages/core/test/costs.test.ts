import { cellAt, distanceMap, findPath, gridFromRows } from "@kit/core/grid";
import { makeDice } from "@kit/core/internal";
import { expect, test } from "vitest";
import { cases } from "../../../test/cases.js";

const SIDE = 8;
const points = Array.from({ length: SIDE * SIDE }, (_, i) => ({ x: (i % SIDE) - 3, y: Math.floor(i / SIDE) - 3 }));
const name = ({ x, y }) => `${x},${y}`;
const origin = { x: 0, y: 0 };

function randomMap(seed, prices) {
  const dice = makeDice(`costs ${seed}`);
  const costs = new Map(points.map((point) => [name(point), dice.pick(prices)]));
  return { dice, cost: (x, y) => costs.get(name({ x, y })) ?? Infinity, diagonal: seed % 2 === 0 };
}

function isStep(a, b, { cost, diagonal }) {
  const [across, along] = [Math.abs(a.x - b.x), Math.abs(a.y - b.y)];
  if (across + along === 1) return true;
  return diagonal && across === 1 && along === 1 && cost(a.x, b.y) < Infinity && cost(b.x, a.y) < Infinity;
}

/** For each point, the cheapest walk to a goal in at most so many steps, by trying every step again and again. */
function cheapest(goals, map, steps) {
  const near = points.map((a) => points.flatMap((b, j) => (isStep(a, b, map) ? [j] : [])));
  let best = points.map((point) => (goals.includes(point) ? 0 : Infinity));
  for (let step = 0; step < steps; step++)
    best = best.map((own, i) => Math.min(own, ...near[i].map((j) => best[j] + map.cost(points[j].x, points[j].y))));
  return (point) => best[points.indexOf(point)];
}

test.each([
  [[1, 1, 1, 2, 9, Infinity], undefined],
  [[0, 0.25, 1, 4, Infinity], 0],
  [[0.5, 1, 1, 3, Infinity], 0.5],
])("findPath returns a cheapest path among tile costs of %j", (prices, minCost) => {
  for (let seed = 0; seed < cases(150, 3000); seed++) {
    const map = randomMap(seed, prices);
    const [from, to] = [map.dice.pick(points), map.dice.pick(points)];
    const maxSteps = seed % 3 === 0 ? undefined : map.dice.below(12);
    const path = findPath(from, to, map.cost, { diagonal: map.diagonal, maxSteps, minCost });
    const total = path?.reduce((sum, { x, y }) => sum + map.cost(x, y), 0) ?? Infinity;
    expect(total, `seed ${seed}`).toBe(cheapest([to], map, maxSteps ?? points.length)(from));
    if (!path) continue;
    expect(path.every((point, i) => isStep(path[i - 1] ?? from, point, map))).toBe(true);
    expect(path.at(-1) ?? from).toEqual(to);
    expect(path.length).toBeLessThanOrEqual(maxSteps ?? Infinity);
  }
});

test("distanceMap gives the cost of the cheapest path to the nearest goal", () => {
  for (let seed = 0; seed < cases(100, 2000); seed++) {
    const map = randomMap(seed, [0, 0.5, 1, 1, 3, Infinity]);
    const goals = map.dice.shuffle(points).slice(0, seed % 4);
    const maxCost = seed % 3 === 0 ? Infinity : map.dice.below(8);
    const expected = cheapest(goals, map, points.length);
    const counts = (point) =>
      goals.includes(point) || (map.cost(point.x, point.y) < Infinity && expected(point) <= maxCost);
    const distance = distanceMap(goals, map.cost, { diagonal: map.diagonal, maxCost });
    expect(points.map(({ x, y }) => distance(x, y))).toEqual(
      points.map((point) => (counts(point) ? expected(point) : Infinity)),
    );
    for (const from of points.filter((point) => distance(point.x, point.y) < Infinity && !goals.includes(point))) {
      const next = distance.next(from.x, from.y);
      const entering = map.cost(next.x, next.y);
      expect(findPath(from, next, map.cost, { diagonal: map.diagonal, maxSteps: 1, minCost: 0 })).toEqual([next]);
      expect(distance(next.x, next.y) + entering).toBe(expected(from));
    }
  }
});

test("findPath takes an adjacent road even though it costs less than minCost", () => {
  const road = (_, y) => (y === 1 ? 0.1 : 1);
  expect(findPath(origin, { x: 9, y: 0 }, road).filter(({ y }) => y === 1)).toHaveLength(10);
});

test("findPath crosses open ground in a straight line, even over 50,000 tiles at huge coordinates", () => {
  const from = { x: 2 ** 45, y: -(2 ** 45) };
  const path = findPath(from, { x: from.x + 50_000, y: from.y }, () => 1, { diagonal: true });
  expect([path.length, path.every(({ y }) => y === from.y)]).toEqual([50_000, true]);
});

test("findPath, distanceMap and gridFromRows throw errors that name the invalid argument", () => {
  expect(() => findPath(origin, { x: 2, y: 0 }, () => undefined)).toThrow(/^cost\(2, 0\) must be a number/);
  expect(() => findPath(origin, { x: 2, y: 0 }, () => -1)).toThrow(RangeError);
  expect(() => findPath(origin, { x: 0.5, y: 0 }, () => 1)).toThrow(/^to.x must be/);
  expect(() => distanceMap([origin], () => 1)).toThrow(/^maxCost must be/);
  expect(() => gridFromRows(["ab", "c"])).toThrow(/^rows\[1\].length must be 2/);
});

test("gridFromRows has a cell for each character", () => {
  const grid = gridFromRows(["#🙂", ".#"]);
  expect([0, 1, 2].flatMap((y) => [0, 1].map((x) => cellAt(grid, x, y)))).toEqual([
    "#",
    "🙂",
    ".",
    "#",
    undefined,
    undefined,
  ]);
});
