import { requireWhole } from "@kit/core/internal";
import { none, type Option, some } from "fp-ts/lib/Option.js";
import type { Config } from "../config.js";
import type { Direction } from "../position.js";
import { type State, startDesert } from "../state.js";
import { findRoute, type Route, type RouteOptions } from "./route.js";

/** Advice for the player. `message` says it in words. */
export type Hint =
  | { readonly type: "next"; readonly message: string; readonly direction: Direction; readonly moves: number }
  | { readonly type: "won" | "impossible" | "unknown"; readonly message: string };

const MAX_MOVES = 200;
// Most portals are near, and charting a short way round is far cheaper.
const NEAR = 30;

function quickRoute(state: State, { maxMoves = MAX_MOVES, maxNodes }: Partial<RouteOptions>): Route {
  const near = findRoute(state, { maxMoves: Math.min(NEAR, maxMoves), maxNodes }, false);
  return near.verdict === "found" || maxMoves <= NEAR ? near : findRoute(state, { maxMoves, maxNodes }, false);
}

/** The next move of a quick, safe way to a portal, within 200 moves unless `maxMoves` says otherwise. */
export function hint(state: State, options: Partial<RouteOptions> = {}): Hint {
  const route = quickRoute(state, options);
  if (route.verdict !== "found") {
    const impossible = `No portal can be reached alive within ${options.maxMoves ?? MAX_MOVES} moves. Try undoing.`;
    return {
      type: route.verdict,
      message: route.verdict === "unknown" ? "No hint: the search ran out of budget." : impossible,
    };
  }
  const [direction] = route.moves;
  if (!direction) return { type: "won", message: "You have already won." };
  const moves = route.moves.length;
  return {
    type: "next",
    direction,
    moves,
    message: `Go ${direction}: a portal is ${moves} safe ${moves === 1 ? "move" : "moves"} away.`,
  };
}

/** Options for `nextWinnableSeed`. */
export interface SeedOptions extends Partial<RouteOptions> {
  /** How many seeds to try. Default 100. */
  readonly maxSeeds?: number;
}

/** The first whole number after the config's seed (from 1, if that is no whole number) whose desert can be won. None when the tries run out. */
export function nextWinnableSeed(config: Config, { maxSeeds = 100, ...options }: SeedOptions = {}): Option<number> {
  requireWhole("maxSeeds", maxSeeds, 0);
  const after = Number.isSafeInteger(Number(config.seed) + maxSeeds) ? Number(config.seed) : 0;
  for (let seed = after + 1; seed <= after + maxSeeds; seed++) {
    if (quickRoute(startDesert({ ...config, seed }), options).verdict === "found") return some(seed);
  }
  return none;
}
