// How far a position is from an aim, and what the search learns from the errands that lose.

import type { Dice } from "@kit/core/internal";
import type { Blame } from "../marks.js";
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

const RECENT_DEEDS = 4;

/** The relaxed game does not see what an errand destroys or leaves behind, so later rounds are told. */
export class Lessons {
  /** The steps that have lost, and that the relaxed game can do without. */
  readonly avoided = new Set<number>();
  /** The facts that were missed beyond a passage, such as a thing in hand or a rope tied for the way back. */
  readonly provisions = new Set<number>();
  /** The errands that have lost in this round, each by what is to blame for its end. */
  readonly seen = new Set<Blame>();

  /** The last deeds of rounds that stalled, the latest last. They may have come too soon, as lighting a torch far from the cave does. */
  postponed: Blame[] = [];

  postpone(best: Position, dice: Dice): void {
    const deeds = best.trail().flatMap(({ blame }) => (typeof blame === "object" ? blame : []));
    if (deeds.length === 0) return;
    const chosen = [dice.pick(deeds.slice(-RECENT_DEEDS)), deeds.at(-1)];
    this.postponed = [
      ...new Set([...this.postponed.filter((blame) => !chosen.some((one) => one === blame)), ...chosen]),
    ];
  }

  learn(aim: Aim, lost: Position, from: Position): void {
    if (this.seen.has(lost.blame)) return;
    this.seen.add(lost.blame);
    const stops = lost.trail(from);
    const first = stops[firstWhere(stops, (stop) => isHopeless(aim, stop))] ?? lost;
    const { blame } = first;
    const steps = typeof blame === "object" ? aim.relaxation.stepsWith(blame) : [];
    const [start = from] = from.trail();
    const canDoWithout = steps.length > 0 && !isHopeless({ ...aim, blocked: [...this.avoided, ...steps] }, start);
    if (canDoWithout) for (const node of steps) this.avoided.add(node);
    if (first.isOver || first.state.here === previous(first).state.here) return;
    for (const node of withHindsight(aim, first).missed) this.provisions.add(node);
  }
}
