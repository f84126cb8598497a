// The nodes for plain facts: where the player is, where each thing is, and what each variable holds.

import { entryOf } from "../../collections.js";
import { CARRIED } from "../../story/places.js";
import type { Variable } from "../../story/variables.js";
import type { Encoding } from "../encoding.js";
import { Counters } from "./counters.js";
import { type AndOrGraph, FALSE } from "./graph.js";
import type { RoomSets, Rooms } from "./rooms.js";
import type { Firing, Step } from "./step.js";

const WEIGHTS: Readonly<Record<Step["kind"], number>> = { walk: 1, chore: 2, deed: 10, refusal: 10 };

/** Where a thing is moved to. */
export type Destination =
  | { readonly type: "place"; readonly place: number }
  /** To the player's room, which is one of these. */
  | { readonly type: "here"; readonly rooms: Rooms }
  | { readonly type: "swapped"; readonly with: string };

interface Whereabouts {
  /** By place. */
  readonly at: Map<number, number>;
  readonly away: Map<number, number>;
  /** For lying in the player's room, when that is one of several. */
  readonly near: Map<Rooms, number>;
  readonly moves: (Firing & { readonly to: Destination })[];
}

interface Ranges {
  readonly tests: { readonly low: number; readonly high: number; readonly node: number }[];
  readonly settings: { readonly value: number; readonly node: number }[];
}

export class Literals {
  readonly counters: Counters;
  readonly steps = new Map<number, Step>();
  /** By room, the node for having got there, and that for still being there once the turn is over. */
  readonly arrivals: readonly number[];
  readonly stays: readonly number[];
  readonly things = new Map<string, Whereabouts>();
  readonly variables = new Map<Variable, Ranges>();
  private readonly presences = new Map<Rooms | RoomSets, number>();

  constructor(
    readonly graph: AndOrGraph,
    readonly encoding: Encoding,
  ) {
    this.counters = new Counters(graph, encoding);
    this.arrivals = encoding.story.map.rooms.map(() => graph.open());
    this.stays = encoding.story.map.rooms.map(() => graph.open());
  }

  /** The room that a node says the player is in. */
  roomOf(node: number): number | undefined {
    const room = (node - (this.arrivals[0] ?? 0)) % this.arrivals.length;
    return this.arrivals[room] === node || this.stays[room] === node ? room : undefined;
  }

  addStep(step: Step): number {
    const node = this.graph.weighted([step.needs], WEIGHTS[step.kind]);
    this.steps.set(node, step);
    return node;
  }

  /** That the player is in one of some rooms. To keep the graph small, one node stands for all the sets of nearly every lit room. */
  presence(rooms: Rooms): number {
    const { family, isInverse } = rooms;
    const nodes = family.isMidTurn ? this.arrivals : this.stays;
    return entryOf(this.presences, isInverse ? family : rooms, () => {
      const wide = isInverse ? family.of([...this.encoding.story.darkness.keys()], true) : rooms;
      return this.graph.any(wide.list().map((room) => nodes[room] ?? FALSE));
    });
  }

  between(variable: Variable, low: number, high: number): number {
    if (low > Math.min(high, variable.max) || high < variable.min) return FALSE;
    if (this.counters.gauges.has(variable)) return this.counters.between(variable, low, high);
    const { tests, settings } = this.rangesOf(variable);
    const known = tests.find((test) => test.low === low && test.high === high);
    if (known) return known.node;
    const node = this.graph.open();
    tests.push({ low, high, node });
    for (const { value, node: setter } of settings) if (low <= value && value <= high) this.graph.connect(setter, node);
    return node;
  }

  set(setter: number, variable: Variable, value: number): void {
    const { tests, settings } = this.rangesOf(variable);
    settings.push({ value, node: setter });
    for (const { low, high, node } of tests) if (low <= value && value <= high) this.graph.connect(setter, node);
  }

