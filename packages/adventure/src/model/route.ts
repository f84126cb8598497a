import { type Direction, directions } from "@kit/mapfile";

/** Where a step from a room leads, if it may be taken. */
export type Passage = (room: number, direction: Direction) => number | undefined;

/** For each room reached, nearest first, the step that got there. */
export type Routes = ReadonlyMap<number, { readonly from: number; readonly direction: Direction } | null>;

/** Searches outwards from a room, until it reaches one for which `enough` is true. */
export function explore(start: number, passage: Passage, enough: (room: number) => boolean = () => false): Routes {
  const routes = new Map<number, { from: number; direction: Direction } | null>([[start, null]]);
  if (enough(start)) return routes;
  for (const from of routes.keys()) {
    for (const direction of directions) {
      const to = passage(from, direction);
      if (to === undefined || routes.has(to)) continue;
      routes.set(to, { from, direction });
      if (enough(to)) return routes;
    }
  }
  return routes;
}

export function wayTo(routes: Routes, room: number): Direction[] | undefined {
  if (!routes.has(room)) return undefined;
  const way: Direction[] = [];
  for (let step = routes.get(room); step; step = routes.get(step.from)) way.push(step.direction);
  return way.reverse();
}
