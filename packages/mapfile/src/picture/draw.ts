import { element, label, svgDocument } from "@kit/core/internal";
import { COMPASS, type Direction, SHORT } from "../direction.js";
import { type Exit, exitsOf, type GameMap, type Room } from "../map.js";
import { type Cell, cellKey, layOut, stepOf } from "./layout.js";

/** Options for `mapToImage`. */
export interface MapImageOptions {
  /** The id of the room to mark. Default: the start. */
  readonly here?: string;
}

const BOX_WIDTH = 148;
const GAP = 40;
const MARGIN = 28;
const PADDING = 10;
const NAME = { size: 13, leading: 16, letters: 16 };
const NOTE = { size: 10.5, leading: 13, letters: 22 };
const LONGEST_TEXT = 120;
const COLOURS = {
  paper: "#faf6ec",
  room: "#ffffff",
  here: "#ffe29a",
  ink: "#2b2a33",
  note: "#5b5870",
  line: "#7a7690",
  lock: "#b3372f",
};

interface Box {
  readonly room: Room;
  readonly cell: Cell;
  readonly name: readonly string[];
  /** The exits that no line can show: stairs, and ways that the grid cannot follow. */
  readonly notes: readonly string[];
  readonly lines: readonly (readonly [Direction, Exit])[];
}

/** Chinese, Japanese, Korean and emoji take about two letters' room, and capitals a little more than one. */
function widthOf(text: string): number {
  return [...text].reduce(
    (sum, sign) => sum + (sign >= "\u2e80" ? 1.8 : /[MWmw@]/.test(sign) ? 1.5 : /[A-Z]/.test(sign) ? 1.15 : 0.95),
    0,
  );
}

function wrap(text: string, letters: number): string[] {
  const lines = [""];
  const add = (piece: string, gap: string): void => {
    const line = lines.pop() ?? "";
    lines.push(
      ...(line === "" ? [piece] : widthOf(line + gap + piece) <= letters ? [line + gap + piece] : [line, piece]),
    );
  };
  for (const word of (text.length > LONGEST_TEXT ? `${text.slice(0, LONGEST_TEXT)}…` : text).split(/\s+/)) {
    if (widthOf(word) <= letters) add(word, " ");
    else for (const [i, sign] of [...word].entries()) add(sign, i === 0 ? " " : "");
  }
  return lines;
}

/** Whether a straight line in this direction gets from one cell to the other without passing under a room. */
function isClearRun(from: Cell, to: Cell, step: Cell, taken: ReadonlySet<string>): boolean {
  const far = Math.max(Math.abs(to.x - from.x), Math.abs(to.y - from.y));
  if (far === 0 || to.x !== from.x + step.x * far || to.y !== from.y + step.y * far) return false;
  for (let i = 1; i < far; i++)
    if (taken.has(cellKey({ x: from.x + step.x * i, y: from.y + step.y * i }))) return false;
  return true;
}

function boxesOf(map: GameMap): ReadonlyMap<string, Box> {
  const cells = layOut(map);
  const taken = new Set([...cells.values()].map(cellKey));
  // Rooms that share a name are numbered, so that a note can say which it means.
  const counts = new Map<string, number>();
  const titles = new Map<string, string>();
  for (const { id, name } of map.rooms) {
    const count = (counts.get(name) ?? 0) + 1;
    counts.set(name, count);
    titles.set(id, count === 1 ? name : `${name} (${count})`);
  }
  const boxOf = (room: Room): Box => {
    const cell = cells.get(room.id) ?? { x: 0, y: 0 };
    const lines: (readonly [Direction, Exit])[] = [];
    const ways = new Map<string, string[]>();
    for (const [direction, exit] of exitsOf(room)) {
      const step = stepOf(direction);
      const target = cells.get(exit.to);
      const where = `${exit.to === room.id ? "back here" : (titles.get(exit.to) ?? "?")}${exit.key === undefined ? "" : " (locked)"}`;
      if (step && (!target || isClearRun(cell, target, step, taken))) lines.push([direction, exit]);
      else
        ways.set(where, [
          ...(ways.get(where) ?? []),
          COMPASS.includes(direction) ? SHORT[direction].toUpperCase() : direction,
        ]);
    }
    const notes = [...ways].flatMap(([where, by]) => wrap(`${by.join(", ")}: ${where}`, NOTE.letters));
    return { room, cell, name: wrap(titles.get(room.id) ?? "", NAME.letters), notes, lines };
  };
  return new Map(map.rooms.map((room) => [room.id, boxOf(room)]));
}

