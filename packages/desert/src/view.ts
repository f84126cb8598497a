import { history, type Status, type Timeline } from "@kit/core";
import { requireWhole } from "@kit/core/internal";
import type { Action, Event } from "./action.js";
import type { Config } from "./config.js";
import { type Closest, closest } from "./distances.js";
import { endingLine, linesFor } from "./hud.js";
import { keyOf, type Position, stepFrom, stepsBetween, within } from "./position.js";
import { type State, statusOf } from "./state.js";
import { type Terrain, type Tile, terrainOf } from "./terrain.js";

/** A tile as it looks. Sand looks the same with or without a treasure. */
export interface SeenTile extends Position {
  readonly tile: Exclude<Tile, "treasure">;
}

/** What the player knows. */
export interface View {
  readonly status: Status;
  /** How the game ended, in a sentence. */
  readonly ending: string | null;
  readonly position: Position;
  readonly sight: number;
  readonly water: number;
  readonly maxWater: number;
  readonly treasures: number;
  /** The tiles in sight, row by row. */
  readonly tiles: readonly SeenTile[];
  /** The tiles in sight that hold a worm. */
  readonly worms: readonly Position[];
  readonly closest: Closest;
  /** The five `hudLines`. */
  readonly hud: readonly string[];
}

function see(terrain: Terrain, { x, y }: Position): SeenTile {
  const tile = terrain.at(x, y);
  return { x, y, tile: tile === "treasure" ? "sand" : tile };
}

export function viewOf(state: State): View {
  const { config, position, water, treasures } = state;
  const terrain = terrainOf(config);
  const near = closest(state);
  const worms = state.worms
    .flatMap(({ tiles }) => tiles)
    .filter((tile) => stepsBetween(tile, position) <= config.sight);
  return {
    status: statusOf(state),
    ending: endingLine(state),
    position,
    sight: config.sight,
    water,
    maxWater: config.maxWater,
    treasures,
    tiles: within(position, config.sight).map((place) => see(terrain, place)),
    // In reading order, which does not tell which worm a tile belongs to.
    worms: worms.sort((a, b) => a.y - b.y || a.x - b.x),
    closest: near,
    hud: linesFor(state, near),
  };
}

/** The tiles seen earlier that are out of sight now, up to `radius` columns and rows from the player. */
export function rememberedTiles(
  timeline: Timeline<Config, State, Action, Event, View>,
  radius: number,
): readonly SeenTile[] {
  requireWhole("radius", radius, 0);
  const { config, position } = timeline.state;
  const isNear = (place: Position, steps: number): boolean =>
    Math.max(Math.abs(place.x - position.x), Math.abs(place.y - position.y)) <= steps;
  const stops = new Map<string, Position>();
  let stop: Position = { x: 0, y: 0 };
  for (const { direction } of history(timeline).actions.slice(0, timeline.cursor)) {
    if (isNear(stop, radius + config.sight)) stops.set(keyOf(stop.x, stop.y), stop);
    stop = stepFrom(stop, direction);
  }
  const terrain = terrainOf(config);
  const visited = [...stops.values()];
  const wasSeen = (place: Position): boolean => visited.some((from) => stepsBetween(from, place) <= config.sight);
  return within(position, 2 * radius)
    .filter((place) => isNear(place, radius) && stepsBetween(place, position) > config.sight && wasSeen(place))
    .map((place) => see(terrain, place));
}
