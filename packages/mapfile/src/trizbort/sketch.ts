// What the two kinds of Trizbort file have in common, once their syntax is out of the way.
import type { Problem } from "@kit/core";
import { COMPASS, type Direction, directionNamed } from "../direction.js";
import type { Position } from "../map.js";

export type Place = Pick<Problem, "line" | "path">;

export interface SketchRoom {
  readonly id: string;
  readonly name: string;
  /** The file's id of the room that this box only refers to. */
  readonly standsFor?: string;
  readonly subtitle: string;
  readonly description: string;
  readonly objects: { readonly name: string; readonly description?: string }[];
  readonly position: Position | undefined;
  readonly place: Place;
}

export interface End {
  /** The file's id of a room; none for a loose end. */
  readonly room: string | undefined;
  /** 0 to 15, clockwise from north. */
  readonly port: number;
  /** Up, down, in or out, which override the port. */
  readonly named: Direction | undefined;
}

export interface Connection {
  readonly start: End;
  readonly end: End;
  readonly oneWay: boolean;
  readonly place: Place;
}

export interface Sketch {
  title: string;
  intro: string;
  start: string | undefined;
  readonly rooms: SketchRoom[];
  readonly connections: Connection[];
  /** What a map has no place for, such as "the darkness of a room", with where each was met. */
  readonly dropped: Map<string, Place[]>;
}

export const PORTS = 16;

/** In Trizbort's pixels: a room as it is first drawn, and from one such to the next with the usual gap between. */
const USUAL_ROOM = { width: 96, height: 64 };
const STEP = { x: 160, y: 128 };
const PRECISION = 1000;

/** The position of a box, from the text of its corner and size. A usual room with its corner at 0, 0 is at 0, 0. */
export function readPosition(
  sketch: Sketch,
  box: Readonly<Record<"x" | "y" | "width" | "height", string>>,
  place: Place,
): Position | undefined {
  if (box.x === "" && box.y === "") return undefined;
  const steps = (corner: string, size: string, usual: number, step: number): number => {
    const pixels = Number(corner || Number.NaN) + (Number(size || usual) - usual) / 2;
    // Adding 0 turns -0, which JSON cannot hold, into 0.
    return Math.round((pixels / step) * PRECISION) / PRECISION + 0;
  };
  const x = steps(box.x, box.width, USUAL_ROOM.width, STEP.x);
  const y = steps(box.y, box.height, USUAL_ROOM.height, STEP.y);
  if (Number.isFinite(x) && Number.isFinite(y)) return { x, y };
  drop(sketch, "the position of a room, which is not in numbers", place);
  return undefined;
}

export function emptySketch(): Sketch {
  return { title: "", intro: "", start: undefined, rooms: [], connections: [], dropped: new Map() };
}

export function drop(sketch: Sketch, what: string, place: Place): void {
  const places = sketch.dropped.get(what) ?? [];
  places.push(place);
  sketch.dropped.set(what, places);
}

/** The way that a label names with its first word, as in "up (ladder)", and whether it says more than that. */
export function readLabel(label: string): { readonly named: Direction | undefined; readonly decorated: boolean } {
  const [first = "", ...rest] = label.match(/[\p{L}\p{N}']+/gu) ?? [];
  const direction = directionNamed(first);
  const named = direction && !COMPASS.includes(direction) ? direction : undefined;
  return { named, decorated: named ? rest.length > 0 : label.trim() !== "" };
}
