// A way to type a verb, such as "put|place THING on TARGET".
import { fold } from "@kit/core/internal";

// biome-ignore format: reads as a table
const SLOTS = { THING: "thing", TARGET: "target", DIRECTION: "direction", TEXT: "text", NUMBER: "number", FILE: "file" } as const;

export type Slot = (typeof SLOTS)[keyof typeof SLOTS];

/** A slot, or the words that may stand in one place. */
export type Part = Slot | readonly string[];

export const isSlot = (part: Part): part is Slot => typeof part === "string";

const isSlotName = (word: string): word is keyof typeof SLOTS => Object.hasOwn(SLOTS, word);

/** The words of a line. A comma is a word of its own. */
export const wordsOf = (text: string): string[] => text.match(/,|[^\s,]+/g) ?? [];

/** Whether a slot takes whatever the player types, for a rule to read as `text`. */
export const isValueSlot = (part: Part): part is "text" | "number" => part === "text" || part === "number";

/** Whether some words will do for a NUMBER. */
export const isNumber = (text: string): boolean => /^-?\d+$/.test(text);

export function partsOf(pattern: string): readonly Part[] {
  // Released stories that are all in capitals mean the very word "number".
  const isWord = (word: string): boolean => word === "NUMBER" && !/[\p{Ll}\p{Lo}]/u.test(pattern);
  return wordsOf(pattern).map((word) => (isSlotName(word) && !isWord(word) ? SLOTS[word] : fold(word).split("|")));
}

const MOST_WORDINGS = 1000;

/** Each wording that a pattern stands for, with `_` for a thing. */
export function wordingsOf(parts: readonly Part[]): string[] {
  const choicesFor = (part: Part): readonly string[] => {
    if (!isSlot(part)) return part;
    return part === "thing" || part === "target" ? ["_"] : [`_${part}`];
  };
  const extend = (starts: string[], part: Part): string[] =>
    starts.flatMap((start) => choicesFor(part).map((word) => `${start} ${word}`)).slice(0, MOST_WORDINGS);
  return parts.reduce(extend, [""]);
}
