// A story as it is once its shorthand has been written out.

import type { Rule } from "../language/rule.js";
import type { GameMap } from "../map.js";

/** What an author wrote that a rule comes from. Rules that share one of these objects count as one for `once`, `score` and varying text. */
export interface Origin {
  /** `else` and `timer` are the helpers of a rule that is itself a `rule`. */
  readonly form: "rule" | "else" | "timer" | "route" | "price" | "topic";
  readonly path: string;
  /** The index of the written rule, if it comes from one. */
  readonly rule?: number;
}

export interface PlainRule extends Rule {
  /** A story that had no shorthand is left as it is, so read this with `originOf`. */
  readonly origin?: Origin;
  /** What `{thing}` means in its refusal. */
  readonly subject?: string;
}

/** A rule in the course of expansion. */
export interface Traced extends PlainRule {
  readonly origin: Origin;
}

export interface PlainMap extends GameMap {
  readonly rules?: readonly PlainRule[];
}

export const originOf = ({ origin }: PlainRule, index: number): Origin =>
  origin ?? { form: "rule", path: `rules[${index}]`, rule: index };

/** For each rule that the author wrote, by its index, the indexes of the rules that stand for it. Helpers are left out. */
export function writtenRules({ rules = [] }: PlainMap): Map<number, number[]> {
  const written = new Map<number, number[]>();
  for (const [index, rule] of rules.entries()) {
    const origin = originOf(rule, index);
    if (origin.form !== "rule" || origin.rule === undefined) continue;
    const own = written.get(origin.rule) ?? [];
    own.push(index);
    written.set(origin.rule, own);
  }
  return written;
}
