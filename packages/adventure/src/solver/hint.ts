import { history, seek } from "@kit/core";
import { makeBudget, sameJson } from "@kit/core/internal";
import type { Action } from "../action.js";
import { commandFor } from "../commands/wording.js";
import type { AdventureTimeline } from "../conversation/converse.js";
import type { State } from "../model/state.js";
import { requireTimeline } from "../model/state-check.js";
import { worldOf } from "../model/world.js";
import { type RemarkKey, remark } from "../text/remark.js";
import type { Details } from "../text/say.js";
import type { Finding } from "./search.js";
import { canWin, DEFAULT_NODES, hasGoal, type SolverOptions, wayToWin } from "./solve.js";

/** Advice for the player. `message` says it in words. */
export type Hint =
  | { readonly type: "next"; readonly message: string; readonly command: string; readonly action: Action }
  | { readonly type: "undo"; readonly message: string; readonly undos: number }
  | { readonly type: "won" | "no-goal" | "unwinnable" | "unknown"; readonly message: string };

// A hint is wanted at once, so its plan is tidied less than a walkthrough.
const EFFORT = 5000;

const plans = new WeakMap<State, { readonly maxNodes: number; readonly way: Finding }>();

function planFrom(state: State, maxNodes: number): Finding {
  const known = plans.get(state);
  if (known?.maxNodes === maxNodes) return known.way;
  const budget = makeBudget(maxNodes);
  const possible = worldOf(state.map).lucky ? canWin(state, budget) : true;
  const way = possible ? wayToWin(state, budget, EFFORT) : possible === false ? "none" : "unknown";
  plans.set(state, { maxNodes, way });
  return way;
}

const STRIDE = 8;

/**
 * The rest of a plan that wins. A new plan at each step could undo the last one's for ever. So a player who has followed
 * the plan made at the last multiple of 8 moves, or of 64 and so on, stays on it, and in the end one is followed to its win.
 */
function wayAhead(timeline: AdventureTimeline, maxNodes: number): Finding {
  const { cursor } = timeline;
  const { actions } = history(timeline);
  const anchors = new Set<number>();
  for (let stride = STRIDE; !anchors.has(0); stride *= STRIDE) anchors.add(cursor - (cursor % stride));
  for (const anchor of [...anchors].reverse()) {
    const way = planFrom(seek(timeline, anchor).state, maxNodes);
    if (typeof way !== "string" && actions.slice(anchor, cursor).every((action, i) => sameJson(action, way[i])))
      return way.slice(cursor - anchor);
  }
  return planFrom(timeline.state, maxNodes);
}

/** The next useful command, or how many undos would mend a game that can no longer be won. */
export function hint(timeline: AdventureTimeline, { maxNodes = DEFAULT_NODES }: SolverOptions = {}): Hint {
  requireTimeline(timeline);
  const { state, cursor } = timeline;
  const budget = makeBudget(maxNodes);
  const message = (key: RemarkKey, details?: Details): string => remark(state, key, details);
  if (!hasGoal(worldOf(state.map))) return { type: "no-goal", message: message("hint-no-goal") };
  const way = wayAhead(timeline, maxNodes);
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
    const earlier = seek(timeline, middle).state;
    const winnable = canWin(earlier, budget);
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
