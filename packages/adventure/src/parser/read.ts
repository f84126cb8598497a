// Words to patterns: every way in which a command fits the story's verbs, whatever is in reach.
import type { GameMap } from "@kit/mapfile";
import { isNumber, isSlot, type Slot } from "@kit/mapfile/language";
import { addTo } from "../collections.js";
import { perMap } from "../story/cache.js";
import { type Pattern, verbsOf } from "../story/verbs.js";
import { directionWords } from "./matching.js";
import type { Command } from "./session.js";

export interface Reading extends Command {
  readonly pattern: Pattern;
  /** How many of the pattern's own words were typed. */
  readonly literals: number;
  /** The first slot that the command stops short of. */
  readonly missing?: Slot;
}

const MOST_PER_PATTERN = 32;
const MOST_REMEMBERED = 2000;
const LONGEST_REMEMBERED = 100;

const grammarOf = /* @__PURE__ */ perMap((map) => {
  const { patterns } = verbsOf(map);
  /** By their first word, or by `undefined` when they start with a slot. */
  const byWord = new Map<string | undefined, Pattern[]>();
  for (const pattern of patterns) {
    const [first = []] = pattern.parts;
    for (const word of isSlot(first) ? [undefined] : first) addTo(byWord, word, pattern);
  }
  const laterParts = patterns.flatMap(({ parts }) => parts.slice(1));
  return {
    byWord,
    joints: new Set(laterParts.flatMap((part) => (isSlot(part) ? [] : part))),
    rank: new Map(patterns.map((pattern, i) => [pattern, i])),
    known: new Map<string, readonly Reading[]>(),
  };
});

export const startsVerb = (map: GameMap, word: string): boolean => grammarOf(map).byWord.has(word);

/** Whether a word joins the parts of some pattern, as "with" does. */
export const isJoint = (map: GameMap, word: string): boolean => grammarOf(map).joints.has(word);

/** Every way in which the words of a text fill a pattern, or the start of one. */
function fit(map: GameMap, pattern: Pattern, text: string, words: readonly RegExpExecArray[]): Reading[] {
  const { parts } = pattern;
  const found: Reading[] = [];
  const offsetOf = (word: number): number => words[word]?.index ?? text.length;
  const wordAt = (word: number): string => words[word]?.[0] ?? "";

  const match = (at: number, word: number, reading: Reading): void => {
    const part = parts[at];
    if (word === words.length) {
      const missing = parts.slice(at).find(isSlot);
      const isBegun = missing !== undefined && reading.literals > 0 && !isSlot(parts[0] ?? []);
      if (part === undefined || isBegun) found.push({ ...reading, missing });
      return;
    }
    if (part === undefined) return;
    if (!isSlot(part)) {
      if (part.includes(wordAt(word))) match(at + 1, word + 1, { ...reading, literals: reading.literals + 1 });
      return;
    }
    const next = parts[at + 1];
    for (let end = next ? word + 1 : words.length; end <= words.length && found.length < MOST_PER_PATTERN; end++) {
      if (end < words.length && next && !isSlot(next) && !next.includes(wordAt(end))) continue;
      const phrase = text.slice(offsetOf(word), offsetOf(end)).trimEnd();
      if (part === "direction" && !directionWords(map).has(phrase)) continue;
      if (part === "number" && !isNumber(phrase)) continue;
      const others = [text.slice(0, offsetOf(word)).trimEnd(), text.slice(offsetOf(end))] as const;
      const slots = { ...reading.slots, [part]: phrase };
      match(at + 1, end, { ...reading, slots, around: part === "thing" ? others : reading.around });
    }
  };
  match(0, 0, { verb: pattern.verb.name, pattern, slots: {}, literals: 0, missing: undefined, around: undefined });
  return found;
}

/** The readings of a folded command: whole ones first, then by how much of them is the pattern's own, then in the table's order. */
export function readingsOf(map: GameMap, text: string): readonly Reading[] {
  const { byWord, rank, known } = grammarOf(map);
  const remembered = known.get(text);
  if (remembered) return remembered;

  const words = [...text.matchAll(/,|[^\s,]+/g)];
  const patterns = [words[0]?.[0] ?? "", undefined].flatMap((first) => byWord.get(first) ?? []);
  const readings = patterns.flatMap((pattern) => fit(map, pattern, text, words));
  const lateness = ({ missing }: Reading): number => (missing ? 1 : 0);
  const rankOf = ({ pattern }: Reading): number => rank.get(pattern) ?? 0;
  readings.sort((a, b) => lateness(a) - lateness(b) || b.literals - a.literals || rankOf(a) - rankOf(b));

  if (known.size >= MOST_REMEMBERED) known.clear();
  if (text.length <= LONGEST_REMEMBERED) known.set(text, readings);
  return readings;
}
