import { seek } from "@kit/core";
import { makeBudget } from "@kit/core/internal";
import type { Action } from "../action.js";
import { commandFor } from "../commands/wording.js";
import type { AdventureTimeline } from "../conversation/converse.js";
import { worldOf } from "../model/world.js";
import { type RemarkKey, remark } from "../text/remark.js";
import type { Details } from "../text/say.js";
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
  const message = (key: RemarkKey, details?: Details): string => remark(state, key, details);
  if (!hasGoal(worldOf(state.map))) return { type: "no-goal", message: message("hint-no-goal") };
  const way = wayToWin(state, budget);
  if (way === "unknown") return { type: way, message: message("hint-unknown") };
  if (way !== "none") {
    const [action] = way;
    if (!action) return { type: "won", message: message("hint-won") };
    const command = commandFor(state, action);
    return { type: "next", message: message("hint-next", { command }), command, action };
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
        message: message("hint-lost"),
      };
    [hopeful, hopeless] = winnable ? [middle, hopeless] : [hopeful, middle];
  }
  if (hopeful < 0) return { type: "unwinnable", message: message("hint-unwinnable") };
  const undos = cursor - hopeful;
  return {
    type: "undo",
    undos,
    message: message(undos === 1 ? "hint-undo-one" : "hint-undo-many", { count: undos }),
  };
}
