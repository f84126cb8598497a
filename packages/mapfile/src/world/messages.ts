// The engine's messages, and the checks of a story's own.

import type { Problem } from "@kit/core";
import { didYouMean, fold, quote } from "@kit/core/internal";
import { COMMAND_TEXTS, STAND_INS } from "../language/english/commands.js";
import { CONVERSATION_TEXTS, NUDGE_TEXTS } from "../language/english/conversation.js";
import { PROSE_TEXTS, PROSE_VOICE, SEAT_TEXTS, SHOP_TEXTS } from "../language/english/features.js";
import { STORY_TEXTS } from "../language/english/story.js";
import { VERB_TEXTS } from "../language/english/verbs.js";
import { VERBS } from "../language/verbs.js";
import type { Voice } from "../map.js";
import { type GameMap, isEnterable, isTranslated } from "../map.js";
import { expand } from "../shorthand/expand.js";

import { verbNames } from "./verbs.js";

/** Every message by its key, in English. A world's `messages` rewords any of them. More may be added. */
export const defaultMessages = (voice: Voice = "classic"): Readonly<Record<string, string>> => ({
  ...STORY_TEXTS,
  ...COMMAND_TEXTS,
  ...VERB_TEXTS,
  ...CONVERSATION_TEXTS,
  ...SEAT_TEXTS,
  ...SHOP_TEXTS,
  ...NUDGE_TEXTS,
  ...PROSE_TEXTS,
  ...(voice === "prose" && PROSE_VOICE),
});

const parameters = (text: string): string[] =>
  [...text.matchAll(/\{(\w+)(?::[^{}|]*\|[^{}|]*)?\}/g)].map(([, name = ""]) => name);

export function messageProblems(map: GameMap): Problem[] {
  if (!map.messages) return [];
  const known = new Map(Object.entries(defaultMessages(map.voice)));
  const ofVerbs = new Set(verbNames(map.verbs).flatMap(({ id }) => [`no-${id}`, `no-${id}-alone`]));
  for (const name of [...Object.keys(VERBS), ...(map.verbs ?? []).map((verb) => verb.name)])
    ofVerbs.add(`help-${name}`);
  return Object.entries(map.messages).flatMap(([key, text], nth) => {
    const report = (message: string): Problem[] => [{ code: "unknown-message", message, path: `messages.${key}` }];
    if (!known.has(key) && !ofVerbs.has(key))
      return report(`There is no message ${quote(key)}.${nth < 100 ? didYouMean(key, known.keys()) : ""}`);
    const counters = Object.keys(map.counters ?? {});
    const details = [
      ...parameters(known.get(key) ?? "").map(fold),
      ...(key === "look" || key === "moved" ? ["room", "name"] : []),
      ...(ofVerbs.has(key) ? ["thing", "target"] : []),
    ];
    const stray = parameters(text).find((name) => !counters.includes(name) && !details.includes(fold(name)));
    const offer = [...new Set([...counters, ...details])].map((name) => `{${name}}`).join(", ") || "none";
    return stray === undefined ? [] : report(`The message ${quote(key)} has no {${stray}}. It has ${offer}.`);
  });
}

/** The messages that a story has no use for. */
function unusedMessages(map: GameMap): Readonly<Record<string, unknown>> {
  const { items = [], rules = [] } = expand(map);
  return {
    ...STAND_INS,
    ...(!items.some(isEnterable) && SEAT_TEXTS),
    ...(map.currency === undefined && SHOP_TEXTS),
    ...(!rules.some(({ hint }) => hint !== undefined) && NUDGE_TEXTS),
    ...(map.voice === "prose" ? { look: "", moved: "", prompt: "", contents: "", "contents-none": "" } : PROSE_TEXTS),
  };
}

/** A warning for a translation that has left some of the English. */
export function untranslated(map: GameMap): Problem[] {
  if (!isTranslated(map)) return [];
  const typable = new Set(
    map.verbs?.flatMap(({ name, refuse }) => [`help-${name}`, ...(refuse ? [] : [`no-${name}`])]),
  );
  const unused = unusedMessages(map);
  const left = Object.keys(defaultMessages()).filter(
    (key) =>
      !Object.hasOwn(map.messages ?? {}, key) &&
      !Object.hasOwn(unused, key) &&
      (!Object.hasOwn(VERB_TEXTS, key) || typable.has(key.replace(/-alone$/, ""))),
  );
  const message = `These messages are still in English: ${left.slice(0, 8).join(", ")}${left.length > 8 ? ` and ${left.length - 8} more` : ""}.`;
  return left.length > 0 ? [{ code: "untranslated", message, path: "messages" }] : [];
}
