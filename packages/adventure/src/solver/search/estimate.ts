// How far a position is from an aim, and what the search learns from the errands that lose.

import { markOf, rulesIn } from "../marks.js";
import type { Position } from "../position.js";
import { firstWhere, previous } from "../position.js";
import type { Aim } from "../relaxation/aim.js";
import { isHopeless, nearestTargets, prospectOf } from "../relaxation/aim.js";
import { withHindsight } from "../relaxation/missed.js";
import type { Plan } from "../relaxation/plan.js";
import { planTo } from "../relaxation/plan.js";
import type { Relaxation } from "../relaxation/relaxation.js";
import { suppliesFor } from "../relaxation/resources.js";

/** An extra that is given up must not make a plan look shorter. */
const LOST_EXTRA = 4;

/** What one more repeat of a step counts for. */
const REPEAT = 0.5;

/** A relaxed plan that also reaches the aim's extras, and earns what it spends. `undefined` where the aim is out of reach. */
export function estimate(aim: Aim, { values, budget }: Position): Plan | undefined {
  const prospect = prospectOf(aim, values, budget);
  if (prospect.type !== "open") return undefined;
  const { literals } = aim.relaxation;
  const { extras = [] } = aim;
  const { reach } = prospect;
  const left = extras.filter((node) => reach.sweep.isReached(node));
  const targets = [...nearestTargets(reach, aim), ...left];
  const bare = left.length > 0 ? planTo(literals, reach, targets, budget) : prospect.plan;
  const { nodes, repeats } = suppliesFor(literals, reach, bare, values);
  const plan = nodes.length > 0 ? planTo(literals, reach, [...targets, ...nodes], budget) : bare;
  return { ...plan, size: plan.size + REPEAT * repeats + LOST_EXTRA * (extras.length - left.length) };
}

/** For each rule that scores, the node for its having fired. */
export function pointsIn({ literals }: Relaxation): number[] {
  const { encoding } = literals;
  const scoring = encoding.story.rules.flatMap(({ score = 0, fired }) => (score > 0 && fired) || []);
  return scoring.map((fired) => literals.between(encoding.twinOf(fired), 1, 1));
}

/** The relaxed game does not see what an errand destroys or leaves behind, so later rounds are told. */
export class Lessons {
  /** The steps of the rules that have fired in a losing turn. */
  readonly avoided = new Set<number>();
  /** The facts that were missed beyond a passage, such as a thing in hand or a rope tied for the way back. */
  readonly provisions = new Set<number>();
  /** Where errands have lost in this round. */
  readonly rooms = new Set<number>();

  learn(aim: Aim, lost: Position, from: Position): void {
    const { relaxation } = aim;
    for (const rule of rulesIn(lost.marks))
      for (const node of relaxation.stepsWith(markOf("rule", rule))) this.avoided.add(node);
    if (lost.isOver || this.rooms.has(lost.state.here)) return;
    this.rooms.add(lost.state.here);
    const stops = lost.trail(from);
    const first = stops[firstWhere(stops, (stop) => isHopeless(aim, stop))] ?? lost;
    if (first.state.here === previous(first).state.here) return;
    for (const node of withHindsight(aim, first).missed) this.provisions.add(node);
  }
}
