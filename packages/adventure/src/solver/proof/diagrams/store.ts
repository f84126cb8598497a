// The nodes of decision diagrams. No npm library for these is both kept up and fit for browsers.
//
// A diagram is a set of assignments to variables, which are numbered from the top. A node asks about one variable. Its edges
// cut the whole numbers into ranges, and each leads to a node further down. Equal nodes are stored once, so equal sets are equal numbers.
import type { Budget } from "../../budget.js";

/** The index of a node. */
export type Diagram = number;

export const EMPTY: Diagram = 0;
export const ALL: Diagram = 1;

/** Whether a node is `EMPTY` or `ALL`, which ask about no variable. */
export const isTerminal = (node: Diagram): boolean => node <= ALL;

/** These stand for minus and plus infinity. */
export const LEAST = -(2 ** 30);
export const MOST = 2 ** 30 - 1;

export interface Edge {
  readonly low: number;
  readonly high: number;
  readonly child: Diagram;
}

/** A node's cells are its variable, its number of edges, and then the lowest value and the child of each edge. */
export const HEADER = 2;
export const EDGE_CELLS = 2;

export class Store {
  /** `EMPTY` and `ALL` lie below every variable. */
  protected cells = new Int32Array(2 ** 8).fill(MOST, 0, 2);
  private used = 2;
  /** A hash table of all the nodes. */
  private table = new Int32Array(2 ** 7);
  private count = 0;
  /** The edges of the nodes that are being made. An inner node is finished before its parent goes on. */
  private readonly draft: number[] = [];
  private drafted = 0;

  constructor(readonly budget: Budget) {}

  protected cell(index: number): number {
    return this.cells[index] ?? 0;
  }

  variableOf(node: Diagram): number {
    return this.cell(node);
  }

  edgesOf(node: Diagram): Edge[] {
    const edges: Edge[] = [];
    const end = this.endOf(node);
    for (let at = node + HEADER; at < end; at += EDGE_CELLS) {
      const high = at + EDGE_CELLS < end ? this.cell(at + EDGE_CELLS) - 1 : MOST;
      edges.push({ low: this.cell(at), high, child: this.cell(at + 1) });
    }
    return edges;
  }

  childOf(node: Diagram, value: number): Diagram {
    let first = 0;
    let last = this.cell(node + 1) - 1;
    while (first < last) {
      const middle = (first + last + 1) >> 1;
      if (this.cell(node + HEADER + EDGE_CELLS * middle) <= value) first = middle;
      else last = middle - 1;
    }
    return this.cell(node + HEADER + EDGE_CELLS * first + 1);
  }

  /** The child for each value from 0 up to `size`. */
  childrenOf(node: Diagram, size: number): Diagram[] {
    const children: Diagram[] = [];
    const end = this.endOf(node);
    for (let at = node + HEADER; at < end; at += EDGE_CELLS) {
      const next = at + EDGE_CELLS < end ? this.cell(at + EDGE_CELLS) : size;
      while (children.length < next) children.push(this.cell(at + 1));
    }
    return children;
  }

  /** The node with a child for each value from 0 on, and none for any other value. */
  fromChildren(variable: number, children: readonly Diagram[]): Diagram {
    const start = this.begin();
    this.addEdge(start, LEAST, EMPTY);
    for (let value = 0; value < children.length; value++) this.addEdge(start, value, children[value] ?? EMPTY);
    this.addEdge(start, children.length, EMPTY);
    return this.finish(start, variable);
  }

  /** Each edge runs up to the next one. The first takes in all the lower values. */
  fromEdges(variable: number, edges: readonly Omit<Edge, "high">[]): Diagram {
    const start = this.begin();
    for (const { low, child } of edges) this.addEdge(start, low, child);
    return this.finish(start, variable);
  }

  protected endOf(node: Diagram): number {
    return node + HEADER + EDGE_CELLS * this.cell(node + 1);
  }

  protected begin(): number {
    return this.drafted;
  }

  protected addEdge(start: number, low: number, child: Diagram): void {
    const isFirst = this.drafted === start;
    if (!isFirst && this.draft[this.drafted - 1] === child) return;
    this.draft[this.drafted++] = isFirst ? LEAST : low;
    this.draft[this.drafted++] = child;
  }

  /** The node with the edges drafted since `start`. One with a single edge asks nothing, and is left out. */
  protected finish(start: number, variable: number): Diagram {
    const { draft } = this;
    const length = this.drafted - start;
    this.drafted = start;
    this.budget.spend(length);
    if (length === EDGE_CELLS) return draft[start + 1] ?? EMPTY;

    // It is written after the last node, and kept there only if it is new.
    const node = this.used;
    if (node + HEADER + length > this.cells.length) this.growCells(node + HEADER + length);
    const { cells } = this;
    cells[node] = variable;
    cells[node + 1] = length / EDGE_CELLS;
    for (let i = 0; i < length; i++) cells[node + HEADER + i] = draft[start + i] ?? 0;
    const slot = this.slotFor(node);
    const known = this.table[slot];
    if (known) return known;
    this.table[slot] = node;
    this.used += HEADER + length;
    if (++this.count * 2 > this.table.length) this.growTable();
    return node;
  }

  /** The slot of the table that holds a node's equal, or else the free one where it belongs. */
  private slotFor(node: Diagram): number {
    const { cells, table } = this;
    const length = this.endOf(node) - node;
    let hash = 0;
    for (let i = 0; i < length; i++) hash = Math.imul(hash ^ this.cell(node + i), 0x9e3779b1) + (hash >>> 13);
    for (let slot = (hash ^ (hash >>> 15)) & (table.length - 1); ; slot = (slot + 1) & (table.length - 1)) {
      const other = table[slot];
      if (!other) return slot;
      let same = 0;
      while (same < length && cells[other + same] === cells[node + same]) same++;
      if (same === length) return slot;
    }
  }

  private growCells(needed: number): void {
    if (needed > this.budget.mostCells) this.budget.giveUp();
    const cells = new Int32Array(Math.min(needed * 2, this.budget.mostCells));
    cells.set(this.cells);
    this.cells = cells;
  }

  private growTable(): void {
    this.table = new Int32Array(this.table.length * 2);
    for (let node = 2; node < this.used; node = this.endOf(node)) this.table[this.slotFor(node)] = node;
  }
}
