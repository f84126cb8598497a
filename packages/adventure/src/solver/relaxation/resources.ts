// The relaxed game never pays for anything. This counts what a plan spends, in money, matches or lamp oil.
import { TURN } from "@kit/mapfile/language";
import { IMPLIED_VERBS } from "../../mechanics/turn.js";
import { type Check, hasVerb, type Rule } from "../../story/rules.js";
import type { Variable } from "../../story/variables.js";
import { rulesIn } from "../marks.js";
import { timersOf } from "../timers.js";
import type { Count } from "./counters.js";
import type { Literals } from "./literals.js";
import type { Plan } from "./plan.js";
import type { Reach } from "./relaxation.js";

/** What a rule takes from a counter, if it fires only when there is that much. */
function priceOf(rule: Rule, { meaning, min }: Variable): number {
  const name = meaning.type === "counter" ? meaning.name : undefined;
  const [effect, ...others] = rule.effects.filter((one) => "counter" in one && one.counter === name);
  const mayBeImplied = IMPLIED_VERBS.some((verb) => hasVerb(rule, verb));
  const price = effect?.kind === "add" && others.length === 0 && !mayBeImplied ? -effect.add : 0;
  const isEnough = (check: Check): boolean =>
    check.kind === "counter" && check.counter === name && (check.atLeast ?? check.equals ?? min) - price >= min;
  return price > 0 && rule.all.some(isEnough) ? price : 0;
}

const priceOfAll = (rules: readonly Rule[], counter: Variable): number =>
  rules.reduce((sum, rule) => sum + priceOf(rule, counter), 0);

function rulesOf({ encoding }: Literals, { steps }: Plan): Rule[] {
  const numbers = new Set(steps.flatMap(({ marks }) => rulesIn(marks)));
  return [...numbers].flatMap((number) => encoding.story.rules[number] ?? []);
}

/** A counter that can never pay for all the rules that a plan cannot do without (its landmarks), and those rules. */
export function shortfallIn(
  literals: Literals,
  { tally }: Reach,
  plan: Plan,
  isLandmark: (rule: Rule) => boolean,
): { counter: Variable; rules: Rule[] } | undefined {
  const { gauges } = literals.counters;
  if (gauges.size === 0) return undefined;
  const planned = rulesOf(literals, plan);
  for (const counter of gauges.keys()) {
    const spenders = planned.filter((rule) => priceOf(rule, counter) > 0);
    const isTooMuch = (rules: readonly Rule[]): boolean =>
      rules.length > 1 && priceOfAll(rules, counter) > tally.supplyOf(counter);
    const rules = isTooMuch(spenders) ? spenders.filter(isLandmark) : [];
    if (isTooMuch(rules)) return { counter, rules };
  }
  return undefined;
}

/** A real play takes about this many turns for each step of a relaxed plan. */
const TURNS_PER_STEP = 2;
/** A clock is not reset while it has more than this many turns left. */
const SPARE_TURNS = 20;

/** The nodes that would earn what a plan lacks, or wind back a clock that would run out, and how often they must be repeated. */
export function suppliesFor(literals: Literals, { sweep }: Reach, plan: Plan, values: Int32Array): Count {
  const { counters, encoding } = literals;
  const nodes: number[] = [];
  let repeats = 0;
  if (counters.gauges.size === 0) return { nodes, repeats };
  const planned = rulesOf(literals, plan);
  for (const [counter, [up, down]] of counters.gauges) {
    const value = values[counter.id] ?? 0;
    const { tick = 0, thresholds = [] } =
      timersOf(encoding.story.map).find(({ variable }) => variable === counter) ?? {};
    const canRunOut = tick <= 0 || thresholds.length > 0;
    if (!canRunOut) continue;
    const gauge = tick > 0 ? down : up;
    const held = tick > 0 ? Math.max(...thresholds) - value : value - counter.min;
    const usedByTime = Math.abs(tick) * TURNS_PER_STEP * plan.steps.length;
    let lack = priceOfAll(planned, counter) + usedByTime - held;
    const sources = gauge.shifts.filter(({ firing, rule }) => sweep.isReached(firing.node) && !hasVerb(rule, TURN));
    const used = new Set<Rule>();
    for (const shift of sources.sort((a, b) => (sweep.costs[a.firing.node] ?? 0) - (sweep.costs[b.firing.node] ?? 0))) {
      const gain = shift.type === "add" ? shift.amount : shift.value - gauge.sign * value;
      if (lack <= 0 || gain <= 0 || used.has(shift.rule)) continue;
      const times = shift.type === "add" && !counters.onceOnly.has(shift.rule) ? Math.ceil(lack / gain) : 1;
      used.add(shift.rule);
      // Food that is eaten too soon is partly wasted, so until then it is only fetched.
      const isTooSoon = tick !== 0 && shift.type === "set" && held > Math.abs(tick) * SPARE_TURNS;
      nodes.push(isTooSoon ? shift.firing.step.needs : shift.firing.node);
      repeats += tick === 0 ? times - 1 : 0;
      lack -= times * gain;
    }
  }
  return { nodes, repeats };
}
