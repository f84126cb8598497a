// Finds free space for rooms. Everything here is in steps, the unit of a room's position.
import {
  type Bounds,
  boundsAround,
  cellKey,
  distance,
  HALF_BOX,
  LEAD,
  minus,
  ORIGIN,
  type Point,
  plus,
  STEP,
} from "./geometry.js";

/** Two rooms must be this far apart on one axis or the other. */
const APART: Point = { x: (2 * (HALF_BOX.x + LEAD)) / STEP.x, y: (2 * (HALF_BOX.y + LEAD)) / STEP.y };
const AROUND = [0, -1, 1];
/** Every spot this near is tried, and beyond it only the eight compass lines, so that a search has a fixed cost. */
const NEAR = 4;
const FARTHEST = 64;
/** How far a single room looks for a spot. A larger group looks farther. */
const USUAL_REACH = 12;
/** How many steps it is worth going to lie on the wanted side rather than the opposite one. */
const WRONG_SIDE = 2.5;

interface Move extends Point {
  readonly cost: number;
}

const movesByWay = new Map<number, readonly Move[]>();

/** Where to try, best first, for something that belongs in this direction. `ORIGIN` means any. */
function movesTowards(way: Point): readonly Move[] {
  const known = movesByWay.get(cellKey(way.x, way.y));
  if (known) return known;
  const moves: Move[] = [];
  for (let x = FARTHEST; x >= -FARTHEST; x--) {
    for (let y = FARTHEST; y >= -FARTHEST; y--) {
      const far = distance({ x, y }, ORIGIN);
      if (far === 0 || (far > NEAR && x * y !== 0 && Math.abs(x) !== Math.abs(y))) continue;
      const cosine = (x * way.x + y * way.y) / (far * (distance(way, ORIGIN) || 1));
      moves.push({ x, y, cost: far + (WRONG_SIDE * (1 - cosine)) / 2 });
    }
  }
  movesByWay.set(
    cellKey(way.x, way.y),
    moves.sort((a, b) => a.cost - b.cost),
  );
  return moves;
}

/** A sheet of paper that fills up with rooms. */
export class Sheet {
  /** By cells the size of `APART`, so each holds one room at most. */
  private readonly cells = new Map<number, Point>();
  private bounds: Bounds | undefined;
  private shelf: Point | undefined;

  add(spot: Point): void {
    this.cells.set(cellKey(Math.floor(spot.x / APART.x), Math.floor(spot.y / APART.y)), spot);
    this.bounds = boundsAround([spot], this.bounds);
  }

  isFree({ x, y }: Point): boolean {
    const column = Math.floor(x / APART.x);
    const row = Math.floor(y / APART.y);
    for (const across of AROUND) {
      for (const down of AROUND) {
        const other = this.cells.get(cellKey(column + across, row + down));
        if (other && Math.abs(other.x - x) < APART.x && Math.abs(other.y - y) < APART.y) return false;
      }
    }
    return true;
  }

  private fits(group: readonly Point[], shift: Point): boolean {
    return group.every((spot) => this.isFree(plus(spot, shift)));
  }

  /** The shift that puts a group's origin in free space near `anchor`, if there is any, by moves of `stride`. */
  beside(group: readonly Point[], anchor: Point, way: Point, stride = 1): Point | undefined {
    const reach = USUAL_REACH + 2 * Math.sqrt(group.length);
    for (const move of movesTowards(way)) {
      if (move.cost > reach) break;
      const shift = plus(anchor, move, stride);
      if (this.fits(group, shift)) return shift;
    }
    return undefined;
  }

  /** The shift that puts a group under the rest. Such groups are set out in rows, like words on a page this wide. */
  below(group: readonly Point[], page: number): Point {
    if (!this.bounds) return ORIGIN;
    const { left, top, right } = boundsAround(group);
    const corner = { x: left, y: top };
    const width = right - left + 1;
    const spot =
      this.shelf && this.shelf.x + width <= this.bounds.left + page && this.fits(group, minus(this.shelf, corner))
        ? this.shelf
        : { x: this.bounds.left, y: this.bounds.bottom + 1 };
    this.shelf = { x: spot.x + width, y: spot.y };
    return minus(spot, corner);
  }
}
