// Greedy best-first search over real states, guided by the length of a relaxed plan.
import { Heap } from "heap-js";
import { legalActions } from "../../play/legal.js";
import type { Budget } from "../budget.js";
import type { Position } from "../position.js";
import { type Ends, type Lookahead, WAIT } from "./lookahead.js";
import type { Relaxation, RelaxedPlan } from "./relaxation.js";

/** What a search needs to know of its story. */
interface Guide {
  readonly lookahead: Lookahead;
  keyOf(position: Position): string;
}

export interface Aim extends Ends {
  readonly relaxation: Relaxation;
  /** The node of the relaxation to head for, if not its goal. */
  readonly node?: number;
}

interface Node {
  readonly position: Position;
  readonly estimate: number;
  readonly order: number;
  isExpanded: boolean;
  /** Until it has been followed. */
  plan: RelaxedPlan | undefined;
}

/** How many lookaheads in a row may bring the goal no nearer. One that only waits counts for less. */
const PATIENCE = 30;
const WAIT_WEIGHT = 1 / 50;

/** What it costs to visit a position. */
const VISIT_COST = 600;

/** The lowest priority comes first, and of equals the oldest. */
const openList = (priorityOf: (node: Node) => number): Heap<Node> =>
  new Heap<Node>((a, b) => priorityOf(a) - priorityOf(b) || a.order - b.order);

/** A position that meets the aim, reached from any of some others. `undefined` when every position that might has been tried. */
export function search(guide: Guide, from: readonly Position[], aim: Aim, budget: Budget): Position | undefined {
  // The lists take turns. The second also counts the way so far, which gets the search off a plateau of states that only look near.
  const lists = [openList(({ estimate }) => estimate), openList(({ estimate, position }) => estimate + position.depth)];
  // With luck, a position is worth another try on a later turn, but less so each time.
  const turnsSeen = new Map<string, Set<number>>();
  let order = 0;
  let found: Position | undefined;

  function visit(position: Position | undefined): Node | undefined {
    if (!position || found) return undefined;
    if (aim.isMet(position)) found = position;
    if (found || position.isOver) return undefined;
    const key = guide.keyOf(position);
    const turns = turnsSeen.get(key) ?? new Set();
    if (turns.has(position.state.turns)) return undefined;
    turnsSeen.set(key, turns.add(position.state.turns));
    budget.spend(VISIT_COST);
    const plan = aim.isMissed?.(position) ? undefined : aim.relaxation.plan(position.values, budget, aim.node);
    if (!plan) return undefined;
    const node = { position, plan, estimate: plan.length + turns.size - 1, order: order++, isExpanded: false };
    for (const list of lists) list.push(node);
    return node;
  }

  function dive(start: Node): void {
    let best = start.estimate;
    let patience = PATIENCE;
    for (let node: Node | undefined = start; node?.plan && patience > 0; ) {
      const { position, plan }: Node = node;
      node.plan = undefined;
      const next: Position | undefined = plan && guide.lookahead.follow(position, plan, aim, budget);
      node = visit(next);
      patience -= next?.last?.action === WAIT ? WAIT_WEIGHT : 1;
      if (!node || node.estimate >= best) continue;
      best = node.estimate;
      patience = PATIENCE;
    }
  }

  function expand(node: Node): void {
    node.isExpanded = true;
    const actions = legalActions(node.position.state);
    budget.spend(40 * actions.length + 100);
    for (const action of actions) visit(node.position.after(action, budget));
  }

  for (const position of from) visit(position);
  while (!found && lists.every((list) => list.length > 0)) {
    for (const list of lists) {
      while (list.peek()?.isExpanded) list.pop();
      const node = list.peek();
      if (node?.plan) dive(node);
      else if (node) expand(node);
    }
  }
  return found;
}
