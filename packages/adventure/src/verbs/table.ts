// The verbs of one world: the standard table, with what its author has added.
import type { GameMap } from "@kit/mapfile";
import {
  isSlot,
  isTranslated,
  type Part,
  partsOf,
  type Slot,
  VERB_TEXTS,
  VERBS,
  type Verb,
} from "@kit/mapfile/internal";
import type { State } from "../model/state.js";
import { perMap, worldOf } from "../model/world.js";
import { type Details, fill } from "../text/say.js";

export interface Pattern {
  readonly verb: KnownVerb;
  readonly parts: readonly Part[];
  readonly slots: readonly Slot[];
  readonly secret: boolean;
}

export interface KnownVerb extends Omit<Verb, "patterns"> {
  readonly name: string;
  /** The ways to type it, the game's own way first. */
  readonly patterns: Pattern[];
  /** Whether it can be done with no thing, with a thing, and with a target too. */
  readonly takes: boolean[];
  refuse?: string;
}

export interface VerbTable {
  readonly verbs: ReadonlyMap<string, KnownVerb>;
  /** All the patterns, the author's first. */
  readonly patterns: readonly Pattern[];
}

export const tableOf: (map: GameMap) => VerbTable = /* @__PURE__ */ perMap((map) => {
  const verbs = new Map<string, KnownVerb>();
  const learn = (
    name: string,
    { patterns: written, ...traits }: Verb,
    secret: boolean,
    typable: boolean,
  ): Pattern[] => {
    const verb = verbs.get(name) ?? { ...traits, name, patterns: [], takes: [false, false, false] };
    verbs.set(name, verb);
    const patterns = written.map(partsOf).map((parts) => ({ verb, parts, slots: parts.filter(isSlot), secret }));
    for (const { slots } of patterns) verb.takes[slots.includes("target") ? 2 : Number(slots.includes("thing"))] = true;
    if (typable) verb.patterns.push(...patterns);
    return typable ? patterns : [];
  };
  // A bare direction is no English, so a translation keeps it.
  const bare = isTranslated(map) ? learn("move", { ...VERBS.move, patterns: ["DIRECTION"] }, false, true) : [];
  const standard = Object.entries(VERBS).flatMap(([name, verb]) => learn(name, verb, false, !isTranslated(map)));
  const own = (map.verbs ?? []).flatMap(({ name, patterns, secret = false, refuse }) => {
    const learnt = learn(name, { patterns }, secret, true);
    const verb = verbs.get(name);
    if (verb) verb.refuse = refuse ?? verb.refuse;
    return learnt;
  });
  return { verbs, patterns: [...own, ...bare, ...standard] };
});

/** One of a verb's own messages, if it has that one. */
export function verbText(state: State, key: string, details?: Details): string | undefined {
  const message =
    worldOf(state.map).messages.get(key) ?? (Object.hasOwn(VERB_TEXTS, key) ? VERB_TEXTS[key] : undefined);
  return message === undefined ? undefined : fill(state, message, details);
}

/** The words that start a verb's first pattern that is no secret. */
export function opener({ patterns }: KnownVerb): string {
  const { parts = [] } = patterns.find(({ secret }) => !secret) ?? {};
  const first = parts.findIndex((part) => !isSlot(part));
  const end = parts.findIndex((part, i) => i > first && isSlot(part));
  return first < 0
    ? ""
    : parts
        .slice(first, end < 0 ? undefined : end)
        .map(([word]) => word)
        .join(" ");
}
