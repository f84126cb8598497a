// A counter that rules add to is an interval, which only widens. A rule that can fire only once widens it only once.

import { addTo, entryOf } from "../../collections.js";
import type { Rule } from "../../story/rules.js";
import type { Variable } from "../../story/variables.js";
import type { Encoding } from "../encoding.js";
import { type AndOrGraph, NO_NODE, type Sweep, TRUE } from "./graph.js";
import { onceOnlyRules } from "./once.js";
import type { Firing } from "./step.js";

/** One direction in which a counter can move. Its limits and values are multiplied by `sign`, so that more is always further. */
interface Gauge {
  readonly counter: Variable;
  readonly sign: number;
  /** The node for having got to each limit. */
  readonly limits: Map<number, number>;
  readonly shifts: Shift[];
}

/** What a rule does to a gauge, once a node is reached: it sets it, or adds to it. */
type Shift = { readonly firing: Firing; readonly gauge: Gauge; readonly rule: Rule } & (
  | { readonly type: "set"; readonly value: number }
  | { readonly type: "add"; readonly amount: number }
);

export class Counters {
  readonly gauges = new Map<Variable, readonly [up: Gauge, down: Gauge]>();
  /** The counters that are only ever set, with their settings. */
  readonly dials = new Map<Variable, readonly number[]>();
  readonly shifts = new Map<number, Shift[]>();
  readonly onceOnly: ReadonlySet<Rule>;

  constructor(
    private readonly graph: AndOrGraph,
    encoding: Encoding,
  ) {
    const { story } = encoding;
    this.onceOnly = onceOnlyRules(story);
    const effects = story.rules.flatMap((rule) => rule.effects);
    for (const [name, original] of story.counters) {
      const counter = encoding.twinOf(original);
      const own = effects.filter((effect) => "counter" in effect && effect.counter === name);
      const settings = own.flatMap((effect) =>
        effect.kind === "counterTo" ? Math.max(counter.min, Math.min(counter.max, effect.to)) : [],
      );
      const gauge = (sign: number): Gauge => ({ counter, sign, limits: new Map(), shifts: [] });
      if (settings.length < own.length) this.gauges.set(counter, [gauge(1), gauge(-1)]);
      else this.dials.set(counter, [...new Set([counter.start, ...settings])]);
    }
  }

  between(counter: Variable, low: number, high: number): number {
    const nodes = (this.gauges.get(counter) ?? []).map(({ sign, limits }) => {
      const isCertain = sign > 0 ? low <= counter.min : high >= counter.max;
      return isCertain ? TRUE : entryOf(limits, sign > 0 ? low : -high, () => this.graph.open());
    });
    return this.graph.all(nodes);
  }

  set(firing: Firing, counter: Variable, value: number, rule: Rule): void {
    for (const gauge of this.gauges.get(counter) ?? [])
      this.addShift({ type: "set", firing, gauge, rule, value: gauge.sign * value });
  }

  add(firing: Firing, counter: Variable, amount: number, rule: Rule): void {
    const gauge = this.gauges.get(counter)?.find(({ sign }) => sign * amount > 0);
    if (!gauge || counter.meaning.type !== "counter") return;
    // A rule may add to one counter twice, and a firing that counts only once must count for both.
    const { name } = counter.meaning;
    const adds = rule.effects.flatMap((effect) => (effect.kind === "add" && effect.counter === name ? effect.add : []));
    const total = adds.reduce((sum, add) => sum + Math.max(0, gauge.sign * add), 0);
    this.addShift({ type: "add", firing, gauge, rule, amount: total });
  }

  private addShift(shift: Shift): void {
    shift.gauge.shifts.push(shift);
    addTo(this.shifts, shift.firing.node, shift);
  }
}

/** How far a gauge has got in one sweep. */
interface Progress {
  readonly start: number;
  base: number;
  gain: number;
  readonly rules: Set<Rule>;
  readonly nodes: number[];
}

/** The nodes that take a counter to a limit, and how many times the last must be repeated. */
export interface Count {
  readonly nodes: readonly number[];
  readonly repeats: number;
}

/** The counters in one sweep. */
export class Tally {
  /** By the node of each limit that had to be worked for. */
  readonly counts = new Map<number, Count>();
  private readonly progress = new Map<Gauge, Progress>();

  constructor(
    private readonly counters: Counters,
    private readonly sweep: Sweep,
    values: Int32Array,
  ) {
    for (const gauge of [...counters.gauges.values()].flat()) {
      const base = gauge.sign * (values[gauge.counter.id] ?? 0);
      this.progress.set(gauge, { start: base, base, gain: 0, rules: new Set(), nodes: [] });
      for (const [limit, node] of gauge.limits) if (base >= limit) sweep.offer(node, NO_NODE);
    }
  }

  /** After the sweep: the most that can ever be taken from a counter, in all. */
  supplyOf(counter: Variable): number {
    const [up] = this.counters.gauges.get(counter) ?? [];
    const progress = up && this.progress.get(up);
    if (!progress) return Infinity;
    const refills = new Map<Rule, number>();
    for (const shift of up.shifts) {
      if (shift.type !== "set" || shift.value <= counter.min || !this.sweep.isReached(shift.firing.node)) continue;
      if (!this.counters.onceOnly.has(shift.rule)) return Infinity;
      refills.set(shift.rule, Math.max(shift.value - counter.min, refills.get(shift.rule) ?? 0));
    }
    return [...refills.values()].reduce((sum, refill) => sum + refill, progress.start - counter.min + progress.gain);
  }

  /** Takes in what a node that has just been reached does. */
  note(node: number): void {
    for (const shift of this.counters.shifts.get(node) ?? []) {
      const progress = this.progress.get(shift.gauge);
      if (!progress || progress.gain === Infinity) continue;
      if (shift.type === "set" && shift.value <= progress.base) continue;
      const before = progress.base + progress.gain;
      if (shift.type === "set") progress.base = shift.value;
      else if (!this.counters.onceOnly.has(shift.rule)) progress.gain = Infinity;
      else if (progress.rules.has(shift.rule)) continue;
      else {
        progress.rules.add(shift.rule);
        progress.gain += shift.amount;
      }
      progress.nodes.push(node);
      this.offerLimits(shift, progress, before, node);
    }
  }

  private offerLimits(shift: Shift, { base, gain, nodes }: Progress, before: number, cause: number): void {
    const { sweep } = this;
    for (const [limit, node] of shift.gauge.limits) {
      if (limit <= before || limit > base + gain) continue;
      const repeats = shift.type === "add" ? Math.ceil((limit - before) / shift.amount) : 1;
      const cost = nodes.reduce((sum, one) => sum + (sweep.costs[one] ?? 0), repeats);
      if (sweep.offer(node, cause, cost)) this.counts.set(node, { nodes: [...nodes], repeats });
    }
  }
}
