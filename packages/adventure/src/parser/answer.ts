// Reads a command as the answer to the question that is open.

import { fold } from "@kit/core/internal";
import type { GameMap } from "@kit/mapfile";
import { CONVERSATION_TEXTS, splitList, wordsOf } from "@kit/mapfile/language";
import { reworded, words } from "../story/words.js";
import { understand } from "./choose.js";
import { asThing, directionWords, matching, withoutArticle } from "./matching.js";
import { firstNoun } from "./meaning.js";
import { readingsOf } from "./read.js";
import type { Command, Option, Question, Session } from "./session.js";

interface Choice {
  readonly options: readonly Option[];
  /** True when they are all meant, and false when the player has yet to choose among them. */
  readonly several: boolean;
}

/** "The red one" as "red". */
function bareWords(map: GameMap, typed: string): string {
  const small = [...words(map, "word-fillers"), ...words(map, "word-them")];
  const phrase = withoutArticle(map, typed);
  const telling = phrase.split(" ").filter((word) => !small.includes(word));
  return telling.join(" ") || phrase;
}

/** The index that "2" or "second" stands for. */
function indexCalled(map: GameMap, word: string): number {
  const ordinals = reworded(map, "word-ordinals") ?? CONVERSATION_TEXTS["word-ordinals"];
  return /^\d+$/.test(word) ? Number(word) - 1 : splitList(fold(ordinals)).indexOf(word);
}

/** The options that some words pick: by name, by place in the list, or all of them. */
function picked(map: GameMap, options: readonly Option[], typed: string): Choice {
  const direction = directionWords(map).get(typed);
  const exact = options.filter(({ name, words }) => fold(name) === typed || words === `>${direction}`);
  if (exact.length > 0) return { options: exact, several: false };

  const bare = bareWords(map, typed);
  if ([...words(map, "word-all"), ...words(map, "word-both")].includes(bare)) return { options, several: true };
  const things = options.map((option) => ({ ...asThing(option.name), option }));
  const named = matching(map, things, bare).map(({ option }) => option);
  if (named.length > 0) return { options: named, several: false };
  const nth = options[indexCalled(map, bare)];
  if (nth) return { options: [nth], several: false };

  const withCommas = wordsOf(typed).map((word) => (words(map, "word-and").includes(word) ? "," : word));
  const pieces = splitList(withCommas.join(" "));
  const each = pieces.length > 1 ? pieces.map((piece) => picked(map, options, piece).options) : [];
  return { options: each.every(({ length }) => length === 1) ? each.flat() : [], several: true };
}

/** The command that an answer completes, or a narrower question. `undefined` when the words are no answer. */
export function answered(session: Session, question: Question, typed: string): Command | Question | undefined {
  const { map } = session.scene;
  const { verb, slots, slot, before, after } = question;
  const filled = (text: string): Command => ({ verb, slots: { ...slots, [slot]: before + text + after } });
  if (question.options.length > 0) {
    const { options, several } = picked(map, question.options, typed);
    if (options.length > 1 && !several) return { ...question, options };
    return options.length > 0 ? filled(options.map(({ words }) => words).join(", ")) : undefined;
  }
  if (slot === "direction") return undefined;
  const meaning = slot === "thing" || slot === "target" ? understand(session, filled(typed))?.[slot] : undefined;
  const namesThing = meaning?.type === "which" || firstNoun(meaning)?.type === "thing";
  return namesThing || readingsOf(map, typed).length === 0 ? filled(typed) : undefined;
}
