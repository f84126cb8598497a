// Decides which lines a drawing has, and where each meets its rooms.
import { COMPASS, type Direction, opposite } from "../direction.js";
import type { Position } from "../map.js";
import { minus, type Point, STEP, scaled } from "./geometry.js";
import { type Port, Ports } from "./ports.js";

/** What a drawing needs to know of a room. An exit to no room in the drawing is a stub. */
export interface DrawnRoom {
  readonly id: string;
  readonly name: string;
  readonly position: Position;
  readonly exits: readonly DrawnExit[];
}

interface DrawnExit {
  readonly direction: Direction;
  readonly locked: boolean;
  readonly to: string | null;
  /** The name of the vehicle that it needs, or `foot`. */
  readonly by?: string;
}

/** An exit, with its place on its room's box. */
export interface Doorway extends DrawnExit {
  readonly port: Port;
}

/** `flat` is whether it goes by compass directions alone. */
export type Line = { readonly from: string; readonly exit: Doorway; readonly flat: boolean } & (
  | { readonly kind: "stub" | "loop" }
  | { readonly kind: "one-way" | "two-way"; readonly to: string; readonly end: Port }
);

interface Box {
  readonly id: string;
  readonly centre: Point;
  readonly ports: Ports;
  readonly doorways: Doorway[];
}

export const centreOf = ({ position }: DrawnRoom): Point => scaled(position, STEP);
export const isFlat = ({ direction }: { readonly direction: Direction }): boolean => COMPASS.includes(direction);

/** The exits between two rooms, in pairs. One with no partner of its own shares another's way back. */
function pairs(there: readonly Doorway[], back: readonly Doorway[]): (readonly [Doorway, Doorway])[] {
  const found: (readonly [Doorway, Doorway])[] = [];
  const paired = new Set<Doorway>();
  const bothFree = (a: Doorway, b: Doorway): boolean => !paired.has(a) && !paired.has(b);
  const preferences: readonly (typeof bothFree)[] = [
    (a, b) => b.direction === opposite(a.direction),
    (a, b) => bothFree(a, b) && isFlat(a) === isFlat(b),
    bothFree,
    (a, b) => !paired.has(a) || !paired.has(b),
  ];
  for (const suits of preferences) {
    for (const a of there) {
      for (const b of back) {
        if (!suits(a, b)) continue;
        found.push([a, b]);
        paired.add(a).add(b);
      }
    }
  }
  return found;
}

export function linesOf(rooms: readonly DrawnRoom[]): { lines: readonly Line[]; doorways: readonly Doorway[] } {
  const boxes = new Map<string | null, Box>();
  for (const room of rooms) {
    const centre = centreOf(room);
    boxes.set(room.id, { id: room.id, centre, ports: new Ports(centre), doorways: [] });
  }
  for (const { id, exits } of rooms) {
    const box = boxes.get(id);
    // Compass exits go first, so that stairs can keep off the sides that those fill.
    for (const { direction, locked, to, by } of [...exits.filter(isFlat), ...exits.filter((exit) => !isFlat(exit))]) {
      const far = to === id ? undefined : boxes.get(to);
      box?.doorways.push({
        direction,
        locked,
        to,
        by,
        port: box.ports.take(direction, "exit", far && minus(far.centre, box.centre)),
      });
    }
  }
  const lines: Line[] = [];
  const finished = new Set<Box>();
  for (const box of boxes.values()) {
    const from = box.id;
    for (const to of new Set(box.doorways.map((exit) => exit.to))) {
      const there = box.doorways.filter((exit) => exit.to === to);
      const far = boxes.get(to);
      if (!far || far === box) {
        for (const exit of there) lines.push({ kind: far ? "loop" : "stub", from, exit, flat: isFlat(exit) });
        continue;
      }
      const back = far.doorways.filter((exit) => exit.to === from);
      if (back.length === 0) {
        for (const exit of there) {
          const end = far.ports.take(opposite(exit.direction), "arrival", minus(box.centre, far.centre));
          lines.push({ kind: "one-way", from, to: far.id, exit, end, flat: isFlat(exit) });
        }
      } else if (!finished.has(far)) {
        for (const [a, b] of pairs(there, back))
          lines.push({ kind: "two-way", from, to: far.id, exit: a, end: b.port, flat: isFlat(a) && isFlat(b) });
      }
    }
    finished.add(box);
  }
  return { lines, doorways: [...boxes.values()].flatMap((box) => box.doorways) };
}