const textHeight = (box: Box): number => box.name.length * NAME.leading + box.notes.length * NOTE.leading;

interface Frame extends Cell {
  readonly height: number;
}

function drawBox(box: Box, { x, y, height }: Frame, marked: boolean): string {
  const top = y - textHeight(box) / 2 - 3;
  const notesTop = top + box.name.length * NAME.leading;
  return element("g", { "text-anchor": "middle", "data-here": marked ? "true" : undefined }, [
    element("rect", {
      x: x - BOX_WIDTH / 2,
      y: y - height / 2,
      width: BOX_WIDTH,
      height,
      rx: 7,
      fill: marked ? COLOURS.here : COLOURS.room,
      stroke: COLOURS.ink,
      "stroke-width": marked ? 3.5 : 1.2,
    }),
    ...box.name.map((line, i) =>
      label(line, { x, y: top + (i + 1) * NAME.leading, "font-size": NAME.size, fill: COLOURS.ink }),
    ),
    ...box.notes.map((line, i) =>
      label(line, { x, y: notesTop + (i + 1) * NOTE.leading, "font-size": NOTE.size, fill: COLOURS.note }),
    ),
  ]);
}

/** An exit as a line: with an arrowhead when it is one-way, a bar when it is locked, and dotted when it leads off the map. */
function drawExit(from: Frame, to: Frame | undefined, step: Cell, exit: Exit, oneWay: boolean): string {
  const edge = (frame: Frame, side: number): Cell => ({
    x: frame.x + side * step.x * (BOX_WIDTH / 2 - (step.y ? 2 : 0)),
    y: frame.y + side * step.y * (frame.height / 2 - (step.x ? 2 : 0)),
  });
  const a = edge(from, 1);
  const b = to ? edge(to, -1) : { x: a.x + (step.x * GAP) / 2, y: a.y + (step.y * GAP) / 2 };
  const angle = Math.round((Math.atan2(b.y - a.y, b.x - a.x) * 180) / Math.PI);
  const mark = (at: Cell, d: string, fill: string): string =>
    element("path", { d, fill, transform: `translate(${at.x} ${at.y}) rotate(${angle})` });
  return [
    element("line", {
      x1: a.x,
      y1: a.y,
      x2: b.x,
      y2: b.y,
      stroke: COLOURS.line,
      "stroke-width": 2,
      "stroke-dasharray": to ? undefined : "3 3",
    }),
    to && oneWay ? mark(b, "M0 0L-11 -6V6Z", COLOURS.line) : "",
    exit.key === undefined ? "" : mark(a, "M9 -8h5v16h-5Z", COLOURS.lock),
  ].join("");
}

/** A map as an SVG document, its rooms placed by their compass directions. */
export function mapToImage(map: GameMap, { here = map.start }: MapImageOptions = {}): string {
  const boxes = boxesOf(map);
  const heights: number[] = [];
  let columns = 1;
  for (const box of boxes.values()) {
    heights[box.cell.y] = Math.max(heights[box.cell.y] ?? 2 * NAME.leading + PADDING, textHeight(box) + 2 * PADDING);
    columns = Math.max(columns, box.cell.x + 1);
  }
  const tops = [MARGIN];
  for (const height of heights) tops.push((tops.at(-1) ?? 0) + (height ?? 0) + GAP);
  const frameOf = ({ cell }: Box): Frame => {
    const height = heights[cell.y] ?? 0;
    return { x: MARGIN + cell.x * (BOX_WIDTH + GAP) + BOX_WIDTH / 2, y: (tops[cell.y] ?? 0) + height / 2, height };
  };
  const lines = [...boxes.values()].flatMap((box) =>
    box.lines.map(([direction, exit]) => {
      const target = boxes.get(exit.to);
      const oneWay = !target?.lines.some(([, back]) => back.to === box.room.id);
      return drawExit(frameOf(box), target && frameOf(target), stepOf(direction) ?? box.cell, exit, oneWay);
    }),
  );
  const width = 2 * MARGIN + columns * (BOX_WIDTH + GAP) - GAP;
  const height = (tops.at(-1) ?? 0) - GAP + MARGIN;
  return svgDocument(width, height, `Map of ${map.title ?? (boxes.size === 1 ? "1 room" : `${boxes.size} rooms`)}`, [
    element("rect", { width, height, fill: COLOURS.paper }),
    ...lines,
    ...[...boxes.values()].map((box) => drawBox(box, frameOf(box), box.room.id === here)),
  ]);
}
