// Shares out the edge of a room's box among the lines that meet it.
import { COMPASS, type Direction, opposite } from "../direction.js";
import { HALF_BOX, headingOf, LEAD, minus, ORIGIN, type Point, plus, STEP, scaled, wayOf } from "./geometry.js";

/** A point on a box's edge, and the way out from it as a vector of length 1. */
export interface Port {
  readonly at: Point;
  readonly heading: Point;
}

/** How far from the middle of a side its outermost port is, as a share of the way to the corner. */
const SPREAD = { one: 0.6, several: 0.9 };
/** Stairs keep off a side that has this many lines, where their labels would touch. */
const CROWDED = 2;
/** Later ports are fitted among this many, so that a room which thousands lead to costs no more for each. */
const MOST_ON_A_SIDE = 8;
/** From a corner, in towards the middle of one of its sides. */
const OFF_CORNER: readonly Point[] = [ORIGIN, { x: 13, y: 0 }, { x: 0, y: 11 }];
/** Rooms count as side by side when they are this many times farther apart across than down. */
const SIDE_BY_SIDE = 3;
/** A diagonal points at the corner of the room one step away. */
const GAP: Point = { x: STEP.x - 2 * HALF_BOX.x, y: STEP.y - 2 * HALF_BOX.y };

/** The sides of a box, those that face a point first. */
function sidesFacing({ x, y }: Point): readonly Direction[] {
  const across = x < 0 ? "west" : "east";
  const along = y > 0 ? "south" : "north";
  const level = Math.abs(y) < Math.max(2 * (HALF_BOX.y + LEAD), Math.abs(x) / SIDE_BY_SIDE);
  const facing: readonly Direction[] = x !== 0 && level ? [across, along] : [along, across];
  return [...facing, ...facing.toReversed().map(opposite)];
}

interface Claim {
  readonly port: { at: Point; readonly heading: Point };
  /** From this room to the one at the line's other end. */
  readonly far: Point;
  /** Whether it is the room's own exit in the side's direction. */
  readonly own: boolean;
}

/** Spreads ports along a side in the order of their far rooms, so that their lines need not cross. */
function arrange(claims: readonly Claim[], middle: Point, way: Point): void {
  const along = way.x === 0 ? { x: HALF_BOX.x, y: 0 } : { x: 0, y: HALF_BOX.y };
  const bearing = ({ far }: Claim): number => Math.atan2(way.x === 0 ? far.x : far.y, far.x * way.x + far.y * way.y);
  const ordered = claims.toSorted((a, b) => bearing(a) - bearing(b));
  const straightest = claims.reduce((a, b) => (Math.abs(bearing(b)) < Math.abs(bearing(a)) ? b : a));
  const central = ordered.indexOf(claims.find(({ own }) => own) ?? straightest);
  ordered.forEach(({ port }, i) => {
    const inHalf = i < central ? central : ordered.length - 1 - central;
    port.at = plus(middle, along, (i - central) * (inHalf > 1 ? SPREAD.several / inHalf : SPREAD.one));
  });
}

/** The ports of one box. A port may slide along its side until the last has been taken. */
export class Ports {
  private readonly claims: Partial<Record<Direction, Claim[]>> = {};
  private readonly centre: Point;

  constructor(centre: Point) {
    this.centre = centre;
  }

  /** A port on the side that a direction names. Up, down, in and out name none, and face the `far` room. */
  take(direction: Direction, role: "exit" | "arrival", far: Point = scaled(wayOf(direction), STEP)): Port {
    const side = COMPASS.includes(direction)
      ? direction
      : (sidesFacing(far).find((facing) => (this.claims[facing]?.length ?? 0) < CROWDED) ?? "north");
    const way = wayOf(side);
    const middle = plus(this.centre, scaled(way, HALF_BOX));
    const port = { at: middle, heading: headingOf(scaled(way, GAP)) };
    const earlier = this.claims[side] ?? [];
    const claims = [...earlier.slice(0, MOST_ON_A_SIDE), { port, far, own: role === "exit" && side === direction }];
    this.claims[side] = claims;
    if (earlier.length === 0) return port;
    if (way.x === 0 || way.y === 0) arrange(claims, middle, way);
    else port.at = minus(middle, scaled(way, OFF_CORNER[earlier.length % OFF_CORNER.length] ?? ORIGIN));
    return port;
  }
}
