// What must be true for good, once a variable has a value: to be in the vault, the player must have unlocked it.

import { addTo } from "../../../collections.js";
import { spread } from "../diagrams/spread.js";
import { ALL, type Diagram, EMPTY } from "../diagrams/store.js";
import { changeOf, type Move } from "../task.js";
import { casesOf, changesByVariable, isValue, type Model } from "./model.js";

/** A move that is possible from more values than this is followed from all of them at once. */
const MOST_SOURCES = 4;
const ANYWHERE = Infinity;

/** For each value of a variable, a guard that holds wherever it has that value, and ever after. */
export type Invariants = (model: Model, variable: number, moves: readonly Move[]) => Map<number, Diagram>;

/** A fact is lasting when every move that changes its variable gives it that same value. */
function lastingFacts(model: Model): Map<number, Diagram> {
  const facts = new Map<number, Diagram>();
  for (const [variable, changes] of changesByVariable(model.moves)) {
    const { value = 0 } = changes[0] ?? {};
    const isLasting = model.values.has(variable) && changes.every((change) => change.value === value);
    if (isLasting) facts.set(variable, isValue(model, variable, value));
  }
  return facts;
}

export function invariantFinder(first: Model): Invariants {
  const { diagrams } = first;
  const facts = lastingFacts(first);

  /** What a guard says of the lasting facts. */
  const lastingPart = diagrams.rewriter((variable, edges) => {
    const fact = facts.get(variable) ?? EMPTY;
    const parts = edges.map(({ low, high, child }) =>
      fact !== EMPTY && diagrams.implies(diagrams.range(variable, low, high), fact) ? diagrams.and(fact, child) : child,
    );
    return diagrams.any(parts);
  });

  return (model, variable, moves) => {
    // A variable whose two values have been merged since has no fact left to give.
    const factOf = (other: number): Diagram =>
      other === variable || model.values.get(other)?.length === 1 ? ALL : (facts.get(other) ?? ALL);
    const entries = new Map<number, [to: number, gives: Diagram][]>();
    for (const move of moves) {
      const to = changeOf(move, variable)?.value;
      if (to === undefined) continue;
      const made = diagrams.all(move.changes.map((change) => factOf(change.variable)));
      const cases = casesOf(model, move.guard, variable);
      const fromAnywhere = (): [number, Diagram] => [
        ANYWHERE,
        diagrams.any([...new Set(cases.map(([, rest]) => rest))]),
      ];
      for (const [from, guard] of cases.length > MOST_SOURCES ? [fromAnywhere()] : cases)
        addTo(entries, from, [to, diagrams.and(lastingPart(guard), made)]);
    }

    const invariants = new Map([
      [model.start[variable] ?? 0, ALL],
      [ANYWHERE, ALL],
    ]);
    spread(diagrams, invariants, (from) => entries.get(from));
    invariants.delete(ANYWHERE);
    return invariants;
  };
}

/** Makes a function that leaves out of an invariant the facts that another one makes sure of. */
export function takingForGranted({ diagrams }: Model, known: Diagram): (invariant: Diagram) => Diagram {
  const sure = new Map<number, number>();
  for (const node of diagrams.nodesOf(known)) {
    const variable = diagrams.variableOf(node);
    const { low, high } = diagrams.edgesOf(node).find(({ child }) => child !== EMPTY) ?? { low: 0, high: 0 };
    if (diagrams.implies(known, diagrams.range(variable, low, high))) sure.set(variable, low);
  }
  return diagrams.restricter((variable) => sure.get(variable));
}
