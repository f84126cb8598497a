// A relaxed plan: the steps by which a sweep reached some nodes (Hoffmann and Nebel's FF).

import { CARRIED } from "../../story/places.js";
import type { Budget } from "../budget.js";
import { NO_NODE, type Sweep } from "./graph.js";
import type { Literals } from "./literals.js";
import type { Reach } from "./relaxation.js";
import type { Step } from "./step.js";

export interface Errand {
  readonly step: Step;
  /** Where to do it, if it has to be one of the step's rooms. */
  readonly room: number | undefined;
  /** Whether it needs nothing first but walking and waiting. */
  readonly isReady: boolean;
}

export interface Plan {
  /** An estimate of the work that is left. */
  readonly size: number;
  /** Every step but the walks, in an order in which they could be done. */
  readonly errands: readonly Errand[];
  readonly steps: readonly Step[];
  /** The rooms of the steps that have to wait for a deed, in order. */
  readonly frontier: readonly number[];
  /** For each node that it rests on, those by which that was reached. */
  readonly supports: ReadonlyMap<number, readonly number[]>;
  /** For each thing that it needs in hand, the cost of the first deed that does. */
  readonly urgency: ReadonlyMap<string, number>;
}

const SIZES: Readonly<Record<Step["kind"], number>> = { walk: 0.1, chore: 0.1, deed: 1, refusal: 1 };

/** The nodes by which one was reached. */
function supportOf({ graph }: Literals, { sweep, tally }: Reach, node: number): readonly number[] {
  if (graph.isAnd[node]) return graph.inputs[node] ?? [];
  const cause = sweep.causes[node] ?? NO_NODE;
  return tally.counts.get(node)?.nodes ?? (cause === NO_NODE ? [] : [cause]);
}

export function planTo(literals: Literals, reach: Reach, targets: readonly number[], budget: Budget): Plan {
  const { sweep, tally } = reach;
  const supports = new Map<number, readonly number[]>(targets.map((node) => [node, []]));
  for (const node of supports.keys()) {
    const support = supportOf(literals, reach, node);
    supports.set(node, support);
    for (const input of support) if (!supports.has(input)) supports.set(input, []);
  }
  const nodes = [...supports.keys()].sort((a, b) => (sweep.ranks[a] ?? 0) - (sweep.ranks[b] ?? 0));

  budget.spend(12 * nodes.length);

  let size = 0;
  const steps: Step[] = [];
  const errands: Errand[] = [];
  const frontier: number[] = [];
  const followsDeed = new Set<number>();
  /** For a node that is about the player's room, the room that it was reached in. */
  const rooms = new Map<number, number | undefined>();
  for (const node of nodes) {
    const support = supports.get(node) ?? [];
    const step = literals.steps.get(node);
    const isReady = !support.some((input) => followsDeed.has(input));
    if (!isReady || step?.kind === "deed") followsDeed.add(node);
    const room = literals.roomOf(node) ?? rooms.get(support.find((input) => rooms.has(input)) ?? NO_NODE);
    if (room !== undefined && !step) rooms.set(node, room);
    size += Math.log2(tally.counts.get(node)?.repeats ?? 1) / 2;
    if (!step) continue;
    size += SIZES[step.kind];
    steps.push(step);
    const where = step.rooms.only ?? (room !== undefined && step.rooms.has(room) ? room : undefined);
    if (step.kind !== "walk") errands.push({ step, isReady, room: where });
    if (!isReady && where !== undefined) frontier.push(where);
  }
  return { size, errands, steps, frontier, supports, urgency: urgencyOf(literals, sweep, nodes, supports) };
}

function urgencyOf(
  literals: Literals,
  sweep: Sweep,
  nodes: readonly number[],
  supports: ReadonlyMap<number, readonly number[]>,
): Map<string, number> {
  const costs = new Map<number, number>();
  for (const node of nodes.toReversed()) {
    const cost = literals.steps.has(node) ? (sweep.costs[node] ?? 0) : (costs.get(node) ?? Infinity);
    costs.set(node, cost);
    for (const input of supports.get(node) ?? []) costs.set(input, Math.min(cost, costs.get(input) ?? Infinity));
  }
  const urgency = new Map<string, number>();
  for (const [thing, { at }] of literals.things) {
    const cost = costs.get(at.get(CARRIED) ?? NO_NODE);
    if (cost !== undefined) urgency.set(thing, Math.min(cost, Number.MAX_SAFE_INTEGER));
  }
  return urgency;
}
