import {
  cellAt,
  directions,
  fieldOfView,
  hashAt,
  makeGrid,
  opposite,
  shortestPath,
  stepFrom,
  withCell,
} from "@kit/core/grid";
import { makeDice } from "@kit/core/internal";
import { expect, test } from "vitest";

const SIDE = 11;
const origin = { x: 0, y: 0 };
const points = Array.from({ length: SIDE * SIDE }, (_, i) => ({ x: (i % SIDE) - 5, y: Math.floor(i / SIDE) - 5 }));
const name = ({ x, y }) => `${x},${y}`;

function randomMap(seed) {
  const dice = makeDice(`map ${seed}`);
  const open = new Set(points.filter(() => dice.below(100) >= seed % 50).map(name));
  return { isOpen: (x, y) => open.has(`${x},${y}`), from: dice.pick(points), to: dice.pick(points) };
}

test("a step and its opposite cancel, and y grows downwards", () => {
  for (const direction of directions)
    expect(stepFrom(stepFrom(origin, direction), opposite(direction))).toEqual(origin);
  expect(directions.map((direction) => name(stepFrom(origin, direction)))).toEqual(["0,-1", "0,1", "-1,0", "1,0"]);
});

test("a grid reads like an array of rows, is not mutated by withCell, and survives JSON", () => {
  const dice = makeDice("cells");
  const rows = Array.from({ length: 7 }, () => Array(40).fill("."));
  const first = makeGrid(40, 7, ".");
  let grid = first;
  for (let i = 0; i < 300; i++) {
    const [x, y, value] = [dice.below(40), dice.below(7), dice.pick([null, 0, "#", [1]])];
    rows[y][x] = value;
    grid = JSON.parse(JSON.stringify(withCell(grid, x, y, value)));
  }
  expect(rows.map((row, y) => row.map((_, x) => cellAt(grid, x, y)))).toEqual(rows);
  withCell(first, 0, 0, "#");
  expect(cellAt(first, 0, 0)).toBe(".");
  for (const [x, y] of [
    [-1, 1],
    [40, 0],
    [0, 7],
    [0.5, 0],
  ])
    expect(cellAt(grid, x, y)).toBeUndefined();
  expect(() => withCell(grid, 40, 0, "#")).toThrow("x must be a whole number from 0 to 39, not 40");
  expect(() => makeGrid(0, 1, 0)).toThrow(RangeError);
});

test("hashAt is uniform, and differs between seeds, mirrored points and distant points", () => {
  const tenths = Array(10).fill(0);
  for (let i = 0; i < 10_000; i++) tenths[Math.floor(10 * hashAt(1, (i % 100) - 50, Math.floor(i / 100) - 50))]++;
  for (const count of tenths) expect(Math.abs(count - 1000)).toBeLessThan(100);
  expect(new Set([hashAt(1, 2, 3), hashAt(1, 3, 2), hashAt(2, 2, 3), hashAt(1, 2 + 2 ** 32, 3)]).size).toBe(4);
  expect(hashAt(7, 1, 1)).toBe(hashAt("7", 1, 1));
});

test("shortestPath finds paths as short as a breadth-first search does", () => {
  let walledOff = 0;
  for (let seed = 0; seed < 500; seed++) {
    const { isOpen, from, to } = randomMap(seed);
    const flood = new Map([[name(from), 0]]);
    for (const [key, steps] of flood) {
      const [x, y] = key.split(",").map(Number);
      for (const [a, b] of [
        [x + 1, y],
        [x - 1, y],
        [x, y + 1],
        [x, y - 1],
      ])
        if (isOpen(a, b) && !flood.has(`${a},${b}`)) flood.set(`${a},${b}`, steps + 1);
    }
    const path = shortestPath(from, to, isOpen);
    expect(path?.length, `seed ${seed}`).toBe(flood.get(name(to)));
    if (!path) walledOff++;
    if (!path?.length) continue;
    let at = from;
    for (const direction of path) {
      at = stepFrom(at, direction);
      expect(isOpen(at.x, at.y)).toBe(true);
    }
    expect(at).toEqual(to);
    expect(shortestPath(from, to, isOpen, { maxSteps: path.length })).toEqual(path);
    expect(shortestPath(from, to, isOpen, { maxSteps: path.length - 1 })).toBeUndefined();
  }
  expect(walledOff).toBeGreaterThan(50);
});

test("maxSteps ends a search in a world with no edge", () => {
  expect(shortestPath(origin, { x: 5, y: 0 }, (x) => x !== 3, { maxSteps: 100 })).toBeUndefined();
});

/** Whether a line between two centres, moved a hair to one side or the other, passes only clear tiles. */
function hasLine(from, to, isOpen) {
  const length = Math.max(Math.abs(to.x - from.x), Math.abs(to.y - from.y));
  const along = (axis, i, hair) => Math.round(from[axis] + ((to[axis] - from[axis]) * i) / length + hair);
  const between = Array.from({ length: Math.max(0, length - 1) }, (_, i) => i + 1);
  return [1e-6, -1e-6].some((hair) => between.every((i) => isOpen(along("x", i, hair), along("y", i, hair))));
}

test("fieldOfView has exactly the open tiles in line of sight, and at least the walls in line of sight", () => {
  for (let seed = 0; seed < 500; seed++) {
    const { isOpen, from } = randomMap(seed);
    const radius = seed % 11;
    const seen = fieldOfView(from, radius, (x, y) => !isOpen(x, y));
    const isNear = ({ x, y }) => Math.max(Math.abs(x - from.x), Math.abs(y - from.y)) <= radius;
    const lined = points.filter((to) => isNear(to) && hasLine(from, to, isOpen));
    const clear = (list) =>
      list
        .filter(({ x, y }) => isOpen(x, y))
        .map(name)
        .sort();
    const names = new Set(seen.map(name));
    expect(clear(seen), `seed ${seed}`).toEqual(clear(lined));
    expect([names.size, seen.every(isNear), lined.every((to) => names.has(name(to)))]).toEqual([
      seen.length,
      true,
      true,
    ]);
  }
});

test("a wall hides the wall behind it", () => {
  expect(fieldOfView(origin, 5, () => true)).toHaveLength(9);
});
