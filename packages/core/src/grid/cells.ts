import { badArgument, requireWhole } from "../argument.js";
import { type Slots, slotAt, withSlot } from "../collections/slots.js";
import type { Hidden } from "../hidden.js";

/** A rectangle of values, as plain JSON. A change shares nearly all of its memory with the grid before. */
export interface Grid<Value>
  extends Hidden<{
    /** @internal Each value is boxed, as `null` in a slot means that it was never written. */
    readonly cells: Slots<{ readonly value: Value }>;
  }> {
  readonly width: number;
  readonly height: number;
  /** What a cell holds until it is changed. */
  readonly fill: Value;
}

const MAX_SIDE = 4096;

/** A grid with `fill` in every cell. A side is 1 to 4096. */
export function makeGrid<Value>(width: number, height: number, fill: Value): Grid<Value> {
  requireWhole("width", width, 1, MAX_SIDE);
  requireWhole("height", height, 1, MAX_SIDE);
  return { width, height, fill, cells: null };
}

/** A grid of characters, from rows that are all as long. */
export function gridFromRows(rows: readonly string[]): Grid<string> {
  if (!Array.isArray(rows)) badArgument("rows", "a list of texts", rows);
  const lines = rows.map((row: string) => [...row]);
  const [first = []] = lines;
  let grid = makeGrid(first.length, lines.length, first[0] ?? "");
  for (const [y, line] of lines.entries()) {
    if (line.length !== grid.width)
      badArgument(`rows[${y}].length`, `${grid.width}, like the first row's`, line.length);
    for (const [x, character] of line.entries()) {
      if (character !== grid.fill) grid = withCell(grid, x, y, character);
    }
  }
  return grid;
}

/** The value in a cell; `undefined` outside the grid. */
export function cellAt<Value>(grid: Grid<Value>, x: number, y: number): Value | undefined {
  const { width, height, fill, cells } = grid;
  if (x >>> 0 !== x || y >>> 0 !== y || x >= width || y >= height) return undefined;
  const box = slotAt(cells, width * height, y * width + x);
  return box ? box.value : fill;
}

/** The grid with another value in one cell. */
export function withCell<Value>(grid: Grid<Value>, x: number, y: number, value: Value): Grid<Value> {
  const { width, height } = grid;
  requireWhole("x", x, 0, width - 1);
  requireWhole("y", y, 0, height - 1);
  return { ...grid, cells: withSlot(grid.cells, width * height, y * width + x, { value }) };
}
