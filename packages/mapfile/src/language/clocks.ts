// A clock is a counter that `turn` rules move one way, such as fuel or a deadline.
import { effectsOf, type Rule } from "./rule.js";
import { deedsOf, TURN } from "./triggers.js";

export interface Clock {
  readonly counter: string;
  /** The indexes of the `turn` rules that move it. */
  readonly ticks: readonly number[];
}

const isTurnRule = ({ when }: Rule): boolean => deedsOf(when).some(({ verb }) => verb === TURN);

export function clocksOf(rules: readonly Rule[] = []): Clock[] {
  const moved = new Map<string, { ticks: Set<number>; signs: Set<number> }>();
  const reset = new Set<string>();
  for (const [index, rule] of rules.entries()) {
    if (!isTurnRule(rule)) continue;
    for (const effect of effectsOf([rule])) {
      if (effect.kind === "counterTo") reset.add(effect.counter);
      if (effect.kind !== "add" || effect.add === 0) continue;
      const { ticks, signs } = moved.get(effect.counter) ?? { ticks: new Set(), signs: new Set() };
      moved.set(effect.counter, { ticks: ticks.add(index), signs: signs.add(Math.sign(effect.add)) });
    }
  }
  return [...moved]
    .filter(([counter, { signs }]) => signs.size === 1 && !reset.has(counter))
    .map(([counter, { ticks }]) => ({ counter, ticks: [...ticks] }));
}
