// A task with a start, as the reductions hand it on. Each leaves one that has the same wins, and the same stuck positions.

import { addTo, entryOf } from "../../../collections.js";
import type { Change } from "../diagrams/relations.js";
import { type Diagram, EMPTY, LEAST, MOST } from "../diagrams/store.js";
import { indexFrom } from "../sorted.js";
import { isPlace, joined, type Move, type Task } from "../task.js";

/** Gives the value of one variable that stands for another. */
export interface Alias {
  readonly variable: number;
  readonly standIn: (value: number) => number;
}

export interface Model extends Task {
  readonly start: Int32Array;
  /** The variables in the order of play, worked out while the moves still show plainly what depends on what. */
  readonly playOrder: readonly number[];
  /** From a real position to the model's, in order. */
  readonly aliases: readonly Alias[];
  /** The values that each variable can have, in order. One that moves add to is left out: it can have any within its bounds. */
  readonly values: ReadonlyMap<number, readonly number[]>;
}

/** A model whose values have yet to be worked out. */
export type Draft = Omit<Model, "values">;

/** Whether a variable is a place that still has the value `HERE`. */
export const isRelative = (model: Model, variable: number): boolean =>
  isPlace(model, variable) && !model.values.has(variable);

export function aliased<Kind extends Pick<Model, "start" | "aliases">>(model: Kind, aliases: readonly Alias[]): Kind {
  return { ...model, start: standIns(model.start, aliases), aliases: [...model.aliases, ...aliases] };
}

export const standInFor = ({ aliases }: Model, variable: number, value: number): number =>
  aliases.reduce((old, alias) => (alias.variable === variable ? alias.standIn(old) : old), value);

export function standIns(position: Int32Array, aliases: readonly Alias[]): Int32Array {
  const values = position.slice();
  for (const { variable, standIn } of aliases) values[variable] = standIn(values[variable] ?? 0);
  return values;
}

/** Where a variable has a value. Values that it cannot have go with the one before, so that equal guards stay equal diagrams. */
export function isValue({ diagrams, variables, values }: Model, variable: number, value: number): Diagram {
  const list = values.get(variable);
  const { min = LEAST, max = MOST } = variables[variable] ?? {};
  if (!list) return diagrams.range(variable, value === min ? LEAST : value, value === max ? MOST : value);
  const index = indexFrom(list, value);
  return diagrams.range(variable, index === 0 ? LEAST : value, (list[index + 1] ?? MOST + 1) - 1);
}

/** The part of a guard in which some changes would leave things as they are. */
export function whereUnchanged(model: Model, guard: Diagram, changes: readonly Change[]): Diagram {
  if (changes.some(({ variable, type }) => type === "add" || isRelative(model, variable))) return EMPTY;
  return model.diagrams.all([guard, ...changes.map(({ variable, value }) => isValue(model, variable, value))]);
}

/** Each value of a variable at which a guard can hold, with the rest of the guard. */
export function casesOf(
  { diagrams, values }: Model,
  guard: Diagram,
  variable: number,
): [value: number, rest: Diagram][] {
  const list = values.get(variable) ?? [];
  const cuts = diagrams.cuts([guard], variable);
  const cases: [number, Diagram][] = [];
  for (const [index, low] of cuts.entries()) {
    const rest = diagrams.restrict(guard, variable, low);
    if (rest === EMPTY) continue;
    const inside = list.slice(indexFrom(list, low), indexFrom(list, cuts[index + 1] ?? MOST));
    for (const value of inside) cases.push([value, rest]);
  }
  diagrams.budget.spend(10 + 2 * cases.length);
  return cases;
}

/** Makes a function that rids guards of the values that cannot occur. */
export function narrower({ diagrams, values }: Pick<Model, "diagrams" | "values">): (guard: Diagram) => Diagram {
  return diagrams.rewriter((variable, edges) => {
    const list = values.get(variable);
    if (!list) return diagrams.fromEdges(variable, edges);
    const narrowed = edges.map((edge) => ({ ...edge, low: list[indexFrom(list, edge.low)] ?? MOST + 1 }));
    return diagrams.fromEdges(
      variable,
      narrowed.filter(({ low, high }) => low <= high),
    );
  });
}

export function changesByVariable(moves: readonly Move[]): Map<number, Change[]> {
  const changes = new Map<number, Change[]>();
  for (const move of moves) for (const change of move.changes) addTo(changes, change.variable, change);
  return changes;
}

/** Works out the values that can occur, and leaves the others out of the moves. `relative` variables still have the value `HERE`. */
export function narrowed(model: Draft, relative: ReadonlySet<number> = new Set()): Model {
  const { diagrams, variables, start } = model;
  const changes = changesByVariable(model.moves);
  const values = new Map<number, readonly number[]>();
  for (const { id } of variables) {
    const own = entryOf(changes, id, () => []);
    if (relative.has(id) || own.some(({ type }) => type === "add")) continue;
    const possible = new Set([start[id] ?? 0, ...own.map(({ value }) => value)]);
    values.set(
      id,
      [...possible].sort((a, b) => a - b),
    );
  }
  diagrams.budget.spend(20 * variables.length);
  const narrow = narrower({ diagrams, values });
  const varies = ({ variable }: Change): boolean => values.get(variable)?.length !== 1;
  const moves = model.moves.map((move) => ({
    ...move,
    guard: narrow(move.guard),
    changes: move.changes.filter(varies),
  }));
  return { ...model, values, moves: joined(diagrams, moves) };
}
