// What a search is for, and whether the relaxed game can still get there.

import type { Rule } from "../../story/rules.js";
import type { Variable } from "../../story/variables.js";
import type { Budget } from "../budget.js";
import { type Mark, markOf, marksBefore } from "../marks.js";
import type { Position } from "../position.js";
import { type Plan, planTo } from "./plan.js";
import type { Handicaps, Reach, Relaxation } from "./relaxation.js";
import { shortfallIn } from "./resources.js";

export interface Aim extends Handicaps {
  readonly relaxation: Relaxation;
  /** One node of each list must be reached. */
  readonly targets: readonly (readonly number[])[];
  /** These are worth heading for too, where they can be reached. */
  readonly extras?: readonly number[];
  isMet(position: Position): boolean;
  /** Whether play must not go on from a position. */
  isMissed?(position: Position): boolean;
}

/** To make a mark, without making a barred one first. */
export function aimAt(relaxation: Relaxation, wanted: Mark, barred?: Mark): Aim {
  const { steps } = relaxation.literals;
  const has = (marks: readonly Mark[] = []): boolean => marksBefore(marks, barred).includes(wanted);
  const nodes = relaxation.stepsWith(wanted).filter((node) => has(steps.get(node)?.marks));
  // A refusal leads to no position, so it has to be tried.
  const refusals = nodes.flatMap((node) => steps.get(node) ?? []).filter(({ kind }) => kind === "refusal");
  const refused = [...new Set(refusals.flatMap(({ action }) => action ?? []))];
  return {
    relaxation,
    targets: [nodes],
    blocked: barred && relaxation.stepsWith(barred).filter((node) => !nodes.includes(node)),
    isMet: (position) => has(position.marks) || refused.some((action) => has(position.refusersOf(action))),
    isMissed: ({ marks }) => barred !== undefined && marks.includes(barred),
  };
}

function cheapest({ sweep }: Reach, nodes: readonly number[]): number | undefined {
  let best: number | undefined;
  for (const node of nodes)
    if (sweep.isReached(node) && (best === undefined || (sweep.ranks[node] ?? 0) < (sweep.ranks[best] ?? 0)))
      best = node;
  return best;
}

export const isWithin = (reach: Reach, { targets }: Aim): boolean =>
  targets.every((nodes) => cheapest(reach, nodes) !== undefined);

/** Whether the relaxed game can meet an aim, and by which plan. If it cannot, no play can, on any luck. */
export type Prospect =
  | { readonly type: "open"; readonly reach: Reach; readonly plan: Plan }
  | { readonly type: "cut-off"; readonly reach: Reach }
  | { readonly type: "too-poor"; readonly reach: Reach; readonly counter: Variable; readonly rules: readonly Rule[] };

export const nearestTargets = (reach: Reach, { targets }: Aim): number[] =>
  targets.flatMap((nodes) => cheapest(reach, nodes) ?? []);

export function prospectOf(aim: Aim, values: Int32Array, budget: Budget): Prospect {
  const { relaxation, blocked = [] } = aim;
  const reach = relaxation.explore(values, budget, aim);
  if (!isWithin(reach, aim)) return { type: "cut-off", reach };
  const plan = planTo(relaxation.literals, reach, nearestTargets(reach, aim), budget);
  function isLandmark({ number }: Rule): boolean {
    const without = [...blocked, ...relaxation.stepsWith(markOf("rule", number))];
    return !isWithin(relaxation.explore(values, budget, { blocked: without }), aim);
  }
  const shortfall = shortfallIn(relaxation.literals, reach, plan, isLandmark);
  return shortfall ? { type: "too-poor", reach, ...shortfall } : { type: "open", reach, plan };
}

export function isHopeless(aim: Aim, position: Position): boolean {
  if (aim.isMet(position)) return false;
  return position.isOver || prospectOf(aim, position.values, position.budget).type !== "open";
}
