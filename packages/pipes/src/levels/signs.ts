// The characters that a board is drawn in.
import type { ManiaPipe } from "../pieces.js";
import type { Direction } from "../pipe.js";

export const EMPTY = ".";
export const BLOCKED = "#";

export const STARTS: Readonly<Record<string, Direction>> = { "^": "up", v: "down", "<": "left", ">": "right" };

/** A board adds its own, or changes these, by `sign = name` lines. */
// biome-ignore format: reads as a table
export const SIGNS: Readonly<Record<string, ManiaPipe>> = {
  "-": "LR", "|": "TB", "+": "TBLR", J: "TL", L: "TR", "7": "BL", F: "BR",
  "─": "LR", "│": "TB", "┼": "TBLR", "┘": "TL", "└": "TR", "┐": "BL", "┌": "BR",
  "/": "TL+BR", "\\": "TR+BL",
  "→": "L>R", "←": "R>L", "↓": "T>B", "↑": "B>T",
  "=": "reservoirLR", H: "reservoirTB", $: "bonusLR", "!": "bonusTB",
  "╨": "endT", "╥": "endB", "╡": "endL", "╞": "endR",
};
