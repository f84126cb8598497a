// The SVG of each thing on a map.
import { element, label } from "@kit/core/internal";
import { distance, HALF_BOX, minus, type Point, plus } from "./geometry.js";
import { centreOf, type Doorway, type DrawnRoom, isFlat } from "./lines.js";
import { fitName } from "./name.js";
import type { Port } from "./ports.js";

export const COLOURS = {
  paper: "#faf6ec",
  room: "#ffffff",
  here: "#ffe29a",
  ink: "#2b2a33",
  line: "#7a7690",
  stairs: "#2f6f8f",
  lock: "#b3372f",
};
const BEND_RADIUS = 12;
const STUB = 20;
const LOOP = { length: 38, width: 20 };
const TAG = { size: 10, letter: 6, padding: 4, height: 13 };
/** How far out from the wall a lock reaches. */
const LOCK_DEPTH = 8;
/** From the middle of a line of text down to its baseline, as a share of its size. */
const BASELINE = 0.35;

const pair = ({ x, y }: Point): string => `${Math.round(x * 10) / 10} ${Math.round(y * 10) / 10}`;

export function drawBox(room: DrawnRoom, marked: boolean): string {
  const { x, y } = centreOf(room);
  const { lines, type } = fitName(room.name);
  const first = y - ((lines.length - 1) * type.leading) / 2 + type.size * BASELINE;
  return element("g", { "data-room": room.id, "data-here": marked ? "true" : undefined }, [
    element("rect", {
      x: x - HALF_BOX.x,
      y: y - HALF_BOX.y,
      width: 2 * HALF_BOX.x,
      height: 2 * HALF_BOX.y,
      rx: 4,
      fill: marked ? COLOURS.here : COLOURS.room,
      stroke: COLOURS.ink,
      "stroke-width": marked ? 3.5 : 1.2,
    }),
    ...lines.map((line, i) => label(line, { x, y: first + i * type.leading, "font-size": type.size })),
  ]);
}

/** Path data through some points, with its bends rounded. */
export function pathThrough(points: readonly Point[]): string {
  const towards = (from: Point, to: Point): Point =>
    plus(from, minus(to, from), Math.min(BEND_RADIUS / distance(from, to), 0.5));
  const pieces = points.map((point, i) => {
    const before = points[i - 1];
    const after = points[i + 1];
    if (!before) return `M${pair(point)}`;
    if (!after) return `L${pair(point)}`;
    const isStraight = distance(before, point) + distance(point, after) - distance(before, after) < 1e-6;
    return isStraight ? "" : `L${pair(towards(point, before))}Q${pair(point)} ${pair(towards(point, after))}`;
  });
  return pieces.join("");
}

/** The longest name of a vehicle that fits between two rooms. */
const LONGEST_VEHICLE = 8;

/** Empty for a compass exit that anyone can take. */
function captionOf(exit: Doorway): string {
  const vehicle = [...(exit.by?.split(" ").at(-1) ?? "")].slice(0, LONGEST_VEHICLE).join("");
  return [isFlat(exit) ? "" : exit.direction, vehicle].filter(Boolean).join(", ");
}

/** The size of an exit's label, and how far out from the wall its middle and its far edge are. */
function tagOf(exit: Doorway): { width: number; middle: number; far: number } {
  const { locked, port } = exit;
  const width = captionOf(exit).length * TAG.letter + 2 * TAG.padding;
  const depth = port.heading.x === 0 ? TAG.height : width;
  const near = locked ? LOCK_DEPTH : 2;
  return { width, middle: near + depth / 2, far: near + depth };
}

export function stubPath(exit: Doorway): string {
  const { at, heading } = exit.port;
  return pathThrough([at, plus(at, heading, isFlat(exit) ? STUB : tagOf(exit).far + STUB / 2)]);
}

export function loopPath(exit: Doorway): string {
  const { at, heading } = exit.port;
  const far = plus(at, heading, LOOP.length + (isFlat(exit) ? 0 : tagOf(exit).far));
  const across = { x: -heading.y, y: heading.x };
  return `M${pair(at)}C${pair(plus(far, across, LOOP.width))} ${pair(plus(far, across, -LOOP.width))} ${pair(at)}`;
}

/** A shape that is drawn pointing east from a port at 0, 0. */
function mark(kind: string, d: string, fill: string, { at, heading }: Port): string {
  const angle = Math.round((Math.atan2(heading.y, heading.x) * 180) / Math.PI);
  return element("path", { "data-mark": kind, d, fill, transform: `translate(${pair(at)}) rotate(${angle})` });
}

export function drawArrowhead(tip: Point, from: Point, colour: string): string {
  return mark("arrow", "M0 0L12 -5.5V5.5Z", colour, { at: tip, heading: minus(from, tip) });
}

/** A bar if the exit is locked, and a label if it is no compass direction or has a `by`. */
export function drawDoorway(exit: Doorway): string {
  const lock = exit.locked ? mark("lock", `M3 -8H${LOCK_DEPTH}V8H3Z`, COLOURS.lock, exit.port) : "";
  const caption = captionOf(exit);
  if (caption === "") return lock;
  const { width, middle } = tagOf(exit);
  const { x, y } = plus(exit.port.at, exit.port.heading, middle);
  const frame = { x: x - width / 2, y: y - TAG.height / 2, width, height: TAG.height, rx: TAG.height / 2 };
  const tag = element("g", { "data-mark": "label" }, [
    element("rect", { ...frame, fill: COLOURS.stairs }),
    label(caption, { x, y: y + TAG.size * BASELINE - 0.5, "font-size": TAG.size, fill: COLOURS.room }),
  ]);
  return lock + tag;
}
