// One step backward, where saturation takes any number.
import { Cache, MISSING } from "./cache.js";
import type { Relation } from "./relations.js";
import type { System } from "./saturation.js";
import { ALL, type Diagram, EMPTY } from "./store.js";

/** In the cache, this stands where a relation's id would, for any transition that has yet to start. */
const ANY = -1;

/** The members of `bounds` from which one transition leads into a set. */
export function preimage({ diagrams, sizes, relations }: System, target: Diagram, bounds: Diagram): Diagram {
  const cache = new Cache();

  function back(set: Diagram, relation: Relation | undefined, within: Diagram): Diagram {
    if (set === EMPTY || within === EMPTY) return EMPTY;
    if (set === ALL) return relation ? ALL : EMPTY;
    const known = cache.get(set, relation?.id ?? ANY, within);
    if (known !== MISSING) return known;

    const variable = diagrams.variableOf(set);
    const size = sizes[variable] ?? 0;
    diagrams.budget.spend(8 + size);
    const targets = diagrams.childrenOf(set, size);
    const limits = diagrams.childrenOf(within, size);
    const starting = relation ?? relations.byTop[variable];
    const acting = starting?.variable === variable ? starting : undefined;
    const isUntouched = !relation || !acting;
    const children = targets.map((child, value) =>
      isUntouched ? back(child, relation, limits[value] ?? EMPTY) : EMPTY,
    );
    for (const [to, steps] of (acting ? relations.stepsOf(acting, "backward") : []).entries()) {
      for (const { value, rest } of steps) {
        const sources = back(targets[to] ?? EMPTY, rest, limits[value] ?? EMPTY);
        children[value] = diagrams.or(children[value] ?? EMPTY, sources);
      }
    }
    return cache.set(set, relation?.id ?? ANY, within, diagrams.fromChildren(variable, children));
  }

  return back(target, undefined, bounds);
}
