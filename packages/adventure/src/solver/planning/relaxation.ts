// The relaxed game, in which a variable keeps every value that it has ever had (Hoffmann and Nebel's FF).
// A win there is quick to find, and its length is a good guess at a real one's. Where it has none, the real game has none.

import { addTo, entryOf } from "../../collections.js";
import { HERE } from "../../story/places.js";
import type { Budget } from "../budget.js";
import { ALL, type Diagram, EMPTY, LEAST, MOST } from "../proof/diagrams/store.js";
import { thresholdOf, thresholdsAcross } from "../proof/sorted.js";
import { isPlace, lastRoomOf, type Move, ROOM, type Task, WON } from "../proof/task.js";
import type { Trace } from "../proof/tracing/trace.js";
import { AndOrGraph } from "./graph.js";

/** That a variable lies in a range. */
export interface Literal {
  readonly variable: number;
  readonly low: number;
  readonly high: number;
}

type Rooms = Pick<Literal, "low" | "high">;

export function isMet({ variable, low, high }: Literal, values: Int32Array): boolean {
  const value = values[variable] ?? 0;
  return low <= value && value <= high;
}

/** A goal other than winning: one literal or guard from each list. */
export type Goal = readonly (readonly (Literal | Diagram)[])[];

/** A move in a relaxed plan. One that puts a thing down may have to be made in certain rooms. */
export interface PlanStep {
  readonly move: Move;
  readonly rooms?: Literal;
}

export interface RelaxedPlan {
  readonly length: number;
  readonly steps: readonly PlanStep[];
  /** The parts of the goal that are met already, and that the plan counts on. */
  readonly kept: readonly Literal[];
}

/** A counter is followed exactly this near to its start. Further off, only thresholds count. */
const EXACT_COUNTS = 30;

/** A guard that holds in a run of rooms up to this long is looked at for each of them. */
const MOST_NAMED_ROOMS = 6;

/** What it costs to add a node to the graph. */
const GRAPH_NODE_COST = 15;

export class Relaxation {
  readonly graph = new AndOrGraph();
  readonly goal: number;
  readonly literals = new Map<number, Literal>();
  readonly steps = new Map<number, PlanStep>();
  readonly task: Task;
  private readonly budget: Budget;
  private readonly wanted: readonly Literal[];
  /** The things that start in a dark room. Only for those is it worth the larger graph to ask which room they are at hand in. */
  private readonly hidden: ReadonlySet<number>;
  private readonly always = this.graph.or();
  private readonly guards = new Map<string, number>();
  /** By variable: the nodes of its literals by their ranges, those of the wide ones alone, and those of its values. */
  private readonly literalNodes = new Map<number, Map<string, number>>();
  private readonly wideLiterals = new Map<number, number[]>();
  private readonly valueNodes = new Map<number, Map<number, number>>();
  /** For each counter, the values that stand for all those up to the next. */
  private readonly counts = new Map<number, number[]>();

  constructor(task: Trace, budget: Budget, goal?: Goal) {
    const { graph } = this;
    this.task = task;
    this.budget = budget;
    this.wanted = goal?.flat().filter((need) => typeof need === "object") ?? [];
    const { rooms } = task.encoding.story.map;
    const startsInDark = (variable: number): boolean =>
      isPlace(task, variable) && Boolean(rooms[task.variables[variable]?.start ?? -1]?.dark);
    this.hidden = new Set([...task.variables.keys()].filter(startsInDark));
    // A value is joined to the literals that it meets as soon as it is made, so all of those come first.
    const moves = new Map(task.moves.map((move) => [move, this.step({ move })]));
    const wins = [...moves].filter(([{ next }]) => next === WON).map(([, node]) => node);
    const nodeOf = (need: Literal | Diagram): number =>
      typeof need === "object" ? this.literal(need) : this.guard(need);
    const parts = goal?.map((needs) => graph.or(needs.map(nodeOf)));
    this.goal = parts ? graph.and([this.always, ...parts]) : graph.or(wins);
    for (const move of moves.keys()) this.addDrops(move);
    this.addCounting(moves);
    for (const [{ changes }, node] of moves)
      for (const { variable, type, value } of changes) if (type === "set") this.addResult(node, variable, value);
  }

