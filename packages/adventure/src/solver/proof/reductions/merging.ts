// Merges the values of a variable that are as good as each other: two rooms with a free way between them, or a lid open and shut.
//
// A step is free when it changes nothing else. The value that is merged away may have been out of reach at first,
// so its moves are kept under its invariant.

import { addTo, entryOf } from "../../../collections.js";
import { ROOM } from "../../encoding.js";
import { ALL, type Diagram, EMPTY } from "../diagrams/store.js";
import { indexFrom } from "../sorted.js";
import { ACTION_STAGE, changeOf, type Move, variablesOf, without, withSet } from "../task.js";
import { type Invariants, invariantFinder, takingForGranted } from "./invariants.js";
import { aliased, casesOf, type Model, narrower, whereUnchanged } from "./model.js";

/** By the value that is merged away. */
export type Merges = ReadonlyMap<number, { readonly into: number; readonly invariant: Diagram }>;

/** Comparing each pair of values is too slow for a variable with more than this. */
const MOST_COMPARED = 40;

/** By the value before and the value after, where a free step is possible. */
function freeSteps(model: Model, variable: number, moves: readonly Move[]): Map<number, Map<number, Diagram>> {
  const steps = new Map<number, Map<number, Diagram>>();
  for (const move of moves) {
    const to = changeOf(move, variable)?.value;
    if (to === undefined || move.stage !== ACTION_STAGE || move.next !== ACTION_STAGE) continue;
    const free = whereUnchanged(model, move.guard, without(move.changes, variable));
    for (const [from, guard] of casesOf(model, free, variable)) {
      const byTarget = entryOf(steps, from, () => new Map());
      byTarget.set(to, model.diagrams.or(byTarget.get(to) ?? EMPTY, guard));
    }
  }
  return steps;
}

/** A room is merged with a neighbour when the step between them is always free both ways, and no later stage of a turn tells them apart. */
export function roomMerges(model: Model): Merges {
  const { diagrams, moves } = model;
  const invariants = invariantFinder(model)(model, ROOM, moves);
  const steps = freeSteps(model, ROOM, moves);
  const later = moves.filter(({ stage }) => stage !== ACTION_STAGE).map(({ guard }) => guard);
  const cuts = diagrams.cuts(later, ROOM);

  const merges = new Map<number, { into: number; invariant: Diagram }>();
  const roots = new Set<number>();
  for (const root of invariants.keys()) {
    if (merges.has(root)) continue;
    roots.add(root);
    const beyondRoot = takingForGranted(model, invariants.get(root) ?? ALL);
    const members = [root];
    for (const room of members) {
      for (const [next, there] of steps.get(room) ?? []) {
        const invariant = invariants.get(next);
        if (invariant === undefined || roots.has(next) || merges.has(next)) continue;
        if (indexFrom(cuts, next + 1) !== indexFrom(cuts, root + 1)) continue;
        const back = steps.get(next)?.get(room) ?? EMPTY;
        if (!diagrams.implies(invariant, diagrams.and(there, back))) continue;
        merges.set(next, { into: root, invariant: beyondRoot(invariant) });
        members.push(next);
      }
    }
  }
  return merges;
}

/** A value can be merged into another when, wherever some move tells them apart, a free step leads to the one that allows it. */
function nextMerge(model: Model, variable: number, moves: readonly Move[], invariantsOf: Invariants): Merges {
  const { diagrams } = model;
  const invariants = invariantsOf(model, variable, moves);
  const steps = freeSteps(model, variable, moves);

  function isCovered(move: Move, invariant: Diagram, from: number, to: number): boolean {
    const gain = diagrams.minus(
      diagrams.restrict(move.guard, variable, to),
      diagrams.restrict(move.guard, variable, from),
    );
    const step = move.stage === ACTION_STAGE ? steps.get(from)?.get(to) : undefined;
    return gain === EMPTY || diagrams.implies(diagrams.and(gain, invariant), step ?? EMPTY);
  }

  function canMerge(value: number, into: number, invariant: Diagram): boolean {
    return moves.every((move) => {
      diagrams.budget.spend(4);
      const [change, ...others] = move.changes;
      const isSwitch = move.next === move.stage && others.length === 0 && change?.variable === variable;
      if (isSwitch && (change.value === value || change.value === into)) return true;
      return isCovered(move, invariant, value, into) && isCovered(move, invariant, into, value);
    });
  }

  for (const [value, invariant] of [...invariants].reverse())
    for (const into of invariants.keys())
      if (into !== value && canMerge(value, into, invariant)) return new Map([[value, { into, invariant }]]);
  return new Map();
}

/** The moves, with an index by variable, so that a merge costs only as much as the moves that it touches. */
export class Merger {
  model: Model;
  private readonly moves: Move[];
  private readonly values: Map<number, readonly number[]>;
  private readonly users = new Map<number, Set<number>>();

  constructor(model: Model) {
    this.moves = [...model.moves];
    this.values = new Map(model.values);
    this.model = { ...model, moves: this.moves, values: this.values };
    for (const [index, move] of model.moves.entries()) this.put(index, move);
  }

  mergeWherePossible(): void {
    this.merge(ROOM, roomMerges(this.model));
    const invariantsOf = invariantFinder(this.model);
    for (const variable of this.users.keys()) {
      while (variable !== ROOM && this.isComparable(variable)) {
        const moves = [...(this.users.get(variable) ?? [])].flatMap((index) => this.moves[index] ?? []);
        const merges = nextMerge(this.model, variable, moves, invariantsOf);
        if (merges.size === 0) break;
        this.merge(variable, merges);
      }
    }
  }

  merge(variable: number, merges: Merges): void {
    if (merges.size === 0) return;
    const { diagrams } = this.model;
    const old = { ...this.model, values: new Map([[variable, this.values.get(variable) ?? []]]) };
    const standIn = (value: number): number => merges.get(value)?.into ?? value;
    this.values.set(variable, this.values.get(variable)?.filter((value) => !merges.has(value)) ?? []);
    const narrow = narrower(this.model);

    for (const index of this.users.get(variable) ?? []) {
      const move = this.moves[index];
      if (!move) continue;
      const parts = new Map<number, Diagram[]>();
      for (const [value, rest] of casesOf(old, move.guard, variable))
        addTo(parts, standIn(value), diagrams.and(rest, merges.get(value)?.invariant ?? ALL));
      const cases = [...parts].map(([value, guards]) =>
        diagrams.and(diagrams.range(variable, value, value), diagrams.any([...new Set(guards)])),
      );
      const target = changeOf(move, variable)?.value;
      const changes = target === undefined ? move.changes : withSet(move.changes, variable, standIn(target));
      this.put(index, { ...move, guard: narrow(diagrams.any(cases)), changes });
    }
    this.model = aliased(this.model, [{ variable, standIn }]);
  }

  private isComparable(variable: number): boolean {
    const count = this.values.get(variable)?.length ?? 0;
    return count > 1 && count <= MOST_COMPARED;
  }

  private put(index: number, move: Move): void {
    this.moves[index] = move;
    for (const variable of variablesOf(this.model.diagrams, move))
      entryOf(this.users, variable, () => new Set()).add(index);
  }
}
