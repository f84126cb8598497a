// Advice for a player.
import { history, seek } from "@kit/core";
import { sameJson } from "@kit/core/internal";
import type { Action } from "../action.js";
import { commandFor } from "../parser/wording.js";
import type { AdventureTimeline } from "../play/game.js";
import { requireTimeline } from "../state/check.js";
import type { State } from "../state/state.js";
import { type RemarkKey, remark } from "../text/remark.js";
import type { Details } from "../text/say.js";
import { Budget, type SolverOptions } from "./budget.js";
import { canWin } from "./can-win.js";
import { hasGoal, planningProblemOf } from "./planning-problem.js";
import { shortened } from "./search/shorten.js";

/** Advice for the player. `message` says it in words. */
export type Hint =
  | { readonly type: "next"; readonly message: string; readonly command: string; readonly action: Action }
  | { readonly type: "undo"; readonly message: string; readonly undos: number }
  | { readonly type: "won" | "no-goal" | "unwinnable" | "unknown"; readonly message: string };

const HINT_NODES = 10_000;

/** One hint may need a few plans, and then a proof. */
const SEARCH_SHARE = 0.3;
const PROOF_SHARE = 0.5;

/** A hint is wanted at once, so its plan is shortened less than a walkthrough. */
const HINT_SHORTENING = 300;

/** `null` when there is no win, and `undefined` when none was found. */
type Plan = readonly Action[] | null | undefined;

/** Makes the budgets of one hint. They report their progress as one sum, so that it never goes back. */
function budgetMaker(maxNodes: number, onProgress: SolverOptions["onProgress"]): () => Budget {
  let spentInAll = 0;
  return () => {
    let reported = 0;
    return new Budget(maxNodes, (spent) => {
      spentInAll += spent - reported;
      reported = spent;
      onProgress?.(Math.min(spentInAll, 1));
    });
  };
}

const plans = new WeakMap<State, { readonly maxNodes: number; readonly plan: Plan }>();

/** Each plan has a budget of its own, so that it is the same whenever it is asked for. */
function planFrom(state: State, maxNodes: number, newBudget: () => Budget): Plan {
  const known = plans.get(state);
  if (known?.maxNodes === maxNodes) return known.plan;
  const budget = newBudget();
  const plan = budget.withShare(1, () => {
    const problem = planningProblemOf(state.map, budget);
    const end = budget.withShare(SEARCH_SHARE, () => problem.findWin(problem.positionOf(state), budget));
    return end && shortened(state, end.way(), problem.isWon, budget, HINT_SHORTENING);
  });
  plans.set(state, { maxNodes, plan });
  return plan;
}

const STRIDE = 8;

/**
 * The rest of a plan that wins. A new plan at each step could undo the last one's for ever. So a player who has followed
 * the plan made at the last multiple of 8 moves, or of 64 and so on, stays on it, and in the end one is followed to its win.
 */
function wayAhead(timeline: AdventureTimeline, maxNodes: number, newBudget: () => Budget): Plan {
  const { cursor } = timeline;
  const { actions } = history(timeline);
  const anchors = new Set<number>();
  for (let stride = STRIDE; !anchors.has(0); stride *= STRIDE) anchors.add(cursor - (cursor % stride));
  for (const anchor of [...anchors].reverse()) {
    const plan = planFrom(seek(timeline, anchor).state, maxNodes, newBudget);
    const isFollowed = plan && actions.slice(anchor, cursor).every((action, i) => sameJson(action, plan[i]));
    if (isFollowed) return plan.slice(cursor - anchor);
  }
  return planFrom(timeline.state, maxNodes, newBudget);
}

/** The last moment of a game that had a win, or -1. A win that is gone never comes back, so it can be found by halving. */
function lastHope(timeline: AdventureTimeline, budget: Budget): number | undefined {
  const problem = planningProblemOf(timeline.state.map, budget);
  let hopeful = -1;
  let hopeless = timeline.cursor;
  while (hopeless - hopeful > 1) {
    const middle = Math.ceil((hopeful + hopeless) / 2);
    const isWinnable = canWin(problem, problem.positionOf(seek(timeline, middle).state), budget);
    if (isWinnable === undefined) return undefined;
    if (isWinnable) hopeful = middle;
    else hopeless = middle;
  }
  return hopeful;
}

/** The next useful command, or how many undos would mend a game that can no longer be won. */
export function hint(timeline: AdventureTimeline, { maxNodes = HINT_NODES, onProgress }: SolverOptions = {}): Hint {
  requireTimeline(timeline);
  const { state, cursor } = timeline;
  const newBudget = budgetMaker(maxNodes, onProgress);
  const budget = newBudget();
  const message = (key: RemarkKey, details?: Details): string => remark(state, key, details);
  if (!hasGoal(state.map)) return { type: "no-goal", message: message("hint-no-goal") };
  if (state.status === "won") return { type: "won", message: message("hint-won") };

  const plan = wayAhead(timeline, maxNodes, newBudget);
  const action = plan?.[0];
  if (action) {
    const command = commandFor(state, action);
    return { type: "next", message: message("hint-next", { command }), command, action };
  }
  const byProof = (): boolean | undefined => {
    const problem = planningProblemOf(state.map, budget);
    return canWin(problem, problem.positionOf(state), budget);
  };
  if (plan !== null && budget.withShare(PROOF_SHARE, byProof) !== false)
    return { type: "unknown", message: message("hint-unknown") };
  const hopeful = budget.withShare(1, () => lastHope(timeline, budget));
  if (hopeful === undefined) return { type: "unknown", message: message("hint-lost") };
  if (hopeful < 0) return { type: "unwinnable", message: message("hint-unwinnable") };
  const undos = cursor - hopeful;
  return { type: "undo", undos, message: message(undos === 1 ? "hint-undo-one" : "hint-undo-many", { count: undos }) };
}
