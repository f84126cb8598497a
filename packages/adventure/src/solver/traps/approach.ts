// From a proof's set of stuck positions to a real way into it.
import { entryOf } from "../story/cache.js";
import type { Budget } from "./budget.js";
import { ALL, type Diagram, EMPTY } from "./diagrams/store.js";
import type { Layout } from "./layout.js";
import type { Position } from "./planning/position.js";
import { type Goal, type Literal, Relaxation } from "./planning/relaxation.js";
import { search } from "./planning/search.js";
import { type Proof, rulesOut } from "./proof.js";
import { isAtStake } from "./stuck.js";
import type { Study } from "./study.js";
import { isNote } from "./task.js";

/** For each level, the value in the member of a set that differs least from the start. */
function nearestIn(layout: Layout, set: Diagram): number[] {
  const { diagrams, model, order, values } = layout;
  const best = new Map<Diagram, { cost: number; value: number; child: Diagram }>();
  const costOf = (node: Diagram): number => {
    if (node <= ALL) return node === ALL ? 0 : Infinity;
    const known = best.get(node);
    if (known) return known.cost;
    const level = diagrams.variableOf(node);
    const variable = order[level] ?? -1;
    const own = values[level] ?? [];
    diagrams.budget.spend(4 * own.length);
    const options = diagrams.childrenOf(node, own.length).map((child, index) => {
      const value = own[index] ?? 0;
      const distance = Math.abs(value - (model.start[variable] ?? 0));
      return { value, child, cost: costOf(child) + (model.values.has(variable) ? Math.sign(distance) : distance) };
    });
    const cheapest = options.reduce((least, option) => (option.cost < least.cost ? option : least));
    best.set(node, cheapest);
    return cheapest.cost;
  };
  costOf(set);
  const member: number[] = [];
  for (let step = best.get(set); step; step = best.get(step.child)) member.push(step.value);
  return member;
}

/** By level, enough of a member's values to tell it from every position of another set. */
function essentialValues(
  { diagrams, values }: Layout,
  member: readonly number[],
  others: Diagram,
): Map<number, number> {
  const childFor = (node: Diagram, level: number): Diagram =>
    diagrams.childOf(node, values[level]?.indexOf(member[level] ?? 0) ?? -1);
  const known = new Map<Diagram, boolean>();
  const holdsRest = (node: Diagram): boolean =>
    node <= ALL ? node === ALL : entryOf(known, node, () => holdsRest(childFor(node, diagrams.variableOf(node))));

  const needed = new Map<number, number>();
  let nodes = [others].filter((node) => node !== EMPTY);
  for (const [level, value] of member.entries()) {
    const children = nodes.flatMap((node) => diagrams.edgesOf(node).map(({ child }) => child));
    diagrams.budget.spend(4 * children.length);
    if (children.some(holdsRest)) needed.set(level, value);
    const next = new Set(needed.has(level) ? nodes.map((node) => childFor(node, level)) : children);
    nodes = [...next].filter((node) => node !== EMPTY);
  }
  return needed;
}

/** The real values that each of a member's values stands for. */
function goalFor({ model, order, diagrams }: Layout, member: ReadonlyMap<number, number>): Goal {
  return [...member]
    .filter(([level]) => level < order.length && !isNote(model, order[level] ?? 0))
    .map(([level, wanted]) => {
      const variable = order[level] ?? 0;
      const { min = 0, max = 0 } = model.variables[variable] ?? {};
      if (!model.values.has(variable)) return [{ variable, low: wanted, high: wanted }];
      const aliases = model.aliases.filter((alias) => alias.variable === variable);
      const literals: Literal[] = [];
      diagrams.budget.spend((max - min) * (1 + aliases.length));
      for (let value = min; value <= max; value++) {
        if (aliases.reduce((old, { standIn }) => standIn(old), value) !== wanted) continue;
        const low = literals.at(-1)?.high === value - 1 ? (literals.pop()?.low ?? value) : value;
        literals.push({ variable, low, high: value });
      }
      return literals;
    });
}

/** Copies are alike, so what is wanted of one will do of any. */
function ofAnyCopy({ task }: Study, literal: Literal): Literal[] {
  const meaning = task.variables[literal.variable]?.meaning;
  const copies = meaning?.type === "place" ? task.encoding.copies.get(meaning.thing) : undefined;
  return copies?.map(({ id }) => ({ ...literal, variable: id })) ?? [literal];
}

/** Plans a way to a position that a proof shows to be stuck. */
export function reachStuck(study: Study, start: Position, proof: Proof, budget: Budget): Position | undefined {
  const { layout, reachable, stuck } = proof;
  const nearest = nearestIn(layout, stuck);
  const essential = essentialValues(layout, nearest, layout.diagrams.minus(reachable, stuck));
  const goal = goalFor(layout, essential).map((part) => part.flatMap((literal) => ofAnyCopy(study, literal)));
  const relaxation = new Relaxation(study.task, budget, goal);
  const isMet = ({ state, values }: Position): boolean => {
    budget.spend(4 * values.length);
    return isAtStake(state) && rulesOut(proof, values);
  };
  return search(study, start, { relaxation, isMet }, budget);
}
