// One pipe in characters. Goo is a double line or a solid sign, so it shows without colour too.
import { type DefinedPipe, maniaPieces, type Pieces } from "@kit/pipes";

export type Drawn = Pick<DefinedPipe, "pipe" | "filled"> & Partial<Pick<DefinedPipe, "filledRoutes" | "fixed">>;

/** The middle of each pipe, empty and then full. */
// biome-ignore format: reads as a table
const MIDDLES: Readonly<Record<string, string>> = {
  TL: "┘╝", TR: "└╚", BL: "┐╗", BR: "┌╔", TB: "│║", LR: "─═", TBLR: "┼╬", T: "◉◉", B: "◉◉", L: "◉◉", R: "◉◉",
  "L>R": "→⇒", "R>L": "←⇐", "T>B": "↓⇓", "B>T": "↑⇑", "TL+BR": "╱╱", "TR+BL": "╲╲",
  reservoirLR: "□■", reservoirTB: "□■", bonusLR: "◇◆", bonusTB: "◇◆", endT: "∪◉", endB: "∩◉", endL: "⊃◉", endR: "⊂◉",
};
const KEY = { "→←↓↑": "one way", "╱╲": "two bends", "□": "reservoir", "◇": "bonus", "∪∩⊃⊂": "end pipe" };
const GOO_SIGNS = "═-╬◉▲▼⇐-⇓■◆";
const PIECES: Pieces = maniaPieces;

export const HAS_GOO: RegExp = new RegExp(`[${GOO_SIGNS}]`);
/** Splits a row into goo, blocked tiles and the rest. */
export const GOO_RUNS: RegExp = new RegExp(`[${GOO_SIGNS}]+|▒+|[^${GOO_SIGNS}▒]+`, "g");

/** What the signs of these pipes mean, where that is not plain. */
export function keyTo(pipes: readonly string[]): string {
  const shown = new Set(pipes.map((pipe) => MIDDLES[pipe]?.charAt(0)));
  return Object.entries(KEY)
    .map(([signs, meaning]) => ({ signs: [...signs].filter((sign) => shown.has(sign)), meaning }))
    .flatMap(({ signs, meaning }) => (signs.length > 0 ? `${signs.join(" ")} ${meaning}` : []))
    .join("  ");
}

function middleOf({ pipe, filled }: Drawn, height: number): string {
  if (height === 1 && (pipe === "T" || pipe === "B")) return pipe === "T" ? "▲" : "▼";
  if (typeof filled === "string") return filled === "horizontal" ? "╪" : "╫";
  return MIDDLES[pipe]?.charAt(filled ? 1 : 0) ?? "?";
}

function armOf(tile: Drawn | undefined, side: "T" | "B" | "L" | "R"): string {
  // A starting pipe has no routes, and is named by its one side.
  const route = tile && (PIECES[tile.pipe]?.routes ?? [tile.pipe]).find((sides) => sides.includes(side));
  if (!tile || !route) return " ";
  const axis = side === "L" || side === "R" ? "horizontal" : "vertical";
  const { filled, filledRoutes = [] } = tile;
  const isFull = filledRoutes.length > 0 ? filledRoutes.includes(route) : filled === true || filled === axis;
  return (axis === "horizontal" ? "─═" : "│║").charAt(isFull ? 1 : 0);
}

/** A tile's characters, row by row. */
export function glyphs(tile: Drawn | undefined, width: number, height: number): string[] {
  const margin = " ".repeat((width - 1) / 2);
  const middle = tile ? middleOf(tile, height) : "·";
  const row = armOf(tile, "L").repeat(margin.length) + middle + armOf(tile, "R").repeat(margin.length);
  return height === 1 ? [row] : [margin + armOf(tile, "T") + margin, row, margin + armOf(tile, "B") + margin];
}
