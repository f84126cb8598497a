// How far a position is from an aim.

import type { Position } from "../position.js";
import { type Aim, nearestTargets, prospectOf } from "../relaxation/aim.js";
import { type Plan, planTo } from "../relaxation/plan.js";
import type { Relaxation } from "../relaxation/relaxation.js";
import { suppliesFor } from "../relaxation/resources.js";

/** A plan must not look shorter because an extra has been lost, or the way round a step that is to be avoided. */
const GIVEN_UP = 8;

/** What one more repeat of a step counts for. */
const REPEAT = 0.5;

/** A relaxed plan that also reaches the aim's extras, and earns what it spends. `undefined` where the aim is out of reach. */
export function estimate(aim: Aim, { values, budget }: Position): Plan | undefined {
  const prospect = prospectOf(aim, values, budget);
  if (prospect.type !== "open") return undefined;
  const { literals } = aim.relaxation;
  const { extras = [], avoided = [] } = aim;
  const { reach } = prospect;
  const left = extras.filter((node) => reach.sweep.isReached(node));
  const targets = [...nearestTargets(reach, aim), ...left];
  const bare = left.length > 0 ? planTo(literals, reach, targets, budget) : prospect.plan;
  const { nodes, repeats } = suppliesFor(literals, reach, bare, values);
  const plan = nodes.length > 0 ? planTo(literals, reach, [...targets, ...nodes], budget) : bare;
  const givenUp = extras.length - left.length + avoided.filter((node) => plan.supports.has(node)).length;
  return { ...plan, size: plan.size + REPEAT * repeats + GIVEN_UP * givenUp };
}

/** For each rule that scores, the node for its having fired. */
export function pointsIn({ literals }: Relaxation): number[] {
  const { encoding } = literals;
  const scoring = encoding.story.rules.flatMap(({ score = 0, fired }) => (score > 0 && fired) || []);
  return scoring.map((fired) => literals.between(encoding.twinOf(fired), 1, 1));
}
