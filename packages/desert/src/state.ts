import type { Status } from "@kit/core";
import { type Dict, lookup, requireWhole } from "@kit/core/internal";
import { type Config, MAX_SIGHT } from "./config.js";
import { keyOf, type Position } from "./position.js";
import { terrainOf } from "./terrain.js";

/** How a player died. */
export type Death = "lava" | "thirst" | "worm";

/** A rectangle of tiles, its edges included. */
export interface Bounds {
  readonly left: number;
  readonly right: number;
  readonly top: number;
  readonly bottom: number;
}

export interface Worm {
  /** Head first. */
  readonly tiles: readonly Position[];
  readonly sinking: boolean;
  /** Holds every tile that the worm has had, so that a search of somewhere else can skip it. */
  readonly bounds: Bounds;
}

/** A desert game at one moment. Plain JSON. */
export interface State {
  readonly config: Config;
  readonly position: Position;
  readonly water: number;
  readonly treasures: number;
  /** @internal The tiles whose treasure has been taken. */
  readonly collected: Dict<true>;
  /** @internal Oldest first. */
  readonly worms: readonly Worm[];
  /** @internal How many moves have been made. With the seed, it decides what the worms do. */
  readonly turn: number;
  /** @internal */
  readonly ending: Death | "portal" | null;
}

/** The player at 0, 0 with full water. */
export function startDesert(config: Config): State {
  requireWhole("sight", config.sight, 1, MAX_SIGHT);
  requireWhole("maxWater", config.maxWater, 1);
  requireWhole("wormSize", config.wormSize, 0);
  requireWhole("likelihood.worm", config.likelihood.worm, 1, 99);
  // This checks the other likelihoods.
  terrainOf(config);
  return {
    config,
    position: { x: 0, y: 0 },
    water: config.maxWater,
    treasures: 0,
    collected: null,
    worms: [],
    turn: 0,
    ending: null,
  };
}

export function statusOf({ ending }: State): Status {
  return ending === null ? "playing" : ending === "portal" ? "won" : "lost";
}

export function isCollected({ collected }: State, x: number, y: number): boolean {
  return collected !== null && lookup(collected, keyOf(x, y)) === true;
}
