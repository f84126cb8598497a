import { makeBudget } from "@kit/core/internal";
import type { GameMap } from "@kit/mapfile";
import type { Action } from "../action.js";
import { commandFor } from "../commands/wording.js";
import { worldOf } from "../model/world.js";
import { startAdventure } from "../rules/settle.js";
import { hasGoal } from "./relevance.js";
import { DEFAULT_NODES, type SolverOptions, wayToGetStuck, wayToWin } from "./solve.js";

/** `unknown` means that the budget ran out. The others are proofs. */
export type Verdict = "sound" | "can-get-stuck" | "unwinnable" | "no-goal" | "unknown";

/** What `analyseMap` found. */
export interface Analysis {
  readonly verdict: Verdict;
  /** Commands for `execute` that win. Present whenever a win was found. */
  readonly walkthrough?: readonly string[];
  /** Commands after which the game goes on but no win is left. */
  readonly stuckAfter?: readonly string[];
}

/** Proves that a map can be won from every state that play can reach, or shows how a player gets stuck. */
export function analyseMap(map: GameMap, { maxNodes = DEFAULT_NODES }: SolverOptions = {}): Analysis {
  const budget = makeBudget(maxNodes);
  if (!hasGoal(worldOf(map))) return { verdict: "no-goal" };
  if (worldOf(map).lucky || map.deadEnds) return { verdict: "unknown" };
  const start = startAdventure(map);
  const commands = (actions: readonly Action[]): string[] => actions.map((action) => commandFor(start, action));
  const win = wayToWin(start, budget);
  if (typeof win === "string") return { verdict: win === "none" ? "unwinnable" : win };
  const walkthrough = commands(win);
  const stuck = win.length === 0 ? "none" : wayToGetStuck(start, budget);
  if (typeof stuck === "string") return { verdict: stuck === "none" ? "sound" : stuck, walkthrough };
  return { verdict: "can-get-stuck", walkthrough, stuckAfter: commands(stuck) };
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