  /** `undefined` when the goal is out of reach. */
  plan(values: Int32Array, budget: Budget, goal = this.goal): RelaxedPlan | undefined {
    this.explore(values, budget, goal);
    if (!this.graph.isReached(goal)) return undefined;
    const nodes = this.graph.stepsTo(goal);
    budget.spend(10 * nodes.length);
    const kept = this.wanted.filter((literal) => literal.variable !== ROOM && isMet(literal, values));
    return { length: nodes.length, steps: nodes.flatMap((node) => this.steps.get(node) ?? []), kept };
  }

  /** Marks in the graph all that can be reached, or enough to reach `goal`. A `frozen` variable gets no new value, and a frozen thing is never at hand. */
  explore(values: Int32Array, budget: Budget, goal?: number, frozen = -1): void {
    const sources = [this.always];
    const lying: number[] = [];
    for (const variable of this.literalNodes.keys()) {
      const value = values[variable] ?? 0;
      sources.push(this.value(variable, value));
      if (!this.isInRoom(variable, value)) continue;
      const room = this.value(ROOM, value);
      this.graph.connect(room, this.value(variable, HERE));
      lying.push(room);
    }
    if (!this.literalNodes.has(ROOM)) sources.push(this.value(ROOM, values[ROOM] ?? 0));
    const work = this.graph.explore(sources, goal, this.valueNodes.get(frozen)?.values());
    for (const room of lying.reverse()) this.graph.disconnectLast(room);
    budget.spend(4 * sources.length + work / 4);
  }

  /** After `explore`, the moves that may ever be made, the nearest first. */
  possibleMoves(): Move[] {
    const { graph } = this;
    const possible = [...this.steps].filter(([node, { rooms }]) => !rooms && graph.isReached(node));
    return possible.sort(([a], [b]) => (graph.depth[a] ?? 0) - (graph.depth[b] ?? 0)).map(([, { move }]) => move);
  }

  /** The node for being in a room, if the graph has one. */
  arrivalIn(room: number): number | undefined {
    return this.valueNodes.get(ROOM)?.get(room);
  }

  private isInRoom(variable: number, value: number): boolean {
    return isPlace(this.task, variable) && value >= 0 && value <= lastRoomOf(this.task);
  }

  private step(step: PlanStep): number {
    const needs = [this.guard(step.move.guard), ...(step.rooms ? [this.literal(step.rooms)] : [])];
    const node = this.graph.and(needs, true);
    this.steps.set(node, step);
    this.budget.spend(2 * GRAPH_NODE_COST);
    return node;
  }

  private literal(literal: Literal): number {
    const { variable, low, high } = literal;
    const nodes = entryOf(this.literalNodes, variable, () => new Map());
    return entryOf(nodes, `${low} ${high}`, () => {
      const node = this.graph.or();
      this.literals.set(node, literal);
      if (low < high) addTo(this.wideLiterals, variable, node);
      return node;
    });
  }

  /** `rooms` is where the guard has already put the player. */
  private guard(set: Diagram, rooms?: Rooms): number {
    if (set === ALL) return this.always;
    return entryOf(this.guards, `${set} ${rooms?.low} ${rooms?.high}`, () => {
      const { diagrams } = this.task;
      const variable = diagrams.variableOf(set);
      const edges = set === EMPTY ? [] : diagrams.edgesOf(set).filter(({ child }) => child !== EMPTY);
      this.budget.spend(2 * GRAPH_NODE_COST * edges.length);
      const options = edges.map(({ low, high, child }) => {
        if (variable === ROOM && child !== ALL) return this.inRooms(low, high, child);
        const isHere = isPlace(this.task, variable) && low === HERE && high === HERE;
        const need = isHere && rooms ? this.atHand(variable, rooms) : this.literal({ variable, low, high });
        return child === ALL ? need : this.graph.and([need, this.guard(child, rooms)]);
      });
      return options.length === 1 ? (options[0] ?? this.always) : this.graph.or(options);
    });
  }

  /** That a thing is with the player in one of some rooms. What lies in a dark room must not do for a move that needs a lit one. */
  private atHand(variable: number, { low, high }: Rooms): number {
    if (low === high) return this.literal({ variable, low, high });
    const here = this.literal({ variable, low: HERE, high: HERE });
    return this.hidden.has(variable) ? this.graph.and([here, this.literal({ variable, low, high })]) : here;
  }

