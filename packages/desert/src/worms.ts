import type { Config } from "./config.js";
import { DIRECTIONS, type Position, stepFrom, stepsBetween, within } from "./position.js";
import type { State, Worm } from "./state.js";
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
  return state.worms.map(({ tiles }) => tiles);
}

export function hasWorm(all: readonly Worm[], { x, y }: Position): boolean {
  for (const worm of all) for (const tile of worm.tiles) if (tile.x === x && tile.y === y) return true;
  return false;
}

function isFreeSand(terrain: Terrain, all: readonly Worm[], place: Position): boolean {
  if (hasWorm(all, place)) return false;
  const tile = terrain.at(place.x, place.y);
  return tile === "sand" || tile === "treasure";
}

/** Each worm in turn grows or sinks, and so sees where the older ones now lie. */
export function moveWorms(before: readonly Worm[], config: Config, terrain: Terrain, turn: number): readonly Worm[] {
  if (before.length === 0) return before;
  const all = before.slice();
  before.forEach(({ tiles, sinking }, i) => {
    const head = sinking || tiles.length >= config.wormSize ? undefined : tiles[0];
    const ways = head
      ? DIRECTIONS.map((direction) => stepFrom(head, direction)).filter((place) => isFreeSand(terrain, all, place))
      : [];
    const next = ways.length > 0 ? ways[terrain.chance(turn, GROWTH_DRAWS + i, ways.length)] : undefined;
    all[i] = next ? { tiles: [next, ...tiles], sinking: false } : { tiles: tiles.slice(0, -1), sinking: true };
  });
  return all.filter(({ tiles }) => tiles.length > 0);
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
