// Puts each room in a cell of a grid. Graph layout libraries place nodes by rank or by force, and none by compass.
import { COMPASS, type Direction } from "../direction.js";
import { exitsOf, type GameMap } from "../map.js";

export interface Cell {
  readonly x: number;
  readonly y: number;
}

const STEPS: readonly Cell[] = [
  { x: 0, y: -1 },
  { x: 1, y: -1 },
  { x: 1, y: 0 },
  { x: 1, y: 1 },
  { x: 0, y: 1 },
  { x: -1, y: 1 },
  { x: -1, y: 0 },
  { x: -1, y: -1 },
];
const LONGEST_STRETCH = 3;
const NARROWEST_PAGE = 4;

/** One cell's way in a compass direction. */
export function stepOf(direction: Direction): Cell | undefined {
  return STEPS[COMPASS.indexOf(direction)];
}

export const cellKey = ({ x, y }: Cell): string => `${x},${y}`;

type Links = ReadonlyMap<string, readonly { readonly id: string; readonly step: Cell }[]>;

/** Each room's neighbours by compass, whichever way the exit runs. Its own exits come first. */
function linksOf(map: GameMap): Links {
  const links = new Map<string, { id: string; step: Cell }[]>(map.rooms.map(({ id }) => [id, []]));
  for (const room of map.rooms) {
    for (const [direction, { to }] of exitsOf(room)) {
      const step = stepOf(direction);
      if (!step || !links.has(to)) continue;
      links.get(room.id)?.unshift({ id: to, step });
      links.get(to)?.push({ id: room.id, step: { x: -step.x, y: -step.y } });
    }
  }
  return links;
}

/** The rooms that compass exits join to `first`. One with no free cell in its direction is left for another island. */
function island(first: string, links: Links, placed: ReadonlyMap<string, Cell>): Map<string, Cell> {
  const cells = new Map<string, Cell>([[first, { x: 0, y: 0 }]]);
  const taken = new Set(["0,0"]);
  for (const [id, from] of cells) {
    for (const { id: next, step } of links.get(id) ?? []) {
      for (let far = 1; far <= LONGEST_STRETCH && !cells.has(next) && !placed.has(next); far++) {
        const cell = { x: from.x + step.x * far, y: from.y + step.y * far };
        if (taken.has(cellKey(cell))) continue;
        taken.add(cellKey(cell));
        cells.set(next, cell);
      }
    }
  }
  return cells;
}

function bounds(cells: Iterable<Cell>): { left: number; top: number; width: number; height: number } {
  let left = 0;
  let top = 0;
  let right = 0;
  let bottom = 0;
  for (const { x, y } of cells)
    [left, top, right, bottom] = [Math.min(left, x), Math.min(top, y), Math.max(right, x), Math.max(bottom, y)];
  return { left, top, width: right - left + 1, height: bottom - top + 1 };
}

/** A cell for every room, none shared. Floors and other islands are set out in rows, like words on a page. */
export function layOut(map: GameMap): ReadonlyMap<string, Cell> {
  const links = linksOf(map);
  const placed = new Map<string, Cell>();
  const page = Math.max(NARROWEST_PAGE, Math.ceil(1.3 * Math.sqrt(map.rooms.length)));
  let x = 0;
  let y = 0;
  let rowHeight = 0;
  for (const first of [map.start, ...links.keys()]) {
    if (placed.has(first) || !links.has(first)) continue;
    const cells = island(first, links, placed);
    const { left, top, width, height } = bounds(cells.values());
    if (x > 0 && x + width > page) [x, y, rowHeight] = [0, y + rowHeight, 0];
    for (const [id, cell] of cells) placed.set(id, { x: x + cell.x - left, y: y + cell.y - top });
    x += width;
    rowHeight = Math.max(rowHeight, height);
  }
  return placed;
}
