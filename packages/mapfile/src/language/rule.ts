import type { Condition, Conditions } from "./conditions.js";
import { type Effect, type TaggedEffect, tagEffect } from "./effects.js";
import type { Trigger } from "./triggers.js";

/** A text, or one that changes each time: a `cycle` starts over, and a `sequence` stays on its last. */
export type Say = string | { readonly cycle: readonly string[] } | { readonly sequence: readonly string[] };

/** A condition of a rule. Its `else` refuses the action when it is the first to fail. */
export type RuleCondition = Condition & { readonly else?: string };

/** When this action, if these conditions, then these effects and this text. */
export interface Rule extends Conditions {
  /** A kind. The rule stands for one rule for each member, which it calls `$it`. */
  readonly each?: string;
  /** The action that the rule answers, or a list of them. A rule without one fires once, as soon as its conditions hold. */
  readonly when?: Trigger | readonly Trigger[];
  /** The room that the player must be in. */
  readonly in?: string;
  readonly if?: readonly RuleCondition[];
  readonly unless?: readonly RuleCondition[];
  /** Refuses the action with this message when a condition fails. */
  readonly else?: string;
  /** A `turn` rule fires on each Nth turn on which its conditions hold. */
  readonly every?: number;
  /** A `turn` rule fires once, on the Nth turn on which its conditions hold. */
  readonly after?: number;
  /** Refuses the action with this message. Such a rule does nothing else. */
  readonly refuse?: string;
  /** Skips what the action ordinarily does: moving, picking up, dropping or handing over. */
  readonly instead?: boolean;
  readonly do?: readonly Effect[];
  readonly say?: string;
  /** The texts that follow `say`, where a file has a `cycle` or a `sequence`. After the last, it starts over if it `loops`. */
  readonly later?: { readonly texts: readonly string[]; readonly loops: boolean };
  /** Points, awarded the first time that the rule fires. */
  readonly score?: number;
  /** Whether the rule is spent after it has fired. */
  readonly once?: boolean;
  /** A name for the ending, in a rule that ends the game. */
  readonly ending?: string;
  /** A nudge, which a hint gives when this rule is the next puzzle. */
  readonly hint?: string;
}

/** A rule as its author wrote it. */
export interface WrittenRule extends Omit<Rule, "say"> {
  readonly say?: Say;
}

/** A written text, as a rule holds it. */
export function speechOf(written: Say): { readonly say: string; readonly later?: Rule["later"] } {
  if (typeof written === "string") return { say: written };
  const [say = "", ...texts] = "cycle" in written ? written.cycle : written.sequence;
  return { say, later: { texts, loops: "cycle" in written } };
}

export function wordingsIn({ say, later }: Pick<Rule, "say" | "later">): readonly string[] {
  return say === undefined ? [] : [say, ...(later?.texts ?? [])];
}

/** Whether a rule has more to it than its conditions and its refusals. */
export const acts = (rule: Rule): boolean =>
  [rule.do, rule.say, rule.score, rule.instead].some((field) => field !== undefined);

/** The effects of some rules, those inside an `each` too. */
export const effectsOf = (rules: readonly Pick<Rule, "do">[] = []): TaggedEffect[] =>
  rules
    .flatMap((rule) => rule.do ?? [])
    .flatMap((effect) => ("each" in effect ? effectsOf([effect]) : tagEffect(effect)));

/** Whether some effect is a program's function, which may then do anything that an effect can. */
export const callsCode = (rules: readonly Pick<Rule, "do">[] = []): boolean =>
  rules.some((rule) => rule.do?.some((effect) => "call" in effect || ("each" in effect && callsCode([effect]))));

export const flagsSetBy = (rules: readonly Pick<Rule, "do">[] | undefined): string[] =>
  effectsOf(rules).flatMap((effect) => (effect.kind === "set" ? effect.set : []));
