// Transitions between assignments, joined into relations that can be followed one variable at a time.
import type { Diagrams } from "./diagrams.js";
import { ALL, type Diagram, EMPTY, MOST } from "./store.js";

export interface Change {
  readonly variable: number;
  readonly type: "set" | "add";
  readonly value: number;
}

export interface Transition {
  readonly guard: Diagram;
  /** In the order of their variables. */
  readonly changes: readonly Change[];
}

export const changed = ({ type, value }: Change, old: number): number => (type === "set" ? value : old + value);

/** Two changes to one variable, as one. */
export const combined = (first: Change | undefined, second: Change): Change =>
  first && second.type === "add" ? { ...first, value: first.value + second.value } : second;

/** A list of changes. Equal lists are one object. */
interface Changes {
  readonly id: number;
  readonly first: Change | undefined;
  readonly rest: Changes | undefined;
}

const NO_CHANGES: Changes = { id: 0, first: undefined, rest: undefined };

/** One way on from a value of a relation's top variable: its other value, and the relation for the variables below. */
export interface Step {
  readonly value: number;
  readonly rest: Relation;
}

export type Heading = "forward" | "backward";

/** Some transitions, or what is left of them below a variable. */
export interface Relation {
  readonly id: number;
  /** The first variable that it reads or changes. */
  readonly variable: number;
  readonly guards: ReadonlyMap<Changes, Diagram>;
  /** For each value, once they have been asked for. */
  steps?: Record<Heading, Step[][]>;
}

/** Changes nothing, and allows everything. */
export const IDENTITY: Relation = { id: 0, variable: MOST, guards: new Map([[NO_CHANGES, ALL]]) };

export class Relations {
  /** For each variable, the transitions that touch none above it. */
  readonly byTop: readonly (Relation | undefined)[];
  private readonly lists = new Map<string, Changes>();
  private readonly known = new Map<string, Relation>([[`0:${ALL}`, IDENTITY]]);

  /** Each variable has the values from 0 up to its size. */
  constructor(
    private readonly diagrams: Diagrams,
    private readonly sizes: readonly number[],
    transitions: readonly Transition[],
  ) {
    const groups = sizes.map(() => new Map<Changes, Diagram>());
    for (const { guard, changes } of transitions) {
      const list = changes.reduceRight((rest, first) => this.list(first, rest), NO_CHANGES);
      const group = groups[this.topOf(list, guard)];
      if (group && list !== NO_CHANGES) this.include(group, list, guard);
    }
    // Guards that were joined may have ceased to ask about their top variable. They then belong further down.
    for (const group of groups) {
      for (const [list, guard] of group) {
        const lower = groups[this.topOf(list, guard)];
        if (!lower || lower === group) continue;
        group.delete(list);
        this.include(lower, list, guard);
      }
    }
    this.byTop = groups.map((group) => (group.size > 0 ? this.relation(group) : undefined));
  }

  stepsOf(relation: Relation, heading: Heading): readonly (readonly Step[])[] {
    relation.steps ??= this.unfold(relation);
    return relation.steps[heading];
  }

  private topOf({ first }: Changes, guard: Diagram): number {
    return Math.min(first?.variable ?? MOST, this.diagrams.variableOf(guard));
  }

  private list(first: Change, rest: Changes): Changes {
    const key = `${first.variable} ${first.type} ${first.value} ${rest.id}`;
    const list = this.lists.get(key) ?? { id: this.lists.size + 1, first, rest };
    this.lists.set(key, list);
    return list;
  }

  private include(guards: Map<Changes, Diagram>, changes: Changes, guard: Diagram): void {
    guards.set(changes, this.diagrams.or(guards.get(changes) ?? EMPTY, guard));
  }

  private relation(guards: ReadonlyMap<Changes, Diagram>): Relation {
    const parts = [...guards].sort(([a], [b]) => a.id - b.id);
    const key = parts.map(([{ id }, guard]) => `${id}:${guard}`).join();
    const variable = parts.reduce((top, [changes, guard]) => Math.min(top, this.topOf(changes, guard)), MOST);
    const relation = this.known.get(key) ?? { id: this.known.size, variable, guards };
    this.known.set(key, relation);
    this.diagrams.budget.spend(100 + 20 * parts.length);
    return relation;
  }

  private unfold({ variable, guards }: Relation): Record<Heading, Step[][]> {
    const size = this.sizes[variable] ?? 0;
    this.diagrams.budget.spend(size * (10 + guards.size));
    const forward = Array.from({ length: size }, (): Step[] => []);
    const backward = Array.from({ length: size }, (): Step[] => []);
    for (let from = 0; from < size; from++) {
      const byTarget = new Map<number, Map<Changes, Diagram>>();
      for (const [changes, guard] of guards) {
        const below = this.diagrams.restrict(guard, variable, from);
        if (below === EMPTY) continue;
        const change = changes.first?.variable === variable ? changes.first : undefined;
        const to = change ? changed(change, from) : from;
        const group = byTarget.get(to) ?? new Map();
        byTarget.set(to, group);
        this.include(group, (change && changes.rest) ?? changes, below);
      }
      for (const [to, group] of byTarget) {
        if (to < 0 || to >= size) continue;
        const rest = this.relation(group);
        forward[from]?.push({ value: to, rest });
        backward[to]?.push({ value: from, rest });
      }
    }
    return { forward, backward };
  }
}
