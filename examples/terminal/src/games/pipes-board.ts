// The pipes grid in box-drawing characters. Goo is a double line, so it shows without colour too.
import {
  type ArcadeView,
  type Direction,
  openings,
  type PlacedPipe,
  statusLines,
  type Tile,
  type View,
} from "@kit/pipes";
import { paint } from "../io/output.js";
import { beside, type Size } from "../io/screen.js";

// biome-ignore format: reads as a table
const MIDDLES: Readonly<Record<string, string>> = {
  TL: "┘╝", TR: "└╚", BL: "┐╗", BR: "┌╔", TB: "│║", LR: "─═", TBLR: "┼╬", T: "◉◉", B: "◉◉", L: "◉◉", R: "◉◉",
};
const STEEL = 252;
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

export function viewportFor(dim: number, cursor: Tile, { columns, rows }: Size): Viewport {
  const room = columns - PANEL_COLUMNS;
  const lines = rows - FOOTER_ROWS;
  const [width, height] = dim * 5 <= room && dim * 3 <= lines ? [5, 3] : [3, 1];
  const across = Math.max(1, Math.min(dim, Math.floor(room / width)));
  const down = Math.max(1, Math.min(dim, Math.floor(lines / height)));
  // It moves a page at a time, so that a click does not shift the grid under the mouse.
  const page = (at: number, shown: number): number => Math.min(at - (at % shown), dim - shown);
  return { first: { x: page(cursor.x, across), y: page(cursor.y, down) }, across, down, width, height };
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

/** A tile's characters, row by row. */
function glyphs(tile: Pick<PlacedPipe, "pipe" | "filled"> | undefined, width: number, height: number): string[] {
  const margin = " ".repeat((width - 1) / 2);
  const { pipe, filled = false } = tile ?? {};
  const arm = (side: Direction, axis: "horizontal" | "vertical"): string => {
    const [empty, full] = axis === "horizontal" ? "─═" : "│║";
    return (
      (pipe && openings(pipe).includes(side) ? (filled === true || filled === axis ? full : empty) : undefined) ?? " "
    );
  };
  const middle = !pipe
    ? "·"
    : filled === "horizontal"
      ? "╪"
      : filled === "vertical"
        ? "╫"
        : (MIDDLES[pipe]?.charAt(filled ? 1 : 0) ?? "?");
  const lying = pipe === "T" || pipe === "B" ? (pipe === "T" ? "▲" : "▼") : middle;
  const row =
    arm("left", "horizontal").repeat(margin.length) +
    (height === 1 ? lying : middle) +
    arm("right", "horizontal").repeat(margin.length);
  return height === 1
    ? [row]
    : [margin + arm("up", "vertical") + margin, row, margin + arm("down", "vertical") + margin];
}

function gridLines(view: View | ArcadeView, cursor: Tile, { first, across, down, width, height }: Viewport): string[] {
  const index = ({ x, y }: Tile): number => y * view.dim + x;
  const placed = new Map(view.pipes.map((tile) => [index(tile), tile]));
  const blocked = new Set("blocked" in view ? view.blocked.map(index) : []);
  const draw = (tile: Tile): string[] => {
    const isCursor = index(tile) === index(cursor);
    const rows = blocked.has(index(tile))
      ? Array.from({ length: height }, () => "▒".repeat(width))
      : glyphs(placed.get(index(tile)), width, height);
    const paper = isCursor ? CURSOR : (tile.x + tile.y) % 2 === 0 ? DARK : LIGHT;
    return rows.map((row, i) => {
      const marked = isCursor && i % 2 === 0 ? `[${row.slice(1, -1)}]` : row;
      const runs = marked.match(/[═-╬◉▲▼]+|▒+|[^═-╬◉▲▼▒]+/g) ?? [];
      return runs
        .map((text) => paint(text, /[═-╬◉▲▼]/.test(text) ? GOO : text.startsWith("▒") ? RUST : STEEL, paper))
        .join("");
    });
  };
  return Array.from({ length: down }, (_, y) => {
    const tiles = Array.from({ length: across }, (_, x) => draw({ x: first.x + x, y: first.y + y }));
    return Array.from({ length: height }, (_, row) => tiles.map((tile) => tile[row]).join(""));
  }).flat();
}

export function drawPipes(view: View | ArcadeView, cursor: Tile, viewport: Viewport, title: string): string[] {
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
  return beside(
    gridLines(view, cursor, viewport),
    viewport.across * viewport.width,
    panel.slice(0, Math.max(viewport.down * viewport.height, 21)),
  );
}
