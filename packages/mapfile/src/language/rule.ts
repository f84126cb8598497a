import type { Conditions } from "./conditions.js";
import { type Effect, type TaggedEffect, tagEffect } from "./effects.js";
import type { Trigger } from "./triggers.js";

/** When this action, if these conditions, then these effects and this text. */
export interface Rule extends Conditions {
  /** The action that the rule answers, or a list of them. A rule without one fires once, as soon as its conditions hold. */
  readonly when?: Trigger | readonly Trigger[];
  /** The room that the player must be in. */
  readonly in?: string;
  /** Refuses the action with this message. Such a rule does nothing else. */
  readonly refuse?: string;
  /** Skips what the action ordinarily does: moving, picking up, dropping or handing over. */
  readonly instead?: boolean;
  readonly do?: readonly Effect[];
  readonly say?: string;
  /** Points, awarded the first time that the rule fires. */
  readonly score?: number;
  /** Whether the rule is spent after it has fired. */
  readonly once?: boolean;
  /** A name for the ending, in a rule that ends the game. */
  readonly ending?: string;
}

/** Whether some effect is a program's function, which may then do anything that an effect can. */
export const callsCode = (rules: readonly Rule[] = []): boolean =>
  rules.some((rule) => rule.do?.some((effect) => "call" in effect));

export const effectsOf = (rules: readonly Rule[] = []): TaggedEffect[] =>
  rules.flatMap((rule) => rule.do ?? []).map(tagEffect);
