// Reads a command as the answer to the question that is open.
import { fold } from "@kit/core/internal";
import type { GameMap } from "@kit/mapfile";
import { CONVERSATION_TEXTS, wordsOf } from "@kit/mapfile/internal";
import { understand } from "../commands/choose.js";
import { readingsOf } from "../commands/read.js";
import type { World } from "../model/world.js";
import type { Command, Option, Question, Session } from "../session.js";
import { splitList, wording } from "../text/say.js";
import { asThing, directionWords, matching, withoutArticle, words } from "../text/words.js";

/** The options that some words pick: by name, by place in the list, or all of them. `several` is true when they are all meant. */
function picked(
  map: GameMap,
  options: readonly Option[],
  typed: string,
): { options: readonly Option[]; several: boolean } {
  const and = words(map, "word-and");
  const exact = options.filter(
    ({ name, words }) => fold(name) === typed || words === `>${directionWords(map).get(typed)}`,
  );
  if (exact.length > 0) return { options: exact, several: false };
  const phrase = withoutArticle(map, typed);
  const bare =
    phrase
      .split(" ")
      .filter((word) => !words(map, "word-fillers").includes(word) && !words(map, "word-them").includes(word))
      .join(" ") || phrase;
  if ([...words(map, "word-all"), ...words(map, "word-both")].includes(bare)) return { options, several: true };
  const named = matching(
    map,
    options.map((option) => ({ ...asThing(option.name), option })),
    bare,
  ).map(({ option }) => option);
  if (named.length > 0) return { options: named, several: false };
  const nth =
    options[
      /^\d+$/.test(bare)
        ? Number(bare) - 1
        : splitList(fold(wording(map, "word-ordinals", CONVERSATION_TEXTS["word-ordinals"]))).indexOf(bare)
    ];
  if (nth) return { options: [nth], several: false };
  const pieces = wordsOf(typed)
    .map((word) => (and.includes(word) ? "," : word))
    .join(" ")
    .split(",")
    .map(fold)
    .filter(Boolean);
  const each = pieces.length > 1 ? pieces.map((piece) => picked(map, options, piece).options) : [];
  return { options: each.every(({ length }) => length === 1) ? each.flat() : [], several: true };
}

/** The command that an answer completes, or a narrower question. `undefined` when the words are no answer. */
export function answered(
  session: Session,
  world: World,
  question: Question,
  typed: string,
): Command | Question | undefined {
  const { verb, slots, slot, before, after } = question;
  const filled = (text: string): Command => ({ verb, slots: { ...slots, [slot]: before + text + after } });
  if (question.options.length > 0) {
    const { options, several } = picked(world.map, question.options, typed);
    if (options.length > 1 && !several) return { ...question, options };
    return options.length > 0 ? filled(options.map(({ words }) => words).join(", ")) : undefined;
  }
  if (slot === "direction") return undefined;
  const meaning = slot === "thing" || slot === "target" ? understand(session, world, filled(typed))?.[slot] : undefined;
  const names = meaning?.type === "which" || (meaning?.type === "found" && meaning.nouns[0]?.[0]?.type === "thing");
  return names || readingsOf(world.map, typed).length === 0 ? filled(typed) : undefined;
}
