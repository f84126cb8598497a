// Words to patterns: every way in which a command fits the world's verbs, whatever is in reach.
import type { GameMap } from "@kit/mapfile";
import { isSlot, type Slot } from "@kit/mapfile/internal";
import { addTo } from "../model/compile.js";
import { perMap } from "../model/world.js";
import type { Command } from "../session.js";
import { directionWords } from "../text/words.js";
import { type Pattern, tableOf } from "../verbs/table.js";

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
  const { patterns } = tableOf(map);
  /** By their first word, or by `undefined` when they start with a slot. */
  const byWord = new Map<string | undefined, Pattern[]>();
  for (const pattern of patterns) {
    const [first = []] = pattern.parts;
    for (const word of isSlot(first) ? [undefined] : first) addTo(byWord, word, pattern);
  }
  const joints = new Set(
    patterns.flatMap(({ parts }) => parts.flatMap((part, i) => (isSlot(part) || i === 0 ? [] : part))),
  );
  return {
    byWord,
    joints,
    rank: new Map(patterns.map((pattern, i) => [pattern, i])),
    known: new Map<string, readonly Reading[]>(),
  };
});

export const startsVerb = (map: GameMap, word: string): boolean => grammarOf(map).byWord.has(word);

/** Whether a word joins the parts of some pattern, as "with" does. */
export const isJoint = (map: GameMap, word: string): boolean => grammarOf(map).joints.has(word);

function fit(map: GameMap, pattern: Pattern, text: string, words: readonly RegExpExecArray[]): Reading[] {
  const { parts } = pattern;
  const found: Reading[] = [];
  const match = (
    at: number,
    word: number,
    slots: Command["slots"],
    literals: number,
    around?: Command["around"],
  ): void => {
    const part = parts[at];
    if (word === words.length) {
      const missing = parts.slice(at).find(isSlot);
      if (part === undefined || (missing && literals > 0 && !isSlot(parts[0] ?? [])))
        found.push({ verb: pattern.verb.name, pattern, slots, literals, missing, around });
    } else if (part !== undefined && !isSlot(part)) {
      if (part.includes(words[word]?.[0] ?? "")) match(at + 1, word + 1, slots, literals + 1, around);
    } else if (part !== undefined) {
      const next = parts[at + 1];
      for (let end = next ? word + 1 : words.length; end <= words.length && found.length < MOST_PER_PATTERN; end++) {
        if (end < words.length && next && !isSlot(next) && !next.includes(words[end]?.[0] ?? "")) continue;
        const phrase = text.slice(words[word]?.index, words[end]?.index).trimEnd();
        const others = [
          text.slice(0, words[word]?.index).trimEnd(),
          text.slice(words[end]?.index ?? text.length),
        ] as const;
        if (part !== "direction" || directionWords(map).has(phrase))
          match(at + 1, end, { ...slots, [part]: phrase }, literals, part === "thing" ? others : around);
      }
    }
  };
  match(0, 0, {}, 0);
  return found;
}

/** The readings of a folded command: whole ones first, then by how much of them is the pattern's own, then in the table's order. */
export function readingsOf(map: GameMap, text: string): readonly Reading[] {
  const { byWord, rank, known } = grammarOf(map);
  const remembered = known.get(text);
  if (remembered) return remembered;
  const words = [...text.matchAll(/,|[^\s,]+/g)];
  const readings = [...(words[0] ? (byWord.get(words[0][0]) ?? []) : []), ...(byWord.get(undefined) ?? [])]
    .flatMap((pattern) => fit(map, pattern, text, words))
    .sort(
      (a, b) =>
        Number(Boolean(a.missing)) - Number(Boolean(b.missing)) ||
        b.literals - a.literals ||
        (rank.get(a.pattern) ?? 0) - (rank.get(b.pattern) ?? 0),
    );
  if (known.size >= MOST_REMEMBERED) known.clear();
  if (text.length <= LONGEST_REMEMBERED) known.set(text, readings);
  return readings;
}
