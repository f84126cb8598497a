import { printable, seek } from "@kit/core";
import { makeBudget } from "@kit/core/internal";
import type { Action } from "../action.js";
import type { AdventureTimeline } from "../commands/converse.js";
import { commandFor } from "../commands/wording.js";
import { worldOf } from "../world.js";
import { hasGoal } from "./relevance.js";
import { canWin, DEFAULT_NODES, type SolverOptions, wayToWin } from "./solve.js";

/** Advice for the player. `message` says it in words. */
export type Hint =
  | { readonly type: "next"; readonly message: string; readonly command: string; readonly action: Action }
  | { readonly type: "undo"; readonly message: string; readonly undos: number }
  | { readonly type: "won" | "no-goal" | "unwinnable" | "unknown"; readonly message: string };

/** The next useful command, or how many undos would mend a game that can no longer be won. */
export function hint(timeline: AdventureTimeline, { maxNodes = DEFAULT_NODES }: SolverOptions = {}): Hint {
  const { state, cursor } = timeline;
  const budget = makeBudget(maxNodes);
  if (!hasGoal(worldOf(state.map))) return { type: "no-goal", message: "This map has no goal. Explore as you like." };
  const way = wayToWin(state, budget);
  if (way === "unknown") return { type: way, message: "No hint: the search ran out of budget." };
  if (way !== "none") {
    const [action] = way;
    if (!action) return { type: "won", message: "You have already won." };
    const command = commandFor(state, action);
    return { type: "next", message: printable(`Try: ${command}`), command, action };
  }
  // A win that is gone never comes back, so the last moment that had one can be found by halving.
  let hopeful = -1;
  let hopeless = cursor;
  while (hopeless - hopeful > 1) {
    const middle = Math.ceil((hopeful + hopeless) / 2);
    const winnable = canWin(seek(timeline, middle).state, budget);
    if (winnable === undefined)
      return {
        type: "unknown",
        message: "The game can no longer be won. The search ran out of budget before it found how far to undo.",
      };
    [hopeful, hopeless] = winnable ? [middle, hopeless] : [hopeful, middle];
  }
  if (hopeful < 0) return { type: "unwinnable", message: "This game cannot be won, even from the start." };
  const undos = cursor - hopeful;
  return {
    type: "undo",
    undos,
    message: `The game can no longer be won. ${undos === 1 ? "One undo" : `${undos} undos`} would mend it: type "undo${undos === 1 ? "" : ` ${undos}`}".`,
  };
}
