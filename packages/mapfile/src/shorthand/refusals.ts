// `else`: a rule, and then a rule that refuses for each way in which it can fail.

import type { Condition } from "../language/conditions.js";
import type { Rule, RuleCondition } from "../language/rule.js";
import { acts } from "../language/rule.js";
import type { Expansion } from "./expansion.js";
import type { Origin, Traced } from "./plain.js";

/** Conditions in a row that have one refusal, or none. Each entry is true when its condition fails. */
interface Failures {
  readonly text: string | undefined;
  readonly any: Condition[];
}

export const hasElse = (rule: Rule): boolean =>
  rule.else !== undefined || [...(rule.if ?? []), ...(rule.unless ?? [])].some((entry) => entry.else !== undefined);

export function withRefusals(written: Traced, expansion: Expansion): Traced[] {
  if (!hasElse(written)) return [written];
  const { else: usual, ...rule } = written;
  const failures: Failures[] = [];
  const noted =
    (failureOf: (condition: Condition) => Condition) =>
    ({ else: text = usual, ...entry }: RuleCondition): Condition => {
      const condition = expansion.shared(entry);
      const last = failures.at(-1);
      if (last && last.text === text) last.any.push(failureOf(condition));
      else failures.push({ text, any: [failureOf(condition)] });
      return condition;
    };
  const main = expansion.add({
    ...rule,
    if: rule.if?.map(noted((not) => ({ not }))),
    unless: rule.unless?.map(noted((condition) => condition)),
  });

  // A rule that only guards its action stands aside when all is well, so that a later rule may answer.
  const isGuard = !acts(rule) && rule.refuse === undefined;
  const origin: Origin = isGuard ? rule.origin : { ...rule.origin, form: "else" };
  const unworded: Condition[] = [];
  const refusals = failures.flatMap(({ text, any }, index) => {
    if (text === undefined) {
      unworded.push({ any });
      return [];
    }
    const isAllThatIsLeft = index === failures.length - 1 && !isGuard && !rule.once && unworded.length === 0;
    const conditions = isAllThatIsLeft ? {} : { if: [{ any }], unless: [...unworded] };
    return expansion.add({ when: rule.when, in: rule.in, ...conditions, refuse: text, origin });
  });
  return isGuard ? refusals : [main, ...refusals];
}
