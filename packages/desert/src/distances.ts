import { fromNullable, type Option } from "fp-ts/lib/Option.js";
import { CLASSIC, type Rules } from "./rules.js";
import { isCollected, type State } from "./state.js";
import { requireOwnState } from "./state-check.js";
import { type Terrain, terrainOf } from "./terrain.js";
import { TREASURE, WATER, WIN } from "./tiles.js";

/** The fewest moves to each kind of tile; `null` where no walk leads to one. */
export interface Closest {
  readonly water: number | null;
  readonly treasure: number | null;
  readonly portal: number | null;
}

/** The fewest moves to each kind of tile; none where no walk leads to one. */
export interface Distances {
  readonly water: Option<number>;
  readonly treasure: Option<number>;
  readonly portal: Option<number>;
}

// One breadth-first search finds all three, in a square window that is doubled whenever the search reaches its edge.
// It always ends: either the player is walled in, or the desert opens out and so holds every tile that can occur.
// Those that cannot are never looked for.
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

function search(terrain: Terrain, state: State, bits: number): Closest | undefined {
  usual ??= makeWindow(FIRST_BITS);
  const { met, queue } = bits === FIRST_BITS ? usual : makeWindow(bits);
  const side = 1 << bits;
  const half = side >> 1;
  const left = state.position.x - half;
  const top = state.position.y - half;
  let water: number | null = null;
  let treasure: number | null = null;
  let portal: number | null = null;
  let wanted = terrain.offers;
  let tail = 1;
  queue[0] = half * (side + 1);
  met.fill(0)[half * (side + 1)] = 1;
  for (let steps = 0, head = 0; head < tail && wanted !== 0; steps++) {
    for (const end = tail; head < end; head++) {
      const cell = queue[head] ?? 0;
      const column = cell & (side - 1);
      const row = cell >> bits;
      const kind = terrain.at(left + column, top + row);
      let found = kind.offers & wanted;
      if (found !== 0) {
        if (found & TREASURE && isCollected(state, left + column, top + row)) found ^= TREASURE;
        if (found & WATER) water = steps;
        if (found & TREASURE) treasure = steps;
        if (found & WIN) portal = steps;
        wanted ^= found;
        if (wanted === 0) return { water, treasure, portal };
      }
      if (kind.stops && steps > 0) continue;
      if (column === 0 || row === 0 || column === side - 1 || row === side - 1) return undefined;
      tail = meet(met, queue, tail, cell - side);
      tail = meet(met, queue, tail, cell + side);
      tail = meet(met, queue, tail, cell - 1);
      tail = meet(met, queue, tail, cell + 1);
    }
  }
  return { water, treasure, portal };
}

export function closest(rules: Rules, state: State): Closest {
  const terrain = terrainOf(rules, state.config);
  for (let bits = FIRST_BITS; ; bits++) {
    const found = search(terrain, state, bits);
    if (found) return found;
  }
}

export function distancesBy(rules: Rules, state: State): Distances {
  requireOwnState(rules, state);
  const { water, treasure, portal } = closest(rules, state);
  return { water: fromNullable(water), treasure: fromNullable(treasure), portal: fromNullable(portal) };
}

/** The fewest moves to each kind of tile, on a walk that enters no lava and passes through no portal. None means that there is no such walk. */
export function distances(state: State): Distances {
  return distancesBy(CLASSIC, state);
}
