import type { Room } from "../map.js";
import type { Point } from "./geometry.js";

/** An empty band across the whole map is narrowed to this many steps, so that a far room is still on the page. */
const WIDEST_GAP = 4;

function squeezed(values: readonly number[]): ReadonlyMap<number, number> {
  const moved = new Map<number, number>();
  let last: number | undefined;
  let at = 0;
  for (const value of Float64Array.from(values).sort()) {
    at += Math.min(value - (last ?? value), WIDEST_GAP);
    moved.set(value, at);
    last = value;
  }
  return moved;
}

/** Where the author put rooms, by their index. Of rooms with one position, the first keeps it and the others have none. */
export function givenPositions(rooms: readonly Room[]): ReadonlyMap<number, Point> {
  const firsts = new Map<string, Point & { readonly room: number }>();
  rooms.forEach(({ position }, room) => {
    if (!position || !Number.isFinite(position.x) || !Number.isFinite(position.y)) return;
    const key = `${position.x} ${position.y}`;
    if (!firsts.has(key)) firsts.set(key, { x: position.x, y: position.y, room });
  });
  const given = [...firsts.values()];
  const xs = squeezed(given.map(({ x }) => x));
  const ys = squeezed(given.map(({ y }) => y));
  return new Map(given.map(({ x, y, room }) => [room, { x: xs.get(x) ?? 0, y: ys.get(y) ?? 0 }]));
}
