// The verbs of one story: the standard table, with what its author has added.

import type { GameMap, Rule } from "@kit/mapfile";
import {
  deedsOf,
  isEnterable,
  isNumber,
  isSlot,
  isTranslated,
  isValueSlot,
  type Part,
  partsOf,
  type Slot,
  standardVerb,
  VERBS,
  type Verb,
  wordingsIn,
  wordingsOf,
} from "@kit/mapfile/language";
import { perMap } from "./cache.js";

export interface Pattern {
  readonly verb: KnownVerb;
  readonly parts: readonly Part[];
  readonly slots: readonly Slot[];
  readonly secret: boolean;
}

/** What a command names besides its verb: nothing, a thing, or a thing and a target. */
export type Form = "alone" | "thing" | "target";

export interface KnownVerb extends Omit<Verb, "patterns" | "seated" | "priced"> {
  readonly name: string;
  /** The ways to type it, the game's own way first. */
  readonly patterns: Pattern[];
  /** The forms in which it can be done. */
  readonly forms: Set<Form>;
  refuse?: string;
  /** If its actions carry a `text`: the values that rules name. */
  values?: Set<string>;
}

export interface VerbTable {
  readonly verbs: ReadonlyMap<string, KnownVerb>;
  /** All the patterns, the author's first. */
  readonly patterns: readonly Pattern[];
  /** Whether every standard pattern can be typed. A translation, or an author's verb, may have taken some away. */
  readonly isComplete: boolean;
}

export function formOfParts(parts: readonly Part[]): Form {
  if (parts.includes("target")) return "target";
  return parts.includes("thing") ? "thing" : "alone";
}

/** Whether a standard verb's pattern can be typed in this story. */
function typability(map: GameMap): (verb: string, parts: readonly Part[]) => boolean {
  const owners = new Map<string, string>();
  for (const { name, patterns } of (map.verbs ?? []).toReversed())
    for (const wording of patterns.map(partsOf).flatMap(wordingsOf)) owners.set(wording, name);
  return (verb, parts) => {
    // A bare direction is no English, so a translation keeps it.
    if (isTranslated(map)) return parts.length === 1 && parts[0] === "direction";
    return owners.size === 0 || wordingsOf(parts).some((wording) => (owners.get(wording) ?? verb) === verb);
  };
}

function noteValues({ when, refuse, say = refuse, later }: Rule, verbs: ReadonlyMap<string, KnownVerb>): void {
  const showsText = wordingsIn({ say, later }).some((wording) => wording.includes("{text}"));
  for (const { verb: name, text } of deedsOf(when)) {
    const verb = verbs.get(name);
    if (!verb || verb.kind || (text === undefined && !showsText)) continue;
    if (verb.patterns.some(({ slots }) => slots.some(isValueSlot))) verb.values ??= new Set();
    if (text !== undefined) verb.values?.add(text);
  }
}

/** Whether a pattern has the slot for a text, or for want of a text has no such slot. */
export function takesText({ slots }: Pattern, text: string | undefined): boolean {
  if (text === undefined) return !slots.some(isValueSlot);
  return slots.includes("text") ? text !== "" : slots.includes("number") && isNumber(text);
}

export const verbsOf: (map: GameMap) => VerbTable = /* @__PURE__ */ perMap((map) => {
  const verbs = new Map<string, KnownVerb>();
  const learn = (verb: KnownVerb, parts: readonly Part[], secret: boolean): Pattern => {
    const pattern = { verb, parts, slots: parts.filter(isSlot), secret };
    verb.patterns.push(pattern);
    verb.forms.add(formOfParts(parts));
    return pattern;
  };

  const canType = typability(map);
  const standard: Pattern[] = [];
  let isComplete = true;
  const hasSeats = map.items?.some(isEnterable);
  const hasPrices = map.items?.some(({ price }) => price !== undefined);
  for (const [name, { patterns, seated = [], priced = [], ...traits }] of Object.entries(VERBS)) {
    const verb: KnownVerb = { ...traits, name, patterns: [], forms: new Set() };
    verbs.set(name, verb);
    const all = patterns.concat(hasSeats ? seated : [], hasPrices ? priced : []);
    for (const parts of all.map(partsOf)) {
      if (canType(name, parts)) standard.push(learn(verb, parts, false));
      // In version 1 an action needed no pattern.
      else if (map.rulesVersion === 1) verb.forms.add(formOfParts(parts));
      else isComplete = false;
    }
  }

  const own = (map.verbs ?? []).flatMap(({ name, patterns, secret = false, refuse }) => {
    const verb: KnownVerb = verbs.get(name) ?? { name, patterns: [], forms: new Set() };
    verbs.set(name, verb);
    verb.refuse = refuse ?? verb.refuse;
    const learnt = patterns.map((pattern) => learn(verb, partsOf(pattern), secret));
    // A few standard verbs have a TEXT, which counts only once a rule reads it.
    const usual = standardVerb(name)?.patterns.flatMap(partsOf) ?? [];
    if (learnt.some(({ slots }) => slots.some((slot) => isValueSlot(slot) && !usual.includes(slot))))
      verb.values ??= new Set();
    return learnt;
  });
  for (const rule of map.rules ?? []) noteValues(rule, verbs);
  return { verbs, patterns: [...own, ...standard], isComplete };
});

/** The words that start a verb's first pattern that is no secret. */
export function opener({ patterns }: KnownVerb): string {
  const { parts = [] } = patterns.find(({ secret }) => !secret) ?? {};
  const words: string[] = [];
  for (const part of parts) {
    if (!isSlot(part)) words.push(part[0] ?? "");
    else if (words.length > 0) break;
  }
  return words.join(" ");
}
