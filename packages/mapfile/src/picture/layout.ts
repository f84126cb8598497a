// Gives each room a position. Graph layout libraries place nodes by rank or by force, and none by compass.
import { COMPASS, type Direction, opposite } from "../direction.js";
import { exitsOf, type GameMap, type Position } from "../map.js";
import { minus, ORIGIN, type Point, plus, wayOf } from "./geometry.js";
import { givenPositions } from "./given.js";
import { Sheet } from "./sheet.js";

const LONGEST_STRETCH = 3;
const NARROWEST_PAGE = 4;
const PAGE_SHAPE = 1.3;
/** The stride by which a room moves off another that its position overlaps. */
const NUDGE = 0.125;
const PRECISION = 1000;

interface Link {
  readonly to: number;
  readonly way: Point;
  /** Whether it is by compass, and so stays on one floor. */
  readonly flat: boolean;
  /** Whether the opposite direction leads back, which is the best evidence of where a room lies. */
  readonly sure: boolean;
}

/** Where a passage that bends leads: out by north and back by west is to the northeast. */
function bentWay(out: Direction, back: Direction): Point {
  const ahead = wayOf(out);
  if (out === back) return { x: -ahead.y, y: ahead.x };
  const { x, y } = minus(ahead, wayOf(back));
  return { x: Math.sign(x), y: Math.sign(y) };
}

/** Each room's neighbours, whichever way the exit runs. */
function linksOf({ rooms }: GameMap): readonly (readonly Link[])[] {
  const indexes = new Map(rooms.map(({ id }, index) => [id, index]));
  const links = rooms.map((): Link[] => []);
  rooms.forEach((room, from) => {
    for (const [direction, exit] of exitsOf(room)) {
      const to = indexes.get(exit.to);
      if (to === undefined) continue;
      const sure = rooms[to]?.exits[opposite(direction)]?.to === room.id;
      const flat = COMPASS.includes(direction);
      const back = flat && !sure ? COMPASS.find((other) => rooms[to]?.exits[other]?.to === room.id) : undefined;
      const way = back ? bentWay(direction, back) : wayOf(direction);
      links[from]?.push({ to, way, flat, sure });
      if (!sure) links[to]?.push({ to: from, way: minus(ORIGIN, way), flat, sure });
    }
  });
  return links;
}

/**
 * Adds to `floor` the rooms that compass exits join to it, sure links first. A room with no free spot in its
 * direction is left for another floor.
 */
function spread(floor: Map<number, Point>, sheet: Sheet, linksFrom: (room: number) => readonly Link[]): void {
  const follow = (from: Point, { to, way }: Link): void => {
    for (let far = 1; far <= LONGEST_STRETCH && !floor.has(to); far++) {
      const spot = plus(from, way, far);
      if (!sheet.isFree(spot)) continue;
      sheet.add(spot);
      floor.set(to, spot);
    }
  };
  const doubtful: (readonly [Point, Link])[] = [];
  let done = 0;
  let next = 0;
  // A Map's loop also visits what is added during it.
  for (const [room, spot] of floor) {
    for (const link of linksFrom(room)) {
      if (!link.flat) continue;
      if (link.sure) follow(spot, link);
      else doubtful.push([spot, link]);
    }
    done++;
    for (let waiting = doubtful[next]; waiting && done === floor.size; waiting = doubtful[++next]) follow(...waiting);
  }
}

/**
 * Where each room is drawn, in the map's order and in steps from the start. No two boxes overlap. Rooms with a position
 * go first, then each floor goes whole beside the stairs that lead to it.
 */
export function layOut(map: GameMap): readonly Position[] {
  const links = linksOf(map);
  const page = Math.max(NARROWEST_PAGE, Math.ceil(PAGE_SHAPE * Math.sqrt(map.rooms.length)));
  const sheet = new Sheet();
  const placed = new Map<number, Point>();
  const put = (room: number, spot: Point): void => {
    sheet.add(spot);
    placed.set(room, spot);
  };
  const openLinks = (room: number): readonly Link[] => links[room]?.filter(({ to }) => !placed.has(to)) ?? [];

  const crowded: (readonly [number, Point])[] = [];
  for (const [room, spot] of givenPositions(map.rooms)) {
    if (sheet.isFree(spot)) put(room, spot);
    else crowded.push([room, spot]);
  }
  for (const [room, spot] of crowded) {
    const nudged = sheet.beside([ORIGIN], spot, ORIGIN, NUDGE);
    if (nudged) put(room, nudged);
  }
  spread(placed, sheet, openLinks);

  const putFloor = (first: number, find: (spots: readonly Point[]) => Point | undefined): void => {
    if (placed.has(first)) return;
    const floor = new Map([[first, ORIGIN]]);
    const draft = new Sheet();
    draft.add(ORIGIN);
    spread(floor, draft, openLinks);
    const spots = [...floor.values()];
    const shift = find(spots) ?? sheet.below(spots, page);
    for (const [room, spot] of floor) put(room, plus(spot, shift));
  };
  const start = Math.max(
    0,
    map.rooms.findIndex(({ id }) => id === map.start),
  );
  if (placed.size === 0) putFloor(start, () => ORIGIN);
  let done = 0;
  let unjoined = 0;
  for (const [room, spot] of placed) {
    for (const { to, way } of openLinks(room)) putFloor(to, (spots) => sheet.beside(spots, spot, way));
    done++;
    while (done === placed.size && unjoined < map.rooms.length) putFloor(unjoined++, () => undefined);
  }

  // Adding 0 turns -0, which JSON cannot hold, into 0.
  const rounded = (value: number): number => Math.round(value * PRECISION) / PRECISION + 0;
  return map.rooms.map((_, room) => {
    const { x, y } = minus(placed.get(room) ?? ORIGIN, placed.get(start) ?? ORIGIN);
    return { x: rounded(x), y: rounded(y) };
  });
}
