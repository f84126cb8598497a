// Finds the rows of a room list that are rooms, setting aside what people put around them.
import type { Problem } from "@kit/core";
import { fold, quote } from "@kit/core/internal";
import { directionNamed } from "../direction.js";
import { type Cells, likeliestSeparator, splitRow } from "./cells.js";
import { COLUMNS, FIELDS } from "./room.js";

export interface Row extends Cells {
  readonly line: number;
}

const WIDEST_HEADER = 1000;
const SAMPLED_LINES = 50;
const SAMPLED_LETTERS = 20_000;
const RULED_LINE = /^(?:[-=:+]{3,})?$/;
const HEADER_FILLER = /\b(?:to|the|exits?|rooms?|neighbou?rs?)\b|[^a-z]/g;
const HEADER_SYNONYMS = new Map([
  ["above", "up"],
  ["below", "down"],
]);

/** For a header row, the column of each of the six directions. */
function headerColumns(cells: readonly string[]): number[] | undefined {
  if (
    cells.length < FIELDS ||
    cells.length > WIDEST_HEADER ||
    !cells.some((cell) => /^(?:.*east.*|e)$/i.test(cell.slice(0, 40)))
  )
    return undefined;
  const named = cells.map((cell) => {
    const word = cell
      .replace(/(?<=[a-z])(?=[A-Z])|_/g, " ")
      .toLowerCase()
      .replace(HEADER_FILLER, "");
    return directionNamed(HEADER_SYNONYMS.get(word) ?? word);
  });
  const columns = COLUMNS.map((direction) => named.indexOf(direction));
  return columns.includes(-1) ? undefined : columns;
}

/** Which columns a header gives for the name, the six neighbours and the items, and which of its columns are none of those. */
function layoutOf(header: readonly string[], columns: readonly number[]): { order: number[]; ignored: number[] } {
  const isItems = (i: number): boolean => /item|content|object|thing/i.test(header[i] ?? "");
  const rest = [...header.keys()].filter((i) => !columns.includes(i));
  const name =
    rest.find((i) => /name|room/i.test(header[i] ?? "") && !isItems(i)) ??
    rest.find((i) => !isItems(i)) ??
    header.length;
  const others = rest.filter((i) => i !== name);
  // Row numbers stand left of the name, and notes under a heading of their own.
  const ignored = others.filter(
    (i) => !isItems(i) && (i < Math.min(name, ...columns) || (header[i] !== "" && others.some(isItems))),
  );
  const numberOf = (i: number): number => Number(/\d+$/.exec(header[i]?.slice(-9) ?? "")?.[0] ?? 1e9 + i);
  const items = others.filter((i) => !ignored.includes(i));
  return {
    order: [name, ...columns, ...(items.every(isItems) ? items.sort((a, b) => numberOf(a) - numberOf(b)) : items)],
    ignored,
  };
}

function reordered(row: Row, order: readonly number[], width: number): Row {
  if (row.cells.length <= Math.max(...order.slice(1, FIELDS))) return { ...row, cells: row.cells.slice(0, FIELDS - 1) };
  return { ...row, cells: [...order.map((i) => row.cells[i] ?? ""), ...row.cells.slice(width)] };
}

function endOfLine(text: string, from: number): number {
  const found = text.indexOf("\n", from);
  return found === -1 ? text.length : found;
}

/** A spreadsheet quotes a cell that has line breaks. Gives the end of the line on which the cell that opens here closes. */
function endOfQuoted(text: string, open: number, separator: string): number | undefined {
  if (text[open] !== '"') return undefined;
  let close = text.indexOf('"', open + 1);
  while (close !== -1 && text[close + 1] === '"') close = text.indexOf('"', close + 2);
  const endsCell = close !== -1 && [separator, "\n", undefined].includes(text[close + 1]);
  return endsCell ? endOfLine(text, close) : undefined;
}

/** A row may have this many cells with line breaks in them. */
const MOST_BROKEN_CELLS = 20;

function rowAt(text: string, start: number, separator: string): { row: Cells; end: number } {
  let end = endOfLine(text, start);
  let row = splitRow(text.slice(start, end), separator);
  for (let joined = 0; row.unclosed !== undefined && joined < MOST_BROKEN_CELLS; joined++) {
    const further = endOfQuoted(text, start + row.unclosed - 1, separator);
    if (further === undefined || further <= end) break;
    end = further;
    row = splitRow(text.slice(start, end), separator);
  }
  return { row, end };
}

function splitRows(text: string): Row[] {
  const rows: Row[] = [];
  const sample = text.trimStart().slice(0, SAMPLED_LETTERS).split("\n");
  const separator = likeliestSeparator(sample.filter((line) => line.trim() !== "").slice(0, SAMPLED_LINES));
  for (let line = 1, start = 0; start < text.length; line++) {
    if (text[start] === "\n") {
      start++;
      continue;
    }
    const { row, end } = rowAt(text, start, separator);
    if (!row.cells.every((cell) => RULED_LINE.test(cell))) rows.push({ ...row, line });
    for (let at = endOfLine(text, start); at < end; at = endOfLine(text, at + 1)) line++;
    start = end + 1;
  }
  return rows;
}

export function roomRows(text: string): { rows: readonly Row[]; skipped: Problem[] } {
  const skipped: Problem[] = [];
  const skip = (row: Row, what: string): false => {
    const first = row.cells.find((cell) => cell !== "");
    skipped.push({ code: "skipped-line", message: `Skipped this line as ${what}: ${quote(first)}.`, line: row.line });
    return false;
  };
  let rows = splitRows(text).filter(
    (row) => row.cells.length >= FIELDS || !/^(?:#|\/\/|sep=)/.test(row.cells[0] ?? "") || skip(row, "a comment"),
  );
  if (rows.every((row) => row.cells.length > FIELDS && row.cells[0] === "")) {
    rows = rows.map((row) => ({ ...row, cells: row.cells.slice(1) }));
  }

  // A room's neighbours may really be called North, East and so on. Then they have rows of their own.
  let names: ReadonlySet<string> | undefined;
  const columnsOf = ({ cells }: Row): number[] | undefined => {
    const columns = headerColumns(cells);
    if (!columns) return undefined;
    names ??= new Set(rows.map((row) => fold(row.cells[0] ?? "")));
    return columns.every((i) => names?.has(fold(cells[i] ?? ""))) ? undefined : columns;
  };
  const isWhole = (row: Row): boolean => row.cells.length >= FIELDS && row.cells.slice(2).some((cell) => cell !== "");
  const isNamed = (row: Row): boolean => {
    const name = fold(row.cells[0] ?? "");
    return rows.some(({ cells }) => cells.slice(1, FIELDS).some((cell) => cell.length > 0 && fold(cell) === name));
  };

  const header = rows.find(isWhole);
  const columns = header && columnsOf(header);
  if (header && columns) {
    const kept = rows.filter((row) =>
      row.line < header.line ? skip(row, "a title") : !columnsOf(row) || skip(row, "a header"),
    );
    const { order, ignored } = layoutOf(header.cells, columns);
    for (const i of ignored.filter((column) => header.cells[column] !== "")) {
      skipped.push({
        code: "skipped-column",
        message: `Skipped the column ${quote(header.cells[i])}.`,
        line: header.line,
      });
    }
    return { rows: kept.map((row) => reordered(row, order, header.cells.length)), skipped };
  }
  const [first, ...rest] = rows;
  const titled = first && rest.length > 0 && first.cells.slice(1).every((cell) => cell === "") && !isNamed(first);
  if (titled) skip(first, "a title");
  return { rows: titled ? rest : rows, skipped };
}
