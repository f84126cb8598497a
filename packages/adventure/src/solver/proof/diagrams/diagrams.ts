// Operations on sets that are held as decision diagrams.
import { Cache, MISSING } from "./cache.js";
import { ALL, type Diagram, EDGE_CELLS, type Edge, EMPTY, HEADER, isTerminal, LEAST, MOST, Store } from "./store.js";

const AND = 0;
const OR = 1;
const MINUS = 2;
/** Restrictions share the cache. Theirs is this number plus the variable. */
const RESTRICT = 3;

/** What an operation gives when it need not look inside its operands. */
function shortcut(operation: number, a: Diagram, b: Diagram): Diagram {
  if (operation === MINUS) {
    if (a === EMPTY || b === ALL || a === b) return EMPTY;
    return b === EMPTY ? a : MISSING;
  }
  const neutral = operation === AND ? ALL : EMPTY;
  if (a === b || b === neutral) return a;
  if (a === neutral) return b;
  if (isTerminal(a)) return a;
  return isTerminal(b) ? b : MISSING;
}

export class Diagrams extends Store {
  private readonly cache = new Cache();

  /** The assignments in which a variable lies from `low` to `high`. */
  range(variable: number, low: number, high: number): Diagram {
    if (low > high) return EMPTY;
    const start = this.begin();
    if (low > LEAST) this.addEdge(start, LEAST, EMPTY);
    this.addEdge(start, low, ALL);
    if (high < MOST) this.addEdge(start, high + 1, EMPTY);
    return this.finish(start, variable);
  }

  and(a: Diagram, b: Diagram): Diagram {
    return this.apply(AND, a, b);
  }

  or(a: Diagram, b: Diagram): Diagram {
    return this.apply(OR, a, b);
  }

  minus(a: Diagram, b: Diagram): Diagram {
    return this.apply(MINUS, a, b);
  }

  /** `then` where the condition holds, and `otherwise` elsewhere. */
  either(condition: Diagram, then: Diagram, otherwise: Diagram): Diagram {
    return this.or(this.and(condition, then), this.minus(otherwise, condition));
  }

  implies(a: Diagram, b: Diagram): boolean {
    return this.minus(a, b) === EMPTY;
  }

  all(sets: readonly Diagram[]): Diagram {
    return sets.length === 0 ? ALL : this.applyToAll(AND, sets, 0, sets.length);
  }

  any(sets: readonly Diagram[]): Diagram {
    if (sets.includes(ALL)) return ALL;
    return sets.length === 0 ? EMPTY : this.applyToAll(OR, sets, 0, sets.length);
  }

  /** What is left of a set once a variable is known to have a value. */
  restrict(set: Diagram, variable: number, value: number): Diagram {
    const top = this.variableOf(set);
    if (top >= variable) return top === variable ? this.childOf(set, value) : set;
    const known = this.cache.get(set, value, RESTRICT + variable);
    if (known !== MISSING) return known;
    const start = this.begin();
    for (let at = set + HEADER; at < this.endOf(set); at += EDGE_CELLS)
      this.addEdge(start, this.cell(at), this.restrict(this.cell(at + 1), variable, value));
    return this.cache.set(set, value, RESTRICT + variable, this.finish(start, top));
  }

  /** The set with an amount added to one variable. */
  shift(set: Diagram, variable: number, amount: number): Diagram {
    if (this.variableOf(set) > variable) return set;
    const moved = (edge: Edge): Edge => ({ ...edge, low: edge.low + amount });
    return this.rewriter((top, edges) => this.fromEdges(top, top === variable ? edges.map(moved) : edges))(set);
  }

  contains(set: Diagram, read: (variable: number) => number): boolean {
    let node = set;
    while (!isTerminal(node)) node = this.childOf(node, read(this.variableOf(node)));
    return node === ALL;
  }

  /** The value that the top variable has all through a set, if there is just one. */
  onlyTopValue(set: Diagram, variable: number): number | undefined {
    // One value takes three edges: below it, at it, and above it.
    if (this.variableOf(set) !== variable || this.cell(set + 1) > 3) return undefined;
    const [edge, ...others] = this.edgesOf(set).filter(({ child }) => child !== EMPTY);
    return edge && edge.low === edge.high && others.length === 0 ? edge.low : undefined;
  }

