// Saturation (Ciardo, Lüttgen and Siminiceanu) closes a set under transitions from the bottom up: each node is closed under the
// transitions that start at its variable before its parent is looked at. The sets in between then stay small.
// The sets here give every variable a bounded value, so they have a node for each.
import { Cache, MISSING } from "./cache.js";
import type { Diagrams } from "./diagrams.js";
import { type Heading, IDENTITY, type Relation, type Relations } from "./relations.js";
import { ALL, type Diagram, EMPTY } from "./store.js";

/** In the cache, this stands where a relation's id would, for the result of closing a node. */
const CLOSED = -1;

export interface System {
  readonly diagrams: Diagrams;
  readonly sizes: readonly number[];
  readonly relations: Relations;
}

/** All that the transitions lead to from a set, or backward all that leads to it, without leaving `bounds`. */
export function closure(system: System, start: Diagram, heading: Heading, bounds: Diagram = ALL): Diagram {
  const { diagrams, sizes, relations } = system;
  const cache = new Cache();

  /** Closes a node, whose children are closed, under the transitions that start at its variable. */
  function close(variable: number, children: Diagram[], within: Diagram, limits: readonly Diagram[]): Diagram {
    const unclosed = diagrams.fromChildren(variable, children);
    const relation = relations.byTop[variable];
    if (!relation || unclosed === EMPTY || unclosed === within) return unclosed;
    const known = cache.get(unclosed, CLOSED, within);
    if (known !== MISSING) return known;

    const steps = relations.stepsOf(relation, heading);
    const isQueued = children.map((child) => child !== EMPTY);
    const queue: number[] = [];
    for (let value = 0; value < isQueued.length; value++) if (isQueued[value]) queue.push(value);
    for (const from of queue) {
      isQueued[from] = false;
      for (const { value, rest } of steps[from] ?? []) {
        const grew = extend(children, value, children[from] ?? EMPTY, rest, limits[value] ?? EMPTY);
        if (!grew || isQueued[value]) continue;
        isQueued[value] = true;
        queue.push(value);
      }
    }
    return cache.set(unclosed, CLOSED, within, diagrams.fromChildren(variable, children));
  }

  /** Adds the image of a set to one child. Returns whether that grew. */
  function extend(children: Diagram[], value: number, set: Diagram, relation: Relation, within: Diagram): boolean {
    const old = children[value] ?? EMPTY;
    diagrams.budget.spend(1);
    if (old === within) return false;
    // A set that was closed with no bounds stays so.
    children[value] = diagrams.or(old, relation === IDENTITY && within === ALL ? set : image(set, relation, within));
    return children[value] !== old;
  }

  /** Where one step of a relation leads from a set. The result is closed. */
  function image(set: Diagram, relation: Relation, within: Diagram): Diagram {
    if (set === EMPTY || within === EMPTY) return EMPTY;
    if (set === ALL || (set === within && relation === IDENTITY)) return set;
    const known = cache.get(set, relation.id, within);
    if (known !== MISSING) return known;

    const variable = diagrams.variableOf(set);
    const size = sizes[variable] ?? 0;
    diagrams.budget.spend(8 + size);
    const sources = diagrams.childrenOf(set, size);
    const limits = within === ALL ? sources.map(() => ALL) : diagrams.childrenOf(within, size);
    const children = sources.map(() => EMPTY);
    const steps = relation.variable === variable ? relations.stepsOf(relation, heading) : undefined;
    for (let from = 0; from < size; from++) {
      const source = sources[from] ?? EMPTY;
      if (source === EMPTY) continue;
      if (!steps) children[from] = image(source, relation, limits[from] ?? EMPTY);
      else
        for (const { value, rest } of steps[from] ?? []) extend(children, value, source, rest, limits[value] ?? EMPTY);
    }
    const result = close(variable, children, within, limits);
    // What is closed need not be closed again.
    if (result !== EMPTY) cache.set(result, IDENTITY.id, within, result);
    return cache.set(set, relation.id, within, result);
  }

  return image(start, IDENTITY, bounds);
}
