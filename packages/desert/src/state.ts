import type { Hidden, Status } from "@kit/core";
import { type Dict, lookup, requireWhole } from "@kit/core/internal";
import { type Config, MAX_SIGHT, type VariantConfig } from "./config.js";
import type { SeenCreature } from "./creature-kind.js";
import { keyOf, type Position } from "./position.js";
import { CLASSIC, type Rules, requireLikelihood } from "./rules.js";
import { terrainOf } from "./terrain.js";
import { CLASSIC_TILES } from "./tiles.js";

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

/** How a game ended: on a tile that ends it, by a worm or a creature, or by thirst. */
export type Fate = "won" | "lost" | "caught" | "thirst";

/** A desert game at one moment. Plain JSON. */
export interface State
  extends Hidden<{
    /** @internal The tiles whose treasure has been taken. */
    readonly collected: Dict<true>;
    /** @internal Oldest first. */
    readonly worms: readonly Worm[];
    /** @internal How many moves have been made. With the seed, it decides what the worms do. */
    readonly turn: number;
    /** @internal The name of what ended the game. */
    readonly ending: string | null;
    /** @internal Only in a defined desert. The creatures are oldest first. */
    readonly variant?: { readonly id: string; readonly creatures: readonly SeenCreature[]; readonly fate: Fate | null };
  }> {
  readonly config: Config;
  readonly position: Position;
  readonly water: number;
  readonly treasures: number;
}

/** A defined desert at one moment. Plain JSON. */
export interface VariantState<Added extends string = never> extends State {
  readonly config: VariantConfig<Added>;
}

export function startBy(rules: Rules, config: Config): State {
  requireWhole("sight", config.sight, 1, MAX_SIGHT);
  requireWhole("maxWater", config.maxWater, 1);
  requireWhole("wormSize", config.wormSize, 0);
  requireLikelihood(rules, "worm", config.likelihood.worm);
  // This checks the other likelihoods.
  terrainOf(rules, config);
  const state: State = {
    config,
    position: { x: 0, y: 0 },
    water: config.maxWater,
    treasures: 0,
    collected: null,
    worms: [],
    turn: 0,
    ending: null,
  };
  return rules.variant === undefined ? state : { ...state, variant: { id: rules.variant, creatures: [], fate: null } };
}

/** The player at 0, 0 with full water. */
export function startDesert(config: Config): State {
  return startBy(CLASSIC, config);
}

const isClassicTile = (name: string): name is keyof typeof CLASSIC_TILES => Object.hasOwn(CLASSIC_TILES, name);

export function fateOf({ ending, variant }: State): Fate | null {
  if (ending === null) return null;
  if (variant) return variant.fate;
  if (isClassicTile(ending)) return CLASSIC_TILES[ending].ends ?? null;
  return ending === "thirst" ? "thirst" : "caught";
}

export function statusOf(state: State): Status {
  return state.ending === null ? "playing" : fateOf(state) === "won" ? "won" : "lost";
}

export function isCollected({ collected }: State, x: number, y: number): boolean {
  return collected !== null && lookup(collected, keyOf(x, y)) === true;
}