  /** Every node of a set, but for `EMPTY` and `ALL`. */
  nodesOf(set: Diagram): Set<Diagram> {
    const nodes = new Set(isTerminal(set) ? [] : [set]);
    for (const node of nodes)
      for (let at = node + HEADER + 1; at < this.endOf(node); at += EDGE_CELLS)
        if (!isTerminal(this.cell(at))) nodes.add(this.cell(at));
    this.budget.spend(4 * nodes.size);
    return nodes;
  }

  /** The variables that a set depends on. */
  support(set: Diagram): Set<number> {
    const variables = new Set<number>();
    for (const node of this.nodesOf(set)) variables.add(this.variableOf(node));
    return variables;
  }

  /** The values at which these sets cut a variable's range, in order. Each is the lowest of its part, and the first is `LEAST`. */
  cuts(sets: readonly Diagram[], variable: number): number[] {
    const cuts = new Set([LEAST]);
    for (const set of sets)
      for (const node of this.nodesOf(set))
        if (this.variableOf(node) === variable) for (const { low } of this.edgesOf(node)) cuts.add(low);
    return [...cuts].sort((a, b) => a - b);
  }

  /** Makes a function that rebuilds sets from the bottom up. The sets may be from another store. */
  rewriter(rebuild: (variable: number, edges: Edge[]) => Diagram, source: Store = this): (set: Diagram) => Diagram {
    const known = new Map<Diagram, Diagram>();
    const rewrite = (set: Diagram): Diagram => {
      if (isTerminal(set)) return set;
      let result = known.get(set);
      if (result === undefined) {
        const edges = source.edgesOf(set).map(({ low, high, child }) => ({ low, high, child: rewrite(child) }));
        this.budget.spend(4 * edges.length);
        result = rebuild(source.variableOf(set), edges);
        known.set(set, result);
      }
      return result;
    };
    return rewrite;
  }

  /** Makes a function that gives the assignments which are in a set for some values of the chosen variables. */
  forgetter(isChosen: (variable: number) => boolean): (set: Diagram) => Diagram {
    return this.rewriter((variable, edges) =>
      isChosen(variable) ? this.any(edges.map(({ child }) => child)) : this.fromEdges(variable, edges),
    );
  }

  /** Makes a function that restricts each variable for which a value is known. */
  restricter(knownValue: (variable: number) => number | undefined): (set: Diagram) => Diagram {
    return this.rewriter((variable, edges) => {
      const value = knownValue(variable);
      if (value === undefined) return this.fromEdges(variable, edges);
      return edges.find(({ high }) => high >= value)?.child ?? EMPTY;
    });
  }

  /** Halving keeps the sets in between small. */
  private applyToAll(operation: number, sets: readonly Diagram[], from: number, to: number): Diagram {
    if (to - from === 1) return sets[from] ?? EMPTY;
    const middle = (from + to) >> 1;
    const first = this.applyToAll(operation, sets, from, middle);
    return this.apply(operation, first, this.applyToAll(operation, sets, middle, to));
  }

  private apply(operation: number, a: Diagram, b: Diagram): Diagram {
    const quick = shortcut(operation, a, b);
    if (quick !== MISSING) return quick;
    if (a > b && operation !== MINUS) return this.apply(operation, b, a);
    const known = this.cache.get(a, b, operation);
    if (known !== MISSING) return known;

    // The edges of both are gone through side by side. A node that skips the variable is like one with a single edge.
    const variable = Math.min(this.variableOf(a), this.variableOf(b));
    let nextA = a + HEADER;
    let nextB = b + HEADER;
    const endA = this.variableOf(a) === variable ? this.endOf(a) : nextA;
    const endB = this.variableOf(b) === variable ? this.endOf(b) : nextB;
    let childA = a;
    let childB = b;
    const start = this.begin();
    while (nextA < endA || nextB < endB) {
      const lowA = nextA < endA ? this.cell(nextA) : MOST;
      const lowB = nextB < endB ? this.cell(nextB) : MOST;
      if (lowA <= lowB) {
        childA = this.cell(nextA + 1);
        nextA += EDGE_CELLS;
      }
      if (lowB <= lowA) {
        childB = this.cell(nextB + 1);
        nextB += EDGE_CELLS;
      }
      this.addEdge(start, Math.min(lowA, lowB), this.apply(operation, childA, childB));
    }
    this.budget.spend((endA - a + endB - b) >> 1);
    return this.cache.set(a, b, operation, this.finish(start, variable));
  }
}
