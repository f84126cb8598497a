import { fromNullable, type Option } from "fp-ts/lib/Option.js";
import { isCollected, type State } from "./state.js";
import { terrainOf } from "./terrain.js";

/** The fewest moves to each kind of tile; `null` where no walk leads to one. */
export interface Closest {
  readonly water: number | null;
  readonly treasure: number | null;
  readonly portal: number | null;
}

// One breadth-first search finds all three, in a square window that is doubled whenever the search reaches its edge.
// It always ends: either lava and portals wall the player in, or the desert opens out and so holds every kind of tile.
const FIRST_BITS = 6;
const makeWindow = (bits: number): { met: Uint8Array; queue: Int32Array } => ({
  met: new Uint8Array(1 << (2 * bits)),
  queue: new Int32Array(1 << (2 * bits)),
});

// Allocating the usual window costs more than searching it, so that one is kept.
let usual: ReturnType<typeof makeWindow> | undefined;

/** Queues a cell unless it was met before, and returns the queue's length. It has no branch to mispredict. */
function meet(met: Uint8Array, queue: Int32Array, tail: number, cell: number): number {
  const isNew = 1 - (met[cell] ?? 1);
  met[cell] = 1;
  queue[tail] = cell;
  return tail + isNew;
}

function search(state: State, bits: number): Closest | undefined {
  const terrain = terrainOf(state.config);
  usual ??= makeWindow(FIRST_BITS);
  const { met, queue } = bits === FIRST_BITS ? usual : makeWindow(bits);
  const side = 1 << bits;
  const half = side >> 1;
  const left = state.position.x - half;
  const top = state.position.y - half;
  let water: number | null = null;
  let treasure: number | null = null;
  let portal: number | null = null;
  let tail = 1;
  queue[0] = half * (side + 1);
  met.fill(0)[half * (side + 1)] = 1;
  for (let steps = 0, head = 0; head < tail; steps++) {
    for (const end = tail; head < end; head++) {
      const cell = queue[head] ?? 0;
      const column = cell & (side - 1);
      const row = cell >> bits;
      const tile = terrain.at(left + column, top + row);
      if (tile !== "sand") {
        if (tile === "water") water ??= steps;
        else if (tile === "portal") portal ??= steps;
        else if (tile === "treasure" && treasure === null && !isCollected(state, left + column, top + row))
          treasure = steps;
        if (water !== null && portal !== null && treasure !== null) return { water, treasure, portal };
        if (steps > 0 && (tile === "lava" || tile === "portal")) continue;
      }
      if (column === 0 || row === 0 || column === side - 1 || row === side - 1) return undefined;
      tail = meet(met, queue, tail, cell - side);
      tail = meet(met, queue, tail, cell + side);
      tail = meet(met, queue, tail, cell - 1);
      tail = meet(met, queue, tail, cell + 1);
    }
  }
  return { water, treasure, portal };
}

export function closest(state: State): Closest {
  for (let bits = FIRST_BITS; ; bits++) {
    const found = search(state, bits);
    if (found) return found;
  }
}

/** The fewest moves to each kind of tile, on a walk that enters no lava and passes through no portal. None means that there is no such walk. */
export function distances(state: State): {
  readonly water: Option<number>;
  readonly treasure: Option<number>;
  readonly portal: Option<number>;
} {
  const { water, treasure, portal } = closest(state);
  return { water: fromNullable(water), treasure: fromNullable(treasure), portal: fromNullable(portal) };
}
