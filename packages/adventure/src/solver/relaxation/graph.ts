// An and-or graph. An "or" node is reached with any one of its inputs, and an "and" node with all of them.

import { entryOf } from "../../collections.js";
import type { Budget } from "../budget.js";

export const TRUE = 0;
export const FALSE = 1;

export const NO_NODE = -1;

const NODE_COST = 30;

/** More inputs than any node has. */
const NEVER = 2 ** 30;

/** The graph in flat arrays. A node's outputs lie in `outputs`, from its own entry in `first` to the next node's. */
interface Packed {
  readonly first: Int32Array;
  readonly outputs: Int32Array;
  readonly needs: Int32Array;
  readonly weights: Float64Array;
  readonly isAnd: Uint8Array;
}

export class AndOrGraph {
  readonly inputs: number[][] = [[], []];
  readonly isAnd: boolean[] = [false, false];
  /** Pays for new nodes until the graph is built. A node that is added later must not be left half connected. */
  budget: Budget | undefined;
  private readonly weights: number[] = [0, 0];
  private readonly shared = new Map<string, number>();
  private packed: Packed | undefined;

  constructor(budget: Budget) {
    this.budget = budget;
  }

  /** An "or" node whose inputs are still to be connected. */
  open(): number {
    return this.add([], false, 0);
  }

  /** An "and" node that costs something to pass. */
  weighted(inputs: readonly number[], weight: number): number {
    return this.add([...new Set(inputs)], true, weight);
  }

  all(inputs: readonly number[]): number {
    return inputs.includes(FALSE) ? FALSE : this.joined(inputs, TRUE);
  }

  any(inputs: readonly number[]): number {
    return inputs.includes(TRUE) ? TRUE : this.joined(inputs, FALSE);
  }

  connect(input: number, node: number): void {
    if (input === FALSE) return;
    this.inputs[node]?.push(input);
    this.packed = undefined;
  }

  pack(): Packed {
    if (this.packed) return this.packed;
    const { inputs, isAnd, weights } = this;
    const outputs = inputs.map((): number[] => []);
    for (const [node, own] of inputs.entries()) for (const input of own) outputs[input]?.push(node);
    const first = new Int32Array(inputs.length + 1);
    for (const [node, { length }] of outputs.entries()) first[node + 1] = (first[node] ?? 0) + length;
    this.packed = {
      first,
      outputs: Int32Array.from(outputs.flat()),
      needs: Int32Array.from(inputs, (own, node) => (isAnd[node] ? own.length : 1)),
      weights: Float64Array.from(weights),
      isAnd: Uint8Array.from(isAnd, Number),
    };
    return this.packed;
  }

  /** An "and" node if its neutral input is `TRUE`, and otherwise an "or" node. */
  private joined(inputs: readonly number[], neutral: number): number {
    const telling = inputs.filter((input) => input !== neutral);
    if (telling.length <= 1) return telling[0] ?? neutral;
    const make = (): number => this.add([...new Set(telling)], neutral === TRUE, 0);
    return entryOf(this.shared, `${neutral} ${telling}`, make);
  }

  private add(inputs: number[], isAnd: boolean, weight: number): number {
    this.budget?.spend(NODE_COST + inputs.length);
    this.packed = undefined;
    this.isAnd.push(isAnd);
    this.weights.push(weight);
    return this.inputs.push(inputs) - 1;
  }
}

/** Costs below this have a bucket each. Sums grow fast, so dearer ones share. A heap took half of a sweep's time. */
const EXACT_COSTS = 128;

const bucketOf = (cost: number): number =>
  cost < EXACT_COSTS ? cost : Math.floor(EXACT_COSTS + 16 * Math.log2(Math.min(cost, 2 ** 200) / EXACT_COSTS));

/** One pass over a graph, the cheapest nodes first. A node costs its weight and the sum of its inputs (Bonet and Geffner's h-add). */
export class Sweep {
  readonly costs: Float64Array;
  /** For an "or" node, the input that reached it. */
  readonly causes: Int32Array;
  /** From 1, in the order in which the nodes were reached. */
  readonly ranks: Int32Array;
  /** How many edges have been followed. */
  edges = 0;
  private reached = 0;
  private readonly graph: Packed;
  private readonly waiting: Int32Array;
  /** The nodes that are reached and still to be followed. A step waits in the bucket for its cost. */
  private queue: number[] = [];
  private readonly buckets: number[][] = [this.queue];

  constructor(graph: AndOrGraph) {
    this.graph = graph.pack();
    const { length } = this.graph.weights;
    this.costs = this.graph.weights.slice();
    this.waiting = this.graph.needs.slice();
    this.causes = new Int32Array(length);
    this.ranks = new Int32Array(length);
    this.offer(TRUE, NO_NODE);
  }

  isReached(node: number): boolean {
    return (this.ranks[node] ?? 0) > 0;
  }

  block(node: number): void {
    if (this.waiting[node] !== 0) this.waiting[node] = NEVER;
  }

  /** Reaches an "or" node by no edge of the graph. Returns whether that was the first way to it. */
  offer(node: number, cause: number, cost = 0): boolean {
    if (this.waiting[node] !== 1) return false;
    this.waiting[node] = 0;
    this.causes[node] = cause;
    this.costs[node] = cost;
    this.queue.push(node);
    return true;
  }

  /** Calls `visit` with each watched node as it is reached. */
  run(isWatched: Uint8Array, visit: (node: number) => void): void {
    const { buckets, ranks } = this;
    for (let level = 0; level < buckets.length; level++) {
      this.queue = buckets[level] ?? [];
      for (const node of this.queue) {
        ranks[node] = ++this.reached;
        if (isWatched[node]) visit(node);
        this.follow(node, level);
      }
    }
  }

  private follow(node: number, level: number): void {
    const { costs, causes, ranks, waiting, buckets } = this;
    const { first, outputs, weights, isAnd } = this.graph;
    const cost = costs[node] ?? 0;
    const end = first[node + 1] ?? 0;
    this.edges += end - (first[node] ?? 0);
    for (let edge = first[node] ?? 0; edge < end; edge++) {
      const output = outputs[edge] ?? 0;
      const left = waiting[output] ?? 0;
      const old = costs[output] ?? 0;
      // Of the inputs that reach an "or" node at once, the cheapest is its cause.
      if (left === 0 && (cost >= old || ranks[output] !== 0)) continue;
      costs[output] = isAnd[output] ? old + cost : cost;
      causes[output] = node;
      if (left > 0) waiting[output] = left - 1;
      if (left !== 1) continue;
      const bucket = weights[output] === 0 ? level : Math.max(level, bucketOf(old + cost));
      buckets[bucket] ??= [];
      buckets[bucket].push(output);
    }
  }
}
