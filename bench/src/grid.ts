import { distanceMap, fieldOfView, findPath, hashAt, type Point, shortestPath } from "@kit/core/grid";
import { FOV, Path } from "rot-js";
import { beside, faster, type Row } from "./measure.js";

const SIDE = 100;
const RADIUS = 10;
const NEAR = 50;
const TIMES = 3;

function cave(wallShare: number): { isOpen: (x: number, y: number) => boolean; spots: Point[] } {
  const open = Uint8Array.from({ length: SIDE * SIDE }, (_, i) => Number(hashAt("cave", i, 0) >= wallShare));
  const isOpen = (x: number, y: number): boolean => x >= 0 && x < SIDE && open[y * SIDE + x] === 1;
  const draw = (i: number, axis: number): number => Math.floor(SIDE * hashAt("spots", i, axis));
  const spots = Array.from({ length: 100 }, (_, i) => ({ x: draw(i, 0), y: draw(i, 1) }));
  return { isOpen, spots: spots.filter(({ x, y }) => isOpen(x, y)) };
}

function rows(wallShare: number): Row[] {
  const { isOpen, spots } = cave(wallShare);
  const where = `${SIDE}×${SIDE}, ${100 * wallShare}% walls`;
  const job = (repeats: number, work: (from: Point, to: Point) => number) => ({
    operations: repeats * spots.length,
    run: () => Array.from({ length: repeats }, () => spots.map((from, i) => work(from, spots.at(i - 1) ?? from))),
  });
  const cost = (x: number, y: number): number => (isOpen(x, y) ? 1 : Infinity);
  const theirPath =
    (topology: 4 | 8) =>
    (from: Point, to: Point): number => {
      const path: Point[] = [];
      new Path.AStar(to.x, to.y, isOpen, { topology }).compute(from.x, from.y, (x, y) => path.push({ x, y }));
      return path.length - 1;
    };
  const ourDistances = (goal: Point): number => {
    const distance = distanceMap([goal], cost, { maxCost: Infinity });
    return spots.filter(({ x, y }) => distance(x, y) <= NEAR).length;
  };
  const theirDistances = (goal: Point): number => {
    const dijkstra = new Path.Dijkstra(goal.x, goal.y, isOpen, { topology: 4 });
    return spots.filter(({ x, y }) => {
      let points = 0;
      dijkstra.compute(x, y, () => points++);
      return points > 0 && points - 1 <= NEAR;
    }).length;
  };
  const isOpaque = (x: number, y: number): boolean => !isOpen(x, y);
  const theirSight = (sight: Pick<InstanceType<typeof FOV.PreciseShadowcasting>, "compute">) =>
    job(50, (from) => {
      const seen: Point[] = [];
      sight.compute(from.x, from.y, RADIUS, (x, y) => seen.push({ x, y }));
      return seen.length;
    });
  const ourSight = job(50, (from) => fieldOfView(from, RADIUS, isOpaque).length);
  return [
    faster(
      `\`shortestPath\` beside rot.js's A*, ${where}`,
      TIMES,
      job(2, (from, to) => shortestPath(from, to, isOpen)?.length ?? -1),
      job(2, theirPath(4)),
    ),
    // rot.js cuts corners, so its walks may be shorter.
    beside(
      `\`findPath\` with diagonals beside rot.js's A*, ${where}`,
      TIMES,
      job(1, (from, to) => findPath(from, to, cost, { diagonal: true })?.length ?? -1),
      job(1, theirPath(8)),
    ),
    faster(`\`distanceMap\` beside rot.js's Dijkstra, ${where}`, TIMES, job(1, ourDistances), job(1, theirDistances)),
    beside(
      `\`fieldOfView\` beside rot.js's precise shadowcasting, ${where}`,
      TIMES,
      ourSight,
      theirSight(new FOV.PreciseShadowcasting(isOpen)),
    ),
  ];
}

export const grid = (): Row[] => [0.05, 0.25].flatMap(rows);
