// Single members of a proof's sets. A member is a list with the index of a value for each level.
import { entryOf } from "../../collections.js";
import { ALL, type Diagram, EMPTY, isTerminal } from "./diagrams/store.js";
import type { Layout } from "./layout.js";

/** The member of a set that differs least from a position of the model, and by how much. */
export function nearestIn(
  layout: Layout,
  set: Diagram,
  near = layout.model.start,
): { member: number[]; distance: number } {
  const { diagrams, model, order, values } = layout;
  const best = new Map<Diagram, { cost: number; index: number; child: Diagram }>();
  const costOf = (node: Diagram): number => {
    if (isTerminal(node)) return node === ALL ? 0 : Infinity;
    const known = best.get(node);
    if (known) return known.cost;
    const level = diagrams.variableOf(node);
    const variable = order[level] ?? -1;
    const own = values[level] ?? [];
    diagrams.budget.spend(4 * own.length);
    const options = diagrams.childrenOf(node, own.length).map((child, index) => {
      const distance = Math.abs((own[index] ?? 0) - (near[variable] ?? 0));
      return { index, child, cost: costOf(child) + (model.values.has(variable) ? Math.sign(distance) : distance) };
    });
    const cheapest = options.reduce((least, option) => (option.cost < least.cost ? option : least));
    best.set(node, cheapest);
    return cheapest.cost;
  };
  const distance = costOf(set);
  const member: number[] = [];
  for (let step = best.get(set); step; step = best.get(step.child)) member.push(step.index);
  return { member, distance };
}

/** Enough of a member's levels to tell it from every position of another set. */
export function essentialLevels({ diagrams }: Layout, member: readonly number[], others: Diagram): number[] {
  const childFor = (node: Diagram): Diagram => diagrams.childOf(node, member[diagrams.variableOf(node)] ?? 0);
  const known = new Map<Diagram, boolean>();
  const holdsRest = (node: Diagram): boolean =>
    isTerminal(node) ? node === ALL : entryOf(known, node, () => holdsRest(childFor(node)));

  const needed: number[] = [];
  let nodes = [others].filter((node) => node !== EMPTY);
  for (const level of member.keys()) {
    const children = nodes.flatMap((node) => diagrams.edgesOf(node).map(({ child }) => child));
    diagrams.budget.spend(4 * children.length);
    const isNeeded = children.some(holdsRest);
    if (isNeeded) needed.push(level);
    nodes = [...new Set(isNeeded ? nodes.map(childFor) : children)].filter((node) => node !== EMPTY);
  }
  return needed;
}
