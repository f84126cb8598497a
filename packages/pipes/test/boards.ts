import { clickTile, makeGrid, pipes, placePipe, startGoo } from "@kit/pipes";

const GLYPHS = {
  "┘": "TL",
  "└": "TR",
  "┐": "BL",
  "┌": "BR",
  "│": "TB",
  "─": "LR",
  "┼": "TBLR",
  "^": "T",
  v: "B",
  "<": "L",
  ">": "R",
};
const STARTS = { "^": "up", v: "down", "<": "left", ">": "right" };

/** A grid and its goo, from a picture. The first arrow is the start. */
export function board(...rows) {
  let [grid, goo] = [makeGrid(rows.length), undefined];
  for (const [y, row] of rows.entries()) {
    for (const [x, sign] of [...row].entries()) {
      if (sign !== ".") grid = placePipe(grid, GLYPHS[sign], x, y);
      if (STARTS[sign]) goo ??= startGoo(x, y, STARTS[sign]);
    }
  }
  return { grid, goo };
}

/** Makes these clicks, all of which must be accepted, and lets the goo run out. */
export function playOut(from, clicks) {
  let state = from;
  for (const { x, y } of clicks) {
    const step = clickTile(state, x, y);
    if (!step.ok) throw new Error(step.refusal.message);
    state = step.state;
  }
  while (pipes.status(state) === "playing") state = clickTile(state, state.goo.x, state.goo.y).state;
  return state;
}
