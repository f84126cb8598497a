// The relaxed game, in which nothing that has become true stops being true (the delete relaxation).
// A win there is quick to find, and is a good guide to a real one. Where it has none, the real game has none.

import type { GameMap } from "@kit/mapfile";
import { addTo } from "../../collections.js";
import { NOWHERE } from "../../story/places.js";
import { storyOf } from "../../story/story.js";
import type { Budget } from "../budget.js";
import { encodingOf, ROOM } from "../encoding.js";
import { type Mark, marksBefore } from "../marks.js";
import { buildGraph } from "./build.js";
import { Tally } from "./counters.js";
import { NO_NODE, Sweep } from "./graph.js";
import type { Literals } from "./literals.js";

/** What the relaxed game can reach from one position. */
export interface Reach {
  readonly sweep: Sweep;
  readonly tally: Tally;
}

/** Changes to the relaxed game. */
export interface Handicaps {
  readonly blocked?: readonly number[];
  /** Steps to keep out of a plan, where there is another way. */
  readonly avoided?: readonly number[];
  /** Facts to take for granted. */
  readonly granted?: readonly number[];
}

/** More than any plan costs. */
const AVOIDANCE = 2 ** 40;

export class Relaxation {
  readonly literals: Literals;
  private readonly stepsByMark = new Map<Mark, number[]>();

  constructor(map: GameMap, budget: Budget) {
    // A program's function cannot be run for each answer, so nothing can be proved of a story that calls one.
    if (storyOf(map).calls.length > 0) budget.giveUp();
    this.literals = buildGraph(encodingOf(map), budget);
    for (const [node, { marks }] of this.literals.steps)
      for (const mark of new Set(marks)) addTo(this.stepsByMark, mark, node);
  }

  /** The nodes of the steps that make a mark. */
  stepsWith(mark: Mark): readonly number[] {
    return this.stepsByMark.get(mark) ?? [];
  }

  explore(values: Int32Array, budget: Budget, { blocked = [], avoided = [], granted = [] }: Handicaps = {}): Reach {
    const { graph, counters } = this.literals;
    const sweep = new Sweep(graph);
    const tally = new Tally(counters, sweep, values);
    const lying = this.offerFacts(sweep, values);
    for (const node of granted) sweep.offer(node, NO_NODE);
    for (const node of blocked) sweep.block(node);
    for (const node of avoided) sweep.costs[node] = AVOIDANCE;

    const isWatched = new Uint8Array(graph.inputs.length);
    for (const node of [...lying.keys(), ...counters.shifts.keys()]) isWatched[node] = 1;
    sweep.run(isWatched, (node) => {
      for (const near of lying.get(node) ?? []) sweep.offer(near, node, sweep.costs[node]);
      tally.note(node);
    });
    budget.spend(300 + (graph.inputs.length + sweep.edges) / 6 + 8 * values.length);
    return { sweep, tally };
  }

  /** The marks that a sweep can make, short of a barred one. */
  marksIn({ sweep }: Reach, barred?: Mark): Set<Mark> {
    const steps = [...this.literals.steps.values()].filter(({ needs }) => sweep.isReached(needs));
    return new Set(steps.flatMap(({ marks }) => marksBefore(marks, barred)));
  }

  /** Offers what is true already. Returns, by the node for being in a room, those for being near the things that lie in it. */
  private offerFacts(sweep: Sweep, values: Int32Array): Map<number, number[]> {
    const { encoding, variables, things, arrivals, stays } = this.literals;
    const room = values[ROOM] ?? 0;
    for (const nodes of [arrivals, stays]) sweep.offer(nodes[room] ?? NO_NODE, NO_NODE);
    for (const [{ id }, { tests }] of variables) {
      const value = values[id] ?? 0;
      for (const { low, high, node } of tests) if (low <= value && value <= high) sweep.offer(node, NO_NODE);
    }

    const lying = new Map<number, number[]>();
    for (const [thing, { at, away, near }] of things) {
      const places = (encoding.copies.get(thing) ?? []).map(({ id }) => values[id] ?? NOWHERE);
      for (const [place, node] of away) if (!places.includes(place)) sweep.offer(node, NO_NODE);
      for (const place of places) {
        sweep.offer(at.get(place) ?? NO_NODE, NO_NODE);
        for (const [rooms, node] of near)
          if (rooms.has(place)) addTo(lying, (rooms.family.isMidTurn ? arrivals : stays)[place] ?? NO_NODE, node);
      }
    }
    return lying;
  }
}
