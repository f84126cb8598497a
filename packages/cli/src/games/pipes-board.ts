// The pipes grid in box-drawing characters. Goo is a double line, so it shows without colour too.
import { type ArcadeView, type DefinedView, statusLines, type Tile, type View } from "@kit/pipes";
import { paint } from "../io/output.js";
import { beside, type Size } from "../io/screen.js";
import { type Drawn, GOO_RUNS, glyphs, HAS_GOO, keyTo } from "./pipes-glyphs.js";

export type PipesView = View | ArcadeView | DefinedView;

const STEEL = 252;
const BRASS = 221;
const GOO = 118;
const RUST = 173;
const DARK = 234;
const LIGHT = 236;
const CURSOR = 24;
const PANEL_COLUMNS = 27;
const FOOTER_ROWS = 3;
const PREVIEW_COLUMNS = 5;

/** The part of the grid that is on screen, and the size of a tile in characters. */
export interface Viewport {
  readonly first: Tile;
  readonly across: number;
  readonly down: number;
  readonly width: number;
  readonly height: number;
}

export const sizeOf = (view: PipesView): Pick<DefinedView, "width" | "height"> =>
  "dim" in view ? { width: view.dim, height: view.dim } : view;

export function viewportFor(view: PipesView, cursor: Tile, { columns, rows }: Size): Viewport {
  const grid = sizeOf(view);
  const room = columns - PANEL_COLUMNS;
  const lines = rows - FOOTER_ROWS;
  const [width, height] = grid.width * 5 <= room && grid.height * 3 <= lines ? [5, 3] : [3, 1];
  const across = Math.max(1, Math.min(grid.width, Math.floor(room / width)));
  const down = Math.max(1, Math.min(grid.height, Math.floor(lines / height)));
  // It moves a page at a time, so that a click does not shift the grid under the mouse.
  const page = (at: number, shown: number, all: number): number => Math.min(at - (at % shown), all - shown);
  return {
    first: { x: page(cursor.x, across, grid.width), y: page(cursor.y, down, grid.height) },
    across,
    down,
    width,
    height,
  };
}

export function tileUnder(
  { first, across, down, width, height }: Viewport,
  column: number,
  row: number,
): Tile | undefined {
  const x = Math.floor(column / width);
  const y = Math.floor(row / height);
  return x >= 0 && y >= 0 && x < across && y < down ? { x: first.x + x, y: first.y + y } : undefined;
}

function gridLines(view: PipesView, cursor: Tile, { first, across, down, width, height }: Viewport): string[] {
  const index = ({ x, y }: Tile): number => y * sizeOf(view).width + x;
  const placed = new Map<number, Drawn>(view.pipes.map((tile) => [index(tile), tile]));
  const blocked = new Set("blocked" in view ? view.blocked.map(index) : []);
  const draw = (tile: Tile): string[] => {
    const isCursor = index(tile) === index(cursor);
    const rows = blocked.has(index(tile))
      ? Array.from({ length: height }, () => "▒".repeat(width))
      : glyphs(placed.get(index(tile)), width, height);
    const paper = isCursor ? CURSOR : (tile.x + tile.y) % 2 === 0 ? DARK : LIGHT;
    const metal = placed.get(index(tile))?.fixed ? BRASS : STEEL;
    return rows.map((row, i) => {
      const marked = isCursor && i % 2 === 0 ? `[${row.slice(1, -1)}]` : row;
      const runs = marked.match(GOO_RUNS) ?? [];
      return runs
        .map((text) => paint(text, HAS_GOO.test(text) ? GOO : text.startsWith("▒") ? RUST : metal, paper))
        .join("");
    });
  };
  return Array.from({ length: down }, (_, y) => {
    const tiles = Array.from({ length: across }, (_, x) => draw({ x: first.x + x, y: first.y + y }));
    return Array.from({ length: height }, (_, row) => tiles.map((tile) => tile[row]).join(""));
  }).flat();
}

export function drawPipes(view: PipesView, cursor: Tile, viewport: Viewport, title: string): string[] {
  const previews = view.incoming.map((pipe, i) =>
    paint(glyphs({ pipe, filled: false }, 3, 1).join(""), STEEL, i === 0 ? CURSOR : LIGHT),
  );
  const rows = Array.from({ length: Math.ceil(previews.length / PREVIEW_COLUMNS) }, (_, i) =>
    previews.slice(i * PREVIEW_COLUMNS, (i + 1) * PREVIEW_COLUMNS).join("  "),
  );
  const panel = [
    title,
    "",
    ...statusLines(view),
    `Cursor: ${cursor.x} ${cursor.y}`,
    "",
    ...(rows.length > 0 ? ["Next:"] : []),
    ...rows.flatMap((row) => [row, ""]),
  ];
  const key = keyTo([...view.pipes.map(({ pipe }) => pipe), ...view.incoming]);
  const lines = beside(
    gridLines(view, cursor, viewport),
    viewport.across * viewport.width,
    panel.slice(0, Math.max(viewport.down * viewport.height, 21)),
  );
  return key === "" ? lines : [...lines, key];
}