  private inRooms(low: number, high: number, rest: Diagram): number {
    const first = Math.max(low, 0);
    const last = Math.min(high, lastRoomOf(this.task));
    const count = last - first + 1;
    if (count > MOST_NAMED_ROOMS) {
      const rooms = this.hidden.size > 0 ? { low: first, high: last } : undefined;
      return this.graph.and([this.literal({ variable: ROOM, low, high }), this.guard(rest, rooms)]);
    }
    const inRoom = (room: number): number => {
      const rooms = { low: room, high: room };
      return this.graph.and([this.literal({ variable: ROOM, ...rooms }), this.guard(rest, rooms)]);
    };
    return count === 1
      ? inRoom(first)
      : this.graph.or(Array.from({ length: count }, (_, index) => inRoom(first + index)));
  }

  private value(variable: number, exact: number): number {
    const counts = this.counts.get(variable);
    const value = (counts && thresholdOf(counts, exact)) ?? exact;
    const nodes = entryOf(this.valueNodes, variable, () => new Map());
    return entryOf(nodes, value, () => {
      const node = this.graph.or();
      const point = this.literalNodes.get(variable)?.get(`${value} ${value}`);
      if (point !== undefined) this.graph.connect(node, point);
      for (const wide of this.wideLiterals.get(variable) ?? []) {
        const { low = MOST, high = LEAST } = this.literals.get(wide) ?? {};
        if (low <= value && value <= high) this.graph.connect(node, wide);
      }
      return node;
    });
  }

  private addResult(step: number, variable: number, value: number): void {
    this.budget.spend(GRAPH_NODE_COST + (this.wideLiterals.get(variable)?.length ?? 0));
    this.graph.connect(step, this.value(variable, value));
    if (!this.isInRoom(variable, value)) return;
    this.graph.connect(this.graph.and([step, this.value(ROOM, value)]), this.value(variable, HERE));
  }

  /** A thing that is put down meets a literal about its place if the player is there. */
  private addDrops(move: Move): void {
    const lastRoom = lastRoomOf(this.task);
    for (const { variable, value } of move.changes) {
      if (value !== HERE || !isPlace(this.task, variable)) continue;
      for (const node of this.literalNodes.get(variable)?.values() ?? []) {
        const { low = MOST, high = LEAST } = this.literals.get(node) ?? {};
        if (high >= 0 && low <= lastRoom)
          this.graph.connect(this.step({ move, rooms: { variable: ROOM, low, high } }), node);
      }
    }
  }

  /** Adding to a counter takes one more step for each value that it passes. */
  private addCounting(moves: ReadonlyMap<Move, number>): void {
    const adders = new Map<number, Map<number, number[]>>();
    for (const [{ changes }, node] of moves) {
      for (const { variable, value } of changes.filter(({ type }) => type === "add")) {
        const byAmount = entryOf(adders, variable, () => new Map());
        addTo(byAmount, value, node);
      }
    }

    for (const [variable, byAmount] of adders) {
      const counts = this.countsOf(variable);
      this.counts.set(variable, counts);
      for (const [amount, nodes] of byAmount) {
        const added = this.graph.or(nodes);
        for (const [index, low] of counts.entries()) {
          const step = this.graph.and([this.value(variable, low), added], true);
          const high = (counts[index + 1] ?? MOST) - 1;
          for (const target of thresholdsAcross(counts, low + amount, high + amount))
            this.addResult(step, variable, target);
        }
      }
    }
  }

  private countsOf(variable: number): number[] {
    const { min = 0, max = 0, start = 0 } = this.task.variables[variable] ?? {};
    const counts = new Set([min]);
    for (let value = start - EXACT_COUNTS; value <= start + EXACT_COUNTS; value++) counts.add(value);
    for (const node of this.literalNodes.get(variable)?.values() ?? []) {
      const { low = min, high = max } = this.literals.get(node) ?? {};
      counts.add(low).add(high + 1);
    }
    return [...counts].filter((value) => value >= min && value <= max).sort((a, b) => a - b);
  }
}
