import { orNull } from "@kit/core";
import {
  type Config,
  defaultConfig,
  desert,
  distances,
  move,
  type State,
  startDesert,
  type Tile,
  tileAt,
} from "@kit/desert";
import { accepted, faster, flat, type Job, type Row, withoutTarget } from "./measure.js";

function plainSearch(config: Config, wanted: Tile): number | null {
  const seen = new Set(["0,0"]);
  const queue = [{ x: 0, y: 0, steps: 0 }];
  for (const { x, y, steps } of queue) {
    const tile = tileAt(config, x, y);
    if (tile === wanted) return steps;
    if (tile === "lava" || tile === "portal") continue;
    for (const next of [
      { x: x + 1, y },
      { x: x - 1, y },
      { x, y: y + 1 },
      { x, y: y - 1 },
    ]) {
      const key = `${next.x},${next.y}`;
      if (seen.has(key)) continue;
      seen.add(key);
      queue.push({ x: next.x, y: next.y, steps: steps + 1 });
    }
  }
  return null;
}

export function search(): Row[] {
  const states = Array.from({ length: 100 }, (_, seed) => startDesert({ ...defaultConfig, seed }));
  const job = (repeats: number, find: (state: State) => unknown): Job => ({
    operations: repeats * states.length,
    run: () => states.map((state) => Array.from({ length: repeats }, () => find(state)).at(-1)),
  });
  const ours = (state: State): unknown => {
    const { water, treasure, portal } = distances(state);
    return [orNull(water), orNull(treasure), orNull(portal)];
  };
  const plain = ({ config }: State): unknown =>
    (["water", "treasure", "portal"] as const).map((tile) => plainSearch(config, tile));
  return [
    withoutTarget(faster("`distances`, 100 seeds, beside three plain searches", 1, job(100, ours), job(10, plain))),
  ];
}

/** A walk that only goes right or down, so that every tile is new. It backs out of dead ends. */
function trek(from: State, length: number): ("right" | "down")[] {
  const trail = [{ state: from, tried: 0 }];
  const doomed = new Set<string>();
  for (let last = trail[0]; last && trail.length <= length; last = trail.at(-1)) {
    const next =
      last.tried < 2 ? move(last.state, last.tried++ === trail.length % 2 ? "right" : "down").state : undefined;
    if (!next) doomed.add(JSON.stringify(trail.pop()?.state.position));
    else if (desert.status(next) === "playing" && !doomed.has(JSON.stringify(next.position)))
      trail.push({ state: next, tried: 0 });
  }
  if (trail.length === 0) throw new Error("The trek found no way on.");
  return trail.slice(1).map(({ state }, i) => (state.position.x === trail[i]?.state.position.x ? "down" : "right"));
}

export function farOut(): Row[] {
  const start = startDesert({ ...defaultConfig, maxWater: 1e6 });
  const way = trek(start, 101_000);
  const walk = (from: State, moves: typeof way): State =>
    moves.reduce((state, direction) => accepted(move(state, direction)), from);
  const moving = (done: number): Job => {
    const from = walk(start, way.slice(0, done));
    const moves = way.slice(done, done + 500);
    return { operations: 200 * moves.length, run: () => Array.from({ length: 200 }, () => walk(from, moves).water) };
  };
  const tiles = (offset: number): Job => ({
    operations: 1e6,
    run() {
      let lava = 0;
      for (let y = 0; y < 1000; y++)
        for (let x = 0; x < 1000; x++) if (tileAt(defaultConfig, offset + x, offset + y) === "lava") lava++;
      return lava;
    },
  });
  return [
    flat("A desert move after 100,000 new tiles", 2, moving(100_000), moving(0)),
    flat("`tileAt` a billion tiles out", 2, tiles(1e9), tiles(0)),
  ];
}
