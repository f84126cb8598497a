// The proof: every position that play can reach, and those among them from which a win can be reached. The rest are stuck.
import type { Budget } from "../budget.js";
import { Diagrams } from "./diagrams/diagrams.js";
import { type Change, Relations, type Transition } from "./diagrams/relations.js";
import { closure, type System } from "./diagrams/saturation.js";
import { ALL, type Diagram, EMPTY, LEAST, MOST } from "./diagrams/store.js";
import { Layout } from "./layout.js";
import { playOrder } from "./order.js";
import type { Draft, Model } from "./reductions/model.js";
import { ACTION_STAGE, AT_STAKE, type Move, type Task, WON } from "./task.js";

/** A task with a start, in diagrams of its own. The moves come in the order in which play can first make them. */
export function draftOf(task: Task, moves: readonly Move[], start: Int32Array, budget: Budget): Draft {
  const diagrams = new Diagrams(budget);
  const copy = diagrams.rewriter((variable, edges) => diagrams.fromEdges(variable, edges), task.diagrams);
  const copies = moves.map((move) => ({ ...move, guard: copy(move.guard) }));
  const copied = { ...task, diagrams, moves: copies };
  return { ...copied, start, playOrder: playOrder(copied), aliases: [] };
}

export interface Proof {
  readonly layout: Layout;
  readonly system: System;
  readonly reachable: Diagram;
  readonly winnable: Diagram;
  readonly stuck: Diagram;
}

const FIRST_MARGIN = 32;
const MARGIN_GROWTH = 8;

/** Where a move would take a counter out of the values that the layout has for it. */
function whereOverflowing(layout: Layout, move: Move): Diagram {
  const { diagrams, order, values, model } = layout;
  const outside = ({ variable, type, value }: Change): Diagram => {
    if (model.values.has(variable)) return EMPTY;
    const level = order.indexOf(variable);
    const low = values[level]?.[0] ?? LEAST;
    const high = values[level]?.at(-1) ?? MOST;
    if (type === "add") return diagrams.minus(ALL, layout.between(level, low - value, high - value));
    return value < low || value > high ? ALL : EMPTY;
  };
  const overflowing = diagrams.any(move.changes.map(outside));
  return overflowing === EMPTY ? EMPTY : diagrams.and(overflowing, layout.guardOf(move));
}

export function systemOf({ diagrams, sizes }: Layout, transitions: readonly Transition[]): System {
  return { diagrams, sizes, relations: new Relations(diagrams, sizes, transitions) };
}

export function prove(model: Model, margin = FIRST_MARGIN): Proof {
  const layout = new Layout(model, margin);
  const { diagrams, moves } = layout;
  const transitions = moves.filter(({ next }) => next >= ACTION_STAGE).map((move) => layout.transitionOf(move));
  const system = systemOf(layout, transitions);
  const reachable = closure(system, layout.start(), "forward");
  const overflows = moves.some((move) => diagrams.and(reachable, whereOverflowing(layout, move)) !== EMPTY);
  if (overflows) return prove(model, margin * MARGIN_GROWTH);

  const where = (outcome: number): Diagram => {
    const guards = moves.filter(({ next }) => next === outcome).map((move) => layout.guardOf(move));
    return diagrams.any(guards.map((guard) => diagrams.and(reachable, guard)));
  };
  const winnable = closure(system, where(WON), "backward", reachable);
  return { layout, system, reachable, winnable, stuck: diagrams.minus(where(AT_STAKE), winnable) };
}

/** Whether a proof shows that a real position has no win. */
export function rulesOut({ layout, reachable, winnable }: Proof, position: Int32Array): boolean {
  return layout.contains(reachable, position) && !layout.contains(winnable, position);
}
