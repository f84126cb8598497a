import { orNull } from "@kit/core";
import { makeDice } from "@kit/core/internal";
import { gooPath, gridGooPropagate, makeGrid, openings, pipeAt, placePipe, startGoo } from "@kit/pipes";
import { expect, test } from "vitest";
import { board } from "./boards.js";

function flow({ grid, goo }) {
  for (let now = goo; ; now = gridGooPropagate(now, grid)) if (gridGooPropagate(now, grid) === now) return gooPath(now);
}

test.each([
  ["an empty tile", [">─.", "...", "..."], 2],
  ["the edge", [">──", "...", "..."], 3],
  ["a starting pipe", [">─<", "...", "..."], 2],
  ["a pipe that faces away", [">│.", "...", "..."], 1],
  ["the end of a loop through a cross", [".┌┐", ">┼┘", ".│."], 7],
])("the goo stops at %s", (_, rows, length) => expect(flow(board(...rows))).toHaveLength(length));

test("the goo agrees with a plain version on random boards", () => {
  const moves = { up: [0, -1, "down"], down: [0, 1, "up"], left: [-1, 0, "right"], right: [1, 0, "left"] };
  const dice = makeDice(1);
  let longest = 0;
  for (let run = 0; run < 5000; run++) {
    const dim = 2 + dice.below(11);
    const rows = Array.from({ length: dim }, () =>
      Array.from({ length: dim }, () => dice.pick(["TL", "TR", "BL", "BR", "TB", "LR", "TBLR", "TBLR", "TBLR", null])),
    );
    const path = [{ x: dice.below(dim), y: dice.below(dim), direction: dice.pick(Object.keys(moves)) }];
    rows[path[0].y][path[0].x] = { up: "T", down: "B", left: "L", right: "R" }[path[0].direction];
    for (const { x, y, direction } of path) {
      const [dx, dy, entry] = moves[direction];
      const sides = rows[y + dy]?.[x + dx] ? openings(rows[y + dy][x + dx]) : [];
      if (sides.length > 1 && sides.includes(entry))
        path.push({
          x: x + dx,
          y: y + dy,
          direction: sides.length === 4 ? direction : sides.find((side) => side !== entry),
        });
    }
    const grid = rows
      .flat()
      .reduce((now, pipe, i) => (pipe ? placePipe(now, pipe, i % dim, Math.floor(i / dim)) : now), makeGrid(dim));
    expect(flow({ grid, goo: startGoo(path[0].x, path[0].y, path[0].direction) })).toEqual(path);
    longest = Math.max(longest, path.length);
  }
  expect(longest).toBeGreaterThan(12);
});

test("a goo path of 90,000 tiles survives a round trip through JSON", () => {
  let grid = makeGrid(300);
  for (let i = 1; i < 90_000; i++) {
    const [x, y] = [i % 300, Math.floor(i / 300)];
    grid = placePipe(grid, x === 299 ? (y % 2 ? "TL" : "BL") : x === 0 ? (y % 2 ? "BR" : "TR") : "LR", x, y);
  }
  let goo = startGoo(0, 0, "right");
  for (let i = 0; i < 89_000; i++) goo = gridGooPropagate(goo, grid);
  expect(flow(JSON.parse(JSON.stringify({ grid, goo })))).toHaveLength(90_000);
});

test("outside the grid, pipeAt finds no pipe and placePipe throws", () => {
  const { grid } = board("┼┼", "┼┼");
  expect(
    [
      [2, 0],
      [-1, 1],
      [0.5, 0],
      [1, 1],
    ].map(([x, y]) => orNull(pipeAt(grid, x, y))),
  ).toEqual([null, null, null, "TBLR"]);
  expect(() => placePipe(grid, "TL", 2, 0)).toThrow(/^x must be/);
  expect(() => makeGrid(-1)).toThrow(/^dim must be/);
});
