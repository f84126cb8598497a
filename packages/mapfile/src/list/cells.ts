// Splits a room list's lines into cells. No CSV library takes straight, single and curly quotes in one file,
// or carries on after an unclosed quote to report the other lines' mistakes too.
import { tidy } from "../names.js";
import { FIELDS } from "./room.js";

const SEPARATORS = [",", ";", "\t", "|"];
const DOUBLE = '"“”„';
const SINGLE = "'‘’";

export interface Cells {
  readonly cells: readonly string[];
  /** The column of a double quote that never closes. */
  readonly unclosed?: number;
  /** The column of a single quote that never closes. It may be an apostrophe, as in 'Tis. */
  readonly apostrophe?: number;
  readonly singleQuoted: boolean;
}

function skipSpaces(line: string, from: number, separator: string, step: 1 | -1 = 1): number {
  let at = from;
  while (line[at] !== separator && (line[at] === " " || line[at] === "\t" || line[at] === "\u00a0")) at += step;
  return at;
}

/** Reads the quoted cell that opens at `open`. A quote closes it only where the cell could end. */
function quoted(
  line: string,
  open: number,
  separator: string,
  closers: string,
): { text: string; end: number } | undefined {
  let text = "";
  let from = open + 1;
  for (let at = from; at < line.length; at++) {
    if (!closers.includes(line.charAt(at))) continue;
    if (at + 1 < line.length && closers.includes(line.charAt(at + 1))) {
      text += line.slice(from, at) + closers.charAt(0);
      from = ++at + 1;
      continue;
    }
    const end = skipSpaces(line, at + 1, separator);
    if (end === line.length || line[end] === separator) return { text: text + line.slice(from, at), end };
    // This one opens the next cell, so ours was never closed.
    if (line[skipSpaces(line, at - 1, separator, -1)] === separator) return undefined;
  }
  return undefined;
}

function splitCells(line: string, separator: string): Cells {
  const cells: string[] = [];
  let unclosed: number | undefined;
  let apostrophe: number | undefined;
  let singleQuoted = false;
  for (let at = 0; at <= line.length; at++) {
    const open = skipSpaces(line, at, separator);
    const sign = line[open] ?? separator;
    const family = DOUBLE.includes(sign) ? DOUBLE : SINGLE.includes(sign) ? SINGLE : undefined;
    // Between straight quotes a curly one is an ordinary letter, unless nothing else closes the cell.
    const straight = sign === family?.charAt(0) ? quoted(line, open, separator, sign) : undefined;
    const cell = straight ?? (family && quoted(line, open, separator, family));
    if (cell) singleQuoted ||= family === SINGLE;
    else if (family === DOUBLE) unclosed ??= open + 1;
    else if (family === SINGLE) apostrophe ??= open + 1;
    const next = cell ? cell.end : line.indexOf(separator, open);
    at = next === -1 ? line.length : next;
    cells.push(tidy(cell ? cell.text : line.slice(family === DOUBLE ? open + 1 : open, at)));
  }
  return { cells, unclosed, apostrophe, singleQuoted };
}

/** The separator that makes whole rows of the most lines, or failing that, the most cells. */
export function likeliestSeparator(lines: readonly string[]): string {
  const merit = (separator: string): number =>
    lines.reduce((sum, line) => {
      const { length } = splitCells(line, separator).cells;
      return sum + (length >= FIELDS ? FIELDS * lines.length : length);
    }, 0);
  const merits = SEPARATORS.map(merit);
  return SEPARATORS[merits.indexOf(Math.max(...merits))] ?? ",";
}

/** Splits by the file's separator, or by another where only that gives a whole row. */
export function splitRow(line: string, separator: string): Cells {
  const row = splitCells(line, separator);
  if (row.cells.length >= FIELDS) return row;
  const other = splitCells(line, likeliestSeparator([line]));
  return other.cells.length >= FIELDS || other.cells.every((cell) => cell === "") ? other : row;
}
