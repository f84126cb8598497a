import { isTimeline, requireWhole } from "@kit/core/internal";
import { none, type Option, some } from "fp-ts/lib/Option.js";
import type { Config } from "../config.js";
import { withArticle } from "../hud.js";
import type { Direction } from "../position.js";
import { rulesOf } from "../rules.js";
import { type State, startBy } from "../state.js";
import { WIN } from "../tiles.js";
import { movesOf } from "./beam.js";
import { findWin, type RouteOptions } from "./route.js";

/** Advice for the player. `message` says it in words. */
export type Hint =
  | { readonly type: "next"; readonly message: string; readonly direction: Direction; readonly moves: number }
  | { readonly type: "won" | "impossible" | "unknown"; readonly message: string };

const MAX_MOVES = 200;
// Most portals are near, and charting a short way round is far cheaper.
const NEAR = 30;

function quickWin(state: State, { maxMoves = MAX_MOVES, ...rest }: Partial<RouteOptions>): ReturnType<typeof findWin> {
  const near = findWin(state, { ...rest, maxMoves: Math.min(NEAR, maxMoves) }, false);
  return typeof near !== "string" || maxMoves <= NEAR ? near : findWin(state, { ...rest, maxMoves }, false);
}

/** A timeline of any desert. */
interface AnyTimeline {
  readonly game: { readonly id: string };
  readonly state: State;
  readonly cursor: number;
}

/**
 * The next move of a quick, safe way to a portal or another tile that wins, within 200 moves unless `maxMoves` says otherwise.
 * It takes a timeline, or a state. The state of a defined desert needs the option `game`.
 */
export function hint(from: State | AnyTimeline, options: Partial<RouteOptions> = {}): Hint {
  // A game that wraps the classic one has no rules of its own to give.
  if (isTimeline(from)) return hint(from.state, from.state.variant ? { ...options, game: from.game } : options);
  const state = from;
  const win = quickWin(state, options);
  if (win === "unknown") return { type: win, message: "No hint: the search ran out of budget." };
  if (win === "impossible") {
    const added = rulesOf(options.game).tiles.filter(({ offers }) => offers & WIN);
    const goals = ["portal", ...added.map(({ name }) => name)].join(" or ");
    const most = options.maxMoves ?? MAX_MOVES;
    const advice = state.turn === 0 ? "Try another seed, or other settings." : "Try undoing.";
    return { type: win, message: `No ${goals} can be reached alive within ${most} moves. ${advice}` };
  }
  const route = movesOf(win);
  const [direction] = route;
  if (!direction) return { type: "won", message: "You have already won." };
  const moves = route.length;
  const goal = withArticle(win.state.ending ?? "");
  return {
    type: "next",
    direction,
    moves,
    message: `Go ${direction}: ${goal} is ${moves} safe ${moves === 1 ? "move" : "moves"} away.`,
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
    if (typeof quickWin(startBy(rulesOf(options.game), { ...config, seed }), options) !== "string") return some(seed);
  }
  return none;
}
