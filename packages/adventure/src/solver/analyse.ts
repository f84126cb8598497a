import { makeBudget } from "@kit/core/internal";
import type { GameMap } from "@kit/mapfile";
import type { Action } from "../action.js";
import { commandFor } from "../commands/wording.js";
import { worldOf } from "../model/world.js";
import { startAdventure } from "../rules/settle.js";
import { whyNoWin } from "./explain.js";
import {
  canWin,
  DEFAULT_NODES,
  hasGoal,
  replay,
  type SolverOptions,
  wayToFreeze,
  wayToGetStuck,
  wayToWin,
  withShare,
} from "./solve.js";

/** `unknown` means that the budget ran out. The others are proofs. */
export type Verdict = "sound" | "can-get-stuck" | "unwinnable" | "no-goal" | "unknown";

/** What `analyseMap` found. */
export interface Analysis {
  readonly verdict: Verdict;
  /** Commands for `execute` that win. Present whenever a win was found on the world's own luck. */
  readonly walkthrough?: readonly string[];
  /** Commands after which the game goes on but no win is left, on the world's own luck. */
  readonly stuckAfter?: readonly string[];
  /** For `unwinnable` and `can-get-stuck`: what can never happen, or what was lost. */
  readonly reason?: string;
}

const FROZEN = "On this seed every action comes to be refused, so no turn can pass to change the luck.";

/** Proves that a map can be won from every state that play can reach, or shows how a player gets stuck. */
export function analyseMap(map: GameMap, { maxNodes = DEFAULT_NODES }: SolverOptions = {}): Analysis {
  const budget = makeBudget(maxNodes);
  const world = worldOf(map);
  if (!hasGoal(world)) return { verdict: "no-goal" };
  const start = startAdventure(map);
  const commands = (actions: readonly Action[]): string[] => actions.map((action) => commandFor(start, action));
  const possible = world.lucky ? canWin(start, budget) : true;
  const win = possible
    ? withShare(budget, world.lucky ? 0.25 : 1, (part) => wayToWin(start, part))
    : possible === false
      ? "none"
      : "unknown";
  if (typeof win === "string" && !(world.lucky && possible)) {
    if (win === "unknown") return { verdict: win };
    return {
      verdict: "unwinnable",
      reason: whyNoWin(start) ?? "All that a win needs can be had, but no order of play brings it together.",
    };
  }
  const walkthrough = typeof win === "string" ? {} : { walkthrough: commands(win) };
  const frozen = win === "none" ? wayToFreeze(start, budget) : "none";
  if (typeof frozen !== "string") return { verdict: "can-get-stuck", stuckAfter: commands(frozen), reason: FROZEN };
  const { stuck, way } = wayToGetStuck(start, typeof win === "string" ? [] : win, budget);
  if (!stuck) return { verdict: stuck === false ? "sound" : "unknown", ...walkthrough };
  if (!way)
    return {
      verdict: "can-get-stuck",
      ...walkthrough,
      reason: "Some luck leaves a player with no way to win, though none was found on this seed.",
    };
  const stuckAfter = commands(way);
  const why = whyNoWin(replay(start, way));
  const reason = `After "${stuckAfter.at(-1)}", no win is left. ${why ?? "All that it needs can still be had, but no longer together."}`;
  return { verdict: "can-get-stuck", ...walkthrough, stuckAfter, reason };
}

const VERDICTS: Readonly<Record<Verdict, string>> = {
  sound: "The game can be won, and no player can get stuck.",
  "can-get-stuck": "The game can be won, but a player can get stuck.",
  unwinnable: "The game cannot be won.",
  "no-goal": "The map has no goal, so it is never won.",
  unknown: "The search ran out of budget before it had a proof.",
};

/** A verdict in a sentence. */
export function describeVerdict(verdict: Verdict): string {
  return VERDICTS[verdict];
}
