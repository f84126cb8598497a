// Written rules as tagged unions, indexed so that a step looks only at those that could answer it.

import type { Condition, Conditions } from "@kit/mapfile";
import type { Origin, PlainMap, PlainRule } from "@kit/mapfile/language";
import {
  ANY,
  ARRIVE,
  type Deed,
  deedsOf,
  originOf,
  type TaggedCondition,
  type TaggedEffect,
  TURN,
  tagCondition,
  tagEffect,
  wordingsIn,
} from "@kit/mapfile/language";
import { addTo, entryOf } from "../collections.js";
import type { Variable, Variables } from "./variables.js";

/** A condition as it is run. Each `chance` has a `site` of its own, which decides what it draws. */
export type Check =
  | Exclude<TaggedCondition, { kind: "any" | "not" | "chance" }>
  | { readonly kind: "any"; readonly any: readonly Check[] }
  | { readonly kind: "not"; readonly not: Check }
  | { readonly kind: "chance"; readonly chance: number; readonly site: string };

/** Holds when `all` are true and `none` is. */
export interface Test {
  readonly all: readonly Check[];
  readonly none: readonly Check[];
}

/** A text that changes each time. */
export interface Varying {
  readonly wordings: readonly string[];
  readonly loops: boolean;
  /** The number under which a state keeps its place. */
  readonly slot: number;
}

export interface Rule extends Test, Pick<PlainRule, "refuse" | "subject" | "instead" | "score" | "ending" | "hint"> {
  /** Its index in the expanded story. */
  readonly number: number;
  readonly origin: Origin;
  readonly say: string | Varying | undefined;
  /** The room that the player must be in. */
  readonly room: number | undefined;
  /** None for a standing rule. */
  readonly deeds: readonly Deed[];
  readonly effects: readonly TaggedEffect[];
  readonly once: boolean;
  /** Whether it has fired, for a rule that fires or scores only once. */
  readonly fired: Variable | undefined;
  /** For an `enter` rule, whether it has fired in this turn. */
  readonly firedThisTurn: Variable | undefined;
}

function checkOf(written: Condition, site: string): Check {
  const condition = tagCondition(written);
  if (condition.kind === "any") return { kind: "any", any: checks(condition.any, site) };
  if (condition.kind === "not") return { kind: "not", not: checkOf(condition.not, site) };
  return condition.kind === "chance" ? { site, ...condition } : condition;
}

const checks = (written: readonly Condition[] = [], site: string): Check[] =>
  written.map((condition, i) => checkOf(condition, `${site}.${i}`));

export const testOf = (written: Conditions, site = ""): Test => ({
  all: checks(written.if, `${site}+`),
  none: checks(written.unless, `${site}-`),
});

export const hasVerb = ({ deeds }: Pick<Rule, "deeds">, wanted: string): boolean =>
  deeds.some(({ verb }) => verb === wanted);

export function compileRules(map: PlainMap, roomOf: (id?: string) => number | undefined, variables: Variables): Rule[] {
  const firsts = new Map<Origin, Rule>();
  return (map.rules ?? []).map((written, number) => {
    const { when, refuse, subject, instead, score, ending, hint } = written;
    const origin = originOf(written, number);
    const first = firsts.get(origin);
    const { all, none } = testOf(written, String(number));
    const deeds = deedsOf(when);
    const effects = (written.do ?? []).map(tagEffect);
    const once = written.once === true || when === undefined;
    for (const effect of effects) if (effect.kind === "set") variables.flag(effect.set);
    const fired = once || score ? (first?.fired ?? variables.add({ type: "fired", path: origin.path })) : undefined;
    const firedThisTurn = hasVerb({ deeds }, ARRIVE) ? variables.add({ type: "note" }) : undefined;
    const say = written.later
      ? { wordings: wordingsIn(written), loops: written.later.loops, slot: first?.number ?? number }
      : written.say;
    const room = roomOf(written.in);
    // biome-ignore format: reads as a list
    const rule = { number, origin, room, deeds, all, none, effects, once, fired, firedThisTurn, refuse, subject, instead, say, score, ending, hint };
    if (!first) firsts.set(origin, rule);
    return rule;
  });
}

/** A rule, with one of the deeds that it answers. */
export interface Answer {
  readonly rule: Rule;
  readonly deed: Deed;
}

/** The answers to one verb on one thing, each list in the file's order. */
export interface Answers {
  readonly anywhere: Answer[];
  readonly byRoom: Map<number, Answer[]>;
}

/** Answers by verb, and then by thing. `undefined` is for the rules that name no thing. */
export type AnswerIndex = ReadonlyMap<string, ReadonlyMap<string | undefined, Answers>>;

export function indexAnswers(rules: readonly Rule[]): AnswerIndex {
  const index = new Map<string, Map<string | undefined, Answers>>();
  for (const rule of rules) {
    for (const deed of rule.deeds) {
      if (deed.verb === ANY || deed.verb === TURN) continue;
      const byThing = entryOf(index, deed.verb, () => new Map());
      const { anywhere, byRoom } = entryOf(byThing, deed.thing, () => ({ anywhere: [], byRoom: new Map() }));
      if (rule.room === undefined) anywhere.push({ rule, deed });
      else addTo(byRoom, rule.room, { rule, deed });
    }
  }
  return index;
}

/** The rules that wait for no particular action, in one list: the `turn` rules, the standing rules, the `any` rules. */
export interface Watchers {
  readonly rules: readonly Rule[];
  readonly firstStanding: number;
  readonly firstAny: number;
}

export function watchersOf(rules: readonly Rule[]): Watchers {
  const turn = rules.filter((rule) => hasVerb(rule, TURN));
  const standing = rules.filter(({ deeds }) => deeds.length === 0);
  const any = rules.filter((rule) => hasVerb(rule, ANY));
  return { rules: [...turn, ...standing, ...any], firstStanding: turn.length, firstAny: turn.length + standing.length };
}
