import { directions, stepFrom } from "@kit/core/grid";
import { badState } from "@kit/core/internal";
import type { Config } from "./config.js";
import { type Position, stepsBetween, within } from "./position.js";
import type { Bounds, State, Worm } from "./state.js";
import { isState } from "./state-check.js";
import type { Terrain } from "./terrain.js";

const NEAREST_SURFACING = 3;
// A few blind throws nearly always find free sand. Only when they all miss is every tile in sight listed.
const THROWS = 16;
// The draws of one turn: whether a worm surfaces, where (two for each throw, one for the list), then one for each worm.
const SURFACE_DRAW = 0;
const LIST_DRAW = 1;
const THROW_DRAWS = 2;
const GROWTH_DRAWS = 2 + 2 * THROWS;

/** Each worm's tiles, head first, the oldest worm first. */
export function worms(state: State): readonly (readonly Position[])[] {
  if (!isState(state)) badState("desert");
  return state.worms.map(({ tiles }) => tiles);
}

export function newWorm(head: Position): Worm {
  return { tiles: [head], sinking: false, bounds: { left: head.x, right: head.x, top: head.y, bottom: head.y } };
}

function isNear({ left, right, top, bottom }: Bounds, { x, y }: Position, margin: number): boolean {
  return x >= left - margin && x <= right + margin && y >= top - margin && y <= bottom + margin;
}

function stretched(bounds: Bounds, place: Position): Bounds {
  if (isNear(bounds, place, 0)) return bounds;
  return {
    left: Math.min(bounds.left, place.x),
    right: Math.max(bounds.right, place.x),
    top: Math.min(bounds.top, place.y),
    bottom: Math.max(bounds.bottom, place.y),
  };
}

export function hasWorm(all: readonly Worm[], place: Position): boolean {
  for (const { tiles, bounds } of all) {
    if (!isNear(bounds, place, 0)) continue;
    for (const tile of tiles) if (tile.x === place.x && tile.y === place.y) return true;
  }
  return false;
}

function isFreeSand(terrain: Terrain, all: readonly Worm[], place: Position): boolean {
  return !hasWorm(all, place) && terrain.at(place.x, place.y).soft;
}

/** The free sand beside a head. */
function waysOn(terrain: Terrain, all: readonly Worm[], head: Position): Position[] {
  // One pass over the far worms serves all four directions.
  const near: Worm[] = [];
  for (const worm of all) if (isNear(worm.bounds, head, 1)) near.push(worm);
  const ways: Position[] = [];
  for (const direction of directions) {
    const place = stepFrom(head, direction);
    if (isFreeSand(terrain, near, place)) ways.push(place);
  }
  return ways;
}

/** Each worm in turn grows or sinks, and so sees where the older ones now lie. */
function growOrSink(before: readonly Worm[], config: Config, terrain: Terrain, turn: number): readonly Worm[] {
  const all = before.slice();
  before.forEach(({ tiles, sinking, bounds }, i) => {
    const head = sinking || tiles.length >= config.wormSize ? undefined : tiles[0];
    const ways = head ? waysOn(terrain, all, head) : [];
    const next = ways.length > 0 ? ways[terrain.chance(turn, GROWTH_DRAWS + i, ways.length)] : undefined;
    all[i] = next
      ? { tiles: [next].concat(tiles), sinking: false, bounds: stretched(bounds, next) }
      : { tiles: tiles.slice(0, -1), sinking: true, bounds };
  });
  return all.filter(({ tiles }) => tiles.length > 0);
}

interface WormsTurn {
  readonly before: readonly Worm[];
  readonly config: Config;
  readonly terrain: Terrain;
  readonly turn: number;
  readonly after: readonly Worm[];
}

// Worms ignore the player, so a search that tries four moves from one state asks the same question four times running.
let latest: WormsTurn | undefined;

/** The worms after a turn. */
export function moveWorms(before: readonly Worm[], config: Config, terrain: Terrain, turn: number): readonly Worm[] {
  if (before.length === 0) return before;
  if (latest?.before !== before || latest.config !== config || latest.terrain !== terrain || latest.turn !== turn)
    latest = { before, config, terrain, turn, after: growOrSink(before, config, terrain, turn) };
  return latest.after;
}

function isSameWorm(a: Worm, b: Worm | undefined): boolean {
  if (a === b) return true;
  if (a.sinking !== b?.sinking || a.tiles.length !== b.tiles.length) return false;
  return a.tiles.every(({ x, y }, i) => x === b.tiles[i]?.x && y === b.tiles[i]?.y);
}

/** Whether two lists of worms will behave alike. Bounds do not count: they only save work. */
export function areSameWorms(a: readonly Worm[], b: readonly Worm[]): boolean {
  return a.length === b.length && a.every((worm, i) => isSameWorm(worm, b[i]));
}

/** Where a new worm surfaces on this turn, if one does. */
export function surfacing(
  all: readonly Worm[],
  config: Config,
  terrain: Terrain,
  turn: number,
  player: Position,
): Position | undefined {
  if (config.wormSize === 0 || terrain.chance(turn, SURFACE_DRAW, 100) >= config.likelihood.worm) return undefined;
  const reach = Math.max(config.sight, NEAREST_SURFACING);
  const suits = (place: Position): boolean => {
    const steps = stepsBetween(place, player);
    return steps >= NEAREST_SURFACING && steps <= reach && isFreeSand(terrain, all, place);
  };
  const offset = (draw: number): number => terrain.chance(turn, THROW_DRAWS + draw, 2 * reach + 1) - reach;
  for (let i = 0; i < THROWS; i++) {
    const place = { x: player.x + offset(2 * i), y: player.y + offset(2 * i + 1) };
    if (suits(place)) return place;
  }
  const places = within(player, reach).filter(suits);
  return places[terrain.chance(turn, LIST_DRAW, places.length)];
}