  at(thing: string, place: number): number {
    const { at, moves } = this.whereaboutsOf(thing);
    return this.literal(at, place, moves, (move) => this.wayTo(move, place));
  }

  away(thing: string, place: number): number {
    const { away, moves } = this.whereaboutsOf(thing);
    return this.literal(away, place, moves, (move) => wayFrom(move, place));
  }

  near(thing: string, rooms: Rooms): number {
    if (rooms.only !== undefined) return this.at(thing, rooms.only);
    const { near, moves } = this.whereaboutsOf(thing);
    return this.literal(near, rooms, moves, (move) => this.wayNear(move, rooms));
  }

  move(firing: Firing, thing: string, to: Destination): void {
    const { at, away, near, moves } = this.whereaboutsOf(thing);
    const move = { ...firing, to };
    moves.push(move);
    this.graph.budget?.spend(at.size + away.size + near.size);
    for (const [place, node] of [...at]) this.graph.connect(this.wayTo(move, place), node);
    for (const [place, node] of away) this.graph.connect(wayFrom(move, place), node);
    for (const [rooms, node] of [...near]) this.graph.connect(this.wayNear(move, rooms), node);
  }

  /** The thing that a node says is carried, worn, open or the like. */
  thingOf(node: number): string | undefined {
    for (const [thing, { at }] of this.things) if (at.get(CARRIED) === node) return thing;
    for (const [{ meaning }, { tests }] of this.variables)
      if (meaning.type === "switch" && tests.some((test) => test.node === node)) return meaning.item;
    return undefined;
  }

  /** The nodes that say something of one variable. */
  about(variable: Variable): number[] {
    if (variable.meaning.type === "place") {
      const { at, away, near } = this.whereaboutsOf(variable.meaning.thing);
      return [...at.values(), ...away.values(), ...near.values()];
    }
    const limits = (this.counters.gauges.get(variable) ?? []).flatMap((gauge) => [...gauge.limits.values()]);
    return [...limits, ...this.rangesOf(variable).tests.map(({ node }) => node)];
  }

  private literal<Key, Move>(nodes: Map<Key, number>, key: Key, moves: Move[], way: (move: Move) => number): number {
    const known = nodes.get(key);
    if (known !== undefined) return known;
    const node = this.graph.open();
    nodes.set(key, node);
    this.graph.budget?.spend(moves.length);
    for (const move of moves) this.graph.connect(way(move), node);
    return node;
  }

  private wayTo({ step, needs, node, to }: Whereabouts["moves"][number], place: number): number {
    if (to.type === "place") return to.place === place ? node : FALSE;
    if (to.type === "swapped") return place >= 0 ? this.graph.all([node, this.at(to.with, place)]) : FALSE;
    if (!to.rooms.has(place)) return FALSE;
    // A plan must know where the thing is to be put down, so that is a step of its own.
    const rooms = to.rooms.family.of([place]);
    return this.addStep({ ...step, rooms, needs: this.graph.all([step.needs, needs, this.presence(rooms)]) });
  }

  private wayNear({ node, to }: Whereabouts["moves"][number], rooms: Rooms): number {
    if (to.type === "swapped") return this.graph.all([node, this.near(to.with, rooms)]);
    if (to.type === "here") return this.graph.all([node, this.presence(rooms.meeting(to.rooms))]);
    return rooms.has(to.place) ? this.graph.all([node, this.presence(rooms.family.of([to.place]))]) : FALSE;
  }

  private rangesOf(variable: Variable): Ranges {
    return entryOf(this.variables, variable, () => ({ tests: [], settings: [] }));
  }

  private whereaboutsOf(thing: string): Whereabouts {
    return entryOf(this.things, thing, () => ({ at: new Map(), away: new Map(), near: new Map(), moves: [] }));
  }
}

function wayFrom({ node, to }: Whereabouts["moves"][number], place: number): number {
  return to.type === "place" && to.place === place ? FALSE : node;
}
