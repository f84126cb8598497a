// A model laid out for saturation: its variables in a good order, their values numbered from 0, and the stage as one more variable.

import { Diagrams } from "./diagrams/diagrams.js";
import type { Change, Transition } from "./diagrams/relations.js";
import { ALL, type Diagram, EMPTY, LEAST, MOST } from "./diagrams/store.js";
import { orderOf } from "./order.js";
import { changesByVariable, type Model, standIns } from "./reductions/model.js";
import { indexFrom } from "./sorted.js";
import { ACTION_STAGE, byStage, type Move } from "./task.js";

/** The stages that do anything. For each of the others, the next that does. */
function busyStages(model: Model): (stage: number) => number {
  const grouped = byStage(model.moves);
  const busy = new Map<number, number>();
  for (let stage = model.lastStage - 1; stage > ACTION_STAGE; stage--) {
    const [move, ...others] = grouped.get(stage) ?? [];
    const isEmpty = move?.guard === ALL && move.changes.length === 0 && move.next === stage + 1 && others.length === 0;
    if (isEmpty) busy.set(stage, busy.get(stage + 1) ?? stage + 1);
  }
  return (stage) => busy.get(stage) ?? stage;
}

export class Layout {
  readonly diagrams: Diagrams;
  /** The model's variable at each level. The stage comes below them all. */
  readonly order: readonly number[];
  /** The values at each level, the stage's too. */
  readonly values: readonly (readonly number[])[];
  readonly sizes: readonly number[];
  /** The model's moves, less those of stages that do nothing. */
  readonly moves: readonly Move[];
  private readonly levels: ReadonlyMap<number, number>;
  private readonly translate: (guard: Diagram) => Diagram;

  /** A variable that moves add to is given the values within `margin` of those that it is set to. */
  constructor(
    readonly model: Model,
    margin: number,
  ) {
    this.diagrams = new Diagrams(model.diagrams.budget);
    this.order = orderOf(model);
    this.levels = new Map(this.order.map((variable, level) => [variable, level]));
    const busy = busyStages(model);
    this.moves = model.moves
      .filter(({ stage }) => busy(stage) === stage)
      .map((move) => ({ ...move, next: busy(move.next) }));
    const stages = new Set([
      ACTION_STAGE,
      ...this.moves.flatMap(({ stage, next }) => (next < ACTION_STAGE ? [stage] : [stage, next])),
    ]);
    const changes = changesByVariable(model.moves);
    const valuesOf = (variable: number): readonly number[] =>
      model.values.get(variable) ?? this.window(variable, changes.get(variable) ?? [], margin);
    this.values = [...this.order.map(valuesOf), [...stages].sort((a, b) => a - b)];
    this.sizes = this.values.map(({ length }) => length);
    this.translate = this.diagrams.rewriter((variable, edges) => {
      const level = this.levels.get(variable) ?? 0;
      return this.diagrams.any(
        edges.map(({ low, high, child }) => this.diagrams.and(this.between(level, low, high), child)),
      );
    }, model.diagrams);
  }

  /** The positions in which a move can be made. */
  guardOf({ guard, stage }: Move): Diagram {
    return this.diagrams.and(this.translate(guard), this.between(this.order.length, stage, stage));
  }

  transitionOf(move: Move): Transition {
    const change = (level: number, type: Change["type"], value: number): Change => ({
      variable: level,
      type,
      value: type === "add" ? value : indexFrom(this.values[level] ?? [], value),
    });
    const changes = move.changes.map(({ variable, type, value }) =>
      change(this.levels.get(variable) ?? 0, type, value),
    );
    if (move.next !== move.stage) changes.push(change(this.order.length, "set", move.next));
    return { guard: this.guardOf(move), changes: changes.sort((a, b) => a.variable - b.variable) };
  }

  /** The set of just the model's start. */
  start(): Diagram {
    let set = ALL;
    for (let level = this.order.length; level >= 0; level--) {
      const index = this.indexAt(level, this.model.start);
      const children = (this.values[level] ?? []).map((_, other) => (other === index ? set : EMPTY));
      set = this.diagrams.fromChildren(level, children);
    }
    return set;
  }

  /** Whether a set holds a real position, at which the player is to act. */
  contains(set: Diagram, position: Int32Array): boolean {
    const values = standIns(position, this.model.aliases);
    return this.diagrams.contains(set, (level) => this.indexAt(level, values));
  }

  between(level: number, low: number, high: number): Diagram {
    const values = this.values[level] ?? [];
    const first = indexFrom(values, low);
    const last = indexFrom(values, high + 1) - 1;
    if (first > last) return EMPTY;
    return this.diagrams.range(level, first === 0 ? LEAST : first, last === values.length - 1 ? MOST : last);
  }

  /** The index of a position's value at a level. While the player is to act, the stage and any note that it lacks are 0. */
  private indexAt(level: number, position: Int32Array): number {
    const variable = this.order[level];
    const value = variable === undefined ? ACTION_STAGE : (position[variable] ?? 0);
    return this.values[level]?.indexOf(value) ?? -1;
  }

  private window(variable: number, changes: readonly Change[], margin: number): number[] {
    const { min = 0, max = 0 } = this.model.variables[variable] ?? {};
    const start = this.model.start[variable] ?? 0;
    // A counter is set to its bound when it would pass it, which it can do only from nearby.
    const set = changes
      .filter(({ type, value }) => type === "set" && value !== max && value !== min)
      .map(({ value }) => value);
    const low = Math.max(min, Math.min(start, ...set) - margin);
    const high = Math.min(max, Math.max(start, ...set) + margin);
    this.diagrams.budget.spend(10 * (high - low));
    return Array.from({ length: high - low + 1 }, (_, index) => low + index);
  }
}
