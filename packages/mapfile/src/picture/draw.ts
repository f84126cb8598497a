import { element, svgDocument } from "@kit/core/internal";
import { exitsOf, type GameMap } from "../map.js";
import { expand } from "../shorthand/expand.js";
import { boundsAround, HALF_BOX, ORIGIN } from "./geometry.js";
import { layOut } from "./layout.js";
import { centreOf, type DrawnRoom, type Line, linesOf } from "./lines.js";
import { type Router, router } from "./route.js";
import { COLOURS, drawArrowhead, drawBox, drawDoorway, loopPath, pathThrough, stubPath } from "./shapes.js";

/** Options for `mapToImage`. */
export interface MapImageOptions {
  /** The id of the room to mark. Default: the start. */
  readonly here?: string;
}

/** Wide enough for any stub, loop or detour, so that the frame follows from the rooms alone and never shrinks. */
const MARGIN = 64;

function drawLine(line: Line, route: Router): string {
  const stroke = line.flat ? COLOURS.line : COLOURS.stairs;
  const path = (d: string, to?: string): string =>
    element("path", {
      "data-from": line.from,
      "data-to": to,
      d,
      stroke,
      "stroke-dasharray": to === undefined ? "3 3" : undefined,
    });
  switch (line.kind) {
    case "stub":
      return path(stubPath(line.exit));
    case "loop":
      return path(loopPath(line.exit), line.from);
    case "two-way":
      return path(pathThrough(route(line.exit.port, line.end)), line.to);
    case "one-way": {
      const points = route(line.exit.port, line.end);
      return path(pathThrough(points), line.to) + drawArrowhead(line.end.at, points.at(-2) ?? ORIGIN, stroke);
    }
  }
}

/** Rooms that have been laid out, as an SVG document. Each is drawn at its position, whichever others are there. */
export function drawRooms(rooms: readonly DrawnRoom[], here: string, title?: string): string {
  const centres = rooms.map(centreOf);
  const { lines, doorways } = linesOf(rooms);
  const route = router(centres, lines.length);
  const { left, top, right, bottom } = boundsAround(centres);
  const x = Math.floor(left - HALF_BOX.x - MARGIN);
  const y = Math.floor(top - HALF_BOX.y - MARGIN);
  const width = Math.ceil(right + HALF_BOX.x + MARGIN) - x;
  const height = Math.ceil(bottom + HALF_BOX.y + MARGIN) - y;
  const name = `Map of ${title ?? (rooms.length === 1 ? "1 room" : `${rooms.length} rooms`)}`;
  const parts = [
    element("rect", { width, height, x, y, fill: COLOURS.paper }),
    element(
      "g",
      { fill: "none", "stroke-width": 2 },
      lines.map((line) => drawLine(line, route)),
    ),
    ...rooms.map((room) => drawBox(room, room.id === here)),
    ...doorways.map(drawDoorway),
  ];
  return svgDocument(width, height, name, parts, {
    viewBox: `${x} ${y} ${width} ${height}`,
    "text-anchor": "middle",
    fill: COLOURS.ink,
  });
}

/** A map as an SVG document. Rooms are placed by their positions, or else by their exits. */
export function mapToImage(map: GameMap, { here = map.start }: MapImageOptions = {}): string {
  const positions = layOut(map);
  const lockedDoors = new Set<string | undefined>(
    expand(map)
      .items?.filter(({ locked }) => locked)
      .map(({ id }) => id),
  );
  const names = new Map(map.items?.map(({ id, name }) => [id, name]));
  const rooms = map.rooms.map((room, index) => ({
    id: room.id,
    name: room.name,
    position: positions[index] ?? ORIGIN,
    exits: exitsOf(room).map(([direction, { key, door, to, by }]) => ({
      direction,
      by: by === undefined ? by : (names.get(by) ?? by),
      locked: key !== undefined || lockedDoors.has(door),
      to,
    })),
  }));
  return drawRooms(rooms, here, map.title);
}
