// Steers lines round rooms: A* over the corners of whichever boxes get in the way.
import { cellKey, distance, HALF_BOX, headingOf, LEAD, minus, type Point, plus, STEP, scaled } from "./geometry.js";
import type { Port } from "./ports.js";

/** No line comes nearer than this to a box that it passes. */
const CLEARANCE = 9;
const KEEP_OUT: Point = { x: HALF_BOX.x + CLEARANCE, y: HALF_BOX.y + CLEARANCE };
/** How far out lines turn round a corner. They take these in turn, so that two do not run as one. */
const LANES = [26, 34, 42, 20];
/** Where rooms stand close, a line turns this far out instead. */
const TIGHT_LANE = 12;
/** What a bend and a tight one cost, as lengths of line. */
const BEND = 12;
const TIGHT_BEND = 70;
/** The stretches that a search may try, for one line and for a whole drawing. A line that runs out goes straight. */
const TRIES = { most: 1500, fewest: 12, inAll: 400_000 };
/** Overrating the way still to go finds a slightly longer line much sooner. */
const HASTE = 1.2;
const LONGEST_STEERED = 100 * STEP.x;
/** The cosine of 28 degrees. */
const NEARLY_AHEAD = 0.88;
/** The cosine of 60 degrees. */
const ALIKE = 0.5;
/** How much farther out each of several arches over one room runs. */
const ARCHES = [0, 11, 22];
const CORNERS: readonly Point[] = [
  { x: -1, y: -1 },
  { x: 1, y: -1 },
  { x: 1, y: 1 },
  { x: -1, y: 1 },
];

interface Obstacle {
  readonly centre: Point;
  /** How many lines have turned round each of `CORNERS`. */
  readonly turns: number[];
}

interface Turn extends Point {
  readonly cost: number;
  readonly round?: { readonly obstacle: Obstacle; readonly corner: number };
}

interface Trail {
  readonly at: Turn;
  readonly before?: Trail;
  readonly length: number;
  readonly estimate: number;
  /** The obstacles that a stretch from here has met. */
  met?: Set<Obstacle>;
}

function crosses(a: Point, b: Point, centre: Point): boolean {
  if (Math.min(a.x, b.x) >= centre.x + KEEP_OUT.x || Math.max(a.x, b.x) <= centre.x - KEEP_OUT.x) return false;
  if (Math.min(a.y, b.y) >= centre.y + KEEP_OUT.y || Math.max(a.y, b.y) <= centre.y - KEEP_OUT.y) return false;
  const { x, y } = minus(b, a);
  return Math.abs(x * (centre.y - a.y) - y * (centre.x - a.x)) < Math.abs(x) * KEEP_OUT.y + Math.abs(y) * KEEP_OUT.x;
}

/** The cells of a grid of steps that a rectangle, given by opposite corners, touches. */
function cellsUnder(a: Point, b: Point): number[] {
  const cell = (value: number, size: number): number => Math.round(value / size);
  const cells: number[] = [];
  for (let column = cell(Math.min(a.x, b.x), STEP.x); column <= cell(Math.max(a.x, b.x), STEP.x); column++)
    for (let row = cell(Math.min(a.y, b.y), STEP.y); row <= cell(Math.max(a.y, b.y), STEP.y); row++)
      cells.push(cellKey(column, row));
  return cells;
}

function turnsRound(obstacle: Obstacle): Turn[] {
  return CORNERS.flatMap((way, corner) => {
    const tip = plus(obstacle.centre, scaled(way, HALF_BOX));
    const before = obstacle.turns[corner] ?? 0;
    const round = { obstacle, corner };
    const turn = (out: number, cost: number): Turn => ({ x: tip.x + way.x * out, y: tip.y + way.y * out, cost, round });
    return [turn(LANES[before % LANES.length] ?? 0, BEND * (1 + before)), turn(TIGHT_LANE, TIGHT_BEND * (1 + before))];
  });
}

/** Where a line is free to bend. From a corner it aims at its other end, if that lies nearly ahead. */
function leadOf({ at, heading }: Port, otherEnd: Point): Turn {
  const direct = headingOf(minus(otherEnd, at));
  const isAhead = heading.x * heading.y !== 0 && heading.x * direct.x + heading.y * direct.y > NEARLY_AHEAD;
  const way = isAhead ? direct : heading;
  const { x, y } = plus(at, way, LEAD / Math.max(Math.abs(way.x), Math.abs(way.y)));
  return { x, y, cost: 0 };
}

/** Removes the most promising trail. There are too few for a heap to pay. */
function takeBest(open: Trail[]): Trail | undefined {
  let best = 0;
  for (let i = 1; i < open.length; i++) if ((open[i]?.estimate ?? 0) < (open[best]?.estimate ?? 0)) best = i;
  return open.splice(best, 1)[0];
}

/** Gives the points of a line. */
export type Router = (start: Port, end: Port) => readonly Point[];

/** A router for so many lines among boxes with these centres. */
export function router(centres: readonly Point[], lineCount: number): Router {
  const tries = Math.max(TRIES.fewest, Math.min(TRIES.most, TRIES.inAll / lineCount));
  const grid = new Map<number, Obstacle[]>();
  for (const centre of centres) {
    const obstacle = { centre, turns: [] };
    for (const cell of cellsUnder(minus(centre, KEEP_OUT), plus(centre, KEEP_OUT)))
      grid.set(cell, [...(grid.get(cell) ?? []), obstacle]);
  }

  const obstacleBetween = (a: Point, b: Point): Obstacle | undefined => {
    const pieces = Math.ceil(distance(a, b) / STEP.y);
    const whole = minus(b, a);
    for (let i = 0; i < pieces; i++)
      for (const cell of cellsUnder(plus(a, whole, i / pieces), plus(a, whole, (i + 1) / pieces)))
        for (const obstacle of grid.get(cell) ?? []) if (crosses(a, b, obstacle.centre)) return obstacle;
    return undefined;
  };

  const search = (from: Turn, goal: Turn): Trail | undefined => {
    const onward = (before: Trail, at: Turn): Trail => {
      const length = before.length + distance(before.at, at) + at.cost;
      return { at, before, length, estimate: length + HASTE * distance(at, goal) };
    };
    const open = [onward({ at: from, length: 0, estimate: 0 }, goal)];
    const turns = new Map<Obstacle, readonly Turn[]>();
    const reached = new Set<Turn>();
    for (let tried = 0; tried < tries; ) {
      const trail = takeBest(open);
      if (!trail?.before) return undefined;
      const { at, before } = trail;
      if (reached.has(at)) continue;
      tried++;
      const obstacle = obstacleBetween(before.at, at);
      if (!obstacle) {
        if (at === goal) return trail;
        reached.add(at);
        open.push(onward(trail, goal));
      } else if (!before.met?.has(obstacle)) {
        before.met = (before.met ?? new Set<Obstacle>()).add(obstacle);
        const around = turns.get(obstacle) ?? turnsRound(obstacle);
        turns.set(obstacle, around);
        for (const turn of around) if (!reached.has(turn)) open.push(onward(before, turn));
      }
    }
    return undefined;
  };

  // Lines that leave both their rooms the same way would all run at one distance from them, as if they were one.
  const arches = new Map<number, number>();
  const leadsOf = (start: Port, end: Port): readonly [Turn, Turn] => {
    const leads = [leadOf(start, end.at), leadOf(end, start.at)] as const;
    if (start.heading.x * end.heading.x + start.heading.y * end.heading.y < ALIKE) return leads;
    const cells = [...cellsUnder(leads[0], leads[0]), ...cellsUnder(leads[1], leads[1])];
    const level = cells.reduce((most, cell) => Math.max(most, arches.get(cell) ?? 0), 0);
    for (const cell of cells) arches.set(cell, level + 1);
    const raise = (lead: Turn, { heading }: Port): Turn => {
      const raised = { ...plus(lead, heading, ARCHES[level % ARCHES.length] ?? 0), cost: 0 };
      return obstacleBetween(lead, raised) ? lead : raised;
    };
    return [raise(leads[0], start), raise(leads[1], end)];
  };

  return (start, end) => {
    if (distance(start.at, end.at) > LONGEST_STEERED)
      return [start.at, leadOf(start, end.at), leadOf(end, start.at), end.at];
    const [from, goal] = leadsOf(start, end);
    const bends: Turn[] = [];
    for (let trail = search(from, goal)?.before; trail?.at.round; trail = trail.before) {
      const { obstacle, corner } = trail.at.round;
      obstacle.turns[corner] = (obstacle.turns[corner] ?? 0) + 1;
      bends.unshift(trail.at);
    }
    return [start.at, from, ...bends, goal, end.at];
  };
}
