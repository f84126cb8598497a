// The catalogue of messages, and the small words of a story's language, as its author may have changed them.

import { fold } from "@kit/core/internal";
import type { GameMap } from "@kit/mapfile";
import {
  COMMAND_TEXTS,
  PROSE_TEXTS,
  PROSE_VOICE,
  SEAT_TEXTS,
  STAND_INS,
  STORY_TEXTS,
  splitList,
} from "@kit/mapfile/language";
import { entryOf } from "../collections.js";
import { perMap } from "./cache.js";

const TEXTS = { ...STORY_TEXTS, ...COMMAND_TEXTS, ...SEAT_TEXTS, ...PROSE_TEXTS };

export type MessageKey = keyof typeof TEXTS;

/** The author's wording of a message, if there is one. */
export function reworded({ messages }: GameMap, key: string): string | undefined {
  return messages && Object.hasOwn(messages, key) ? messages[key] : undefined;
}

/** The wording of a message in the story's voice, if that is not the classic one. */
export const voiced = ({ voice }: GameMap, key: string): string | undefined =>
  voice === "prose" ? PROSE_VOICE[key] : undefined;

export const messageOf = (map: GameMap, key: MessageKey): string =>
  reworded(map, key) ?? reworded(map, STAND_INS[key] ?? key) ?? voiced(map, key) ?? TEXTS[key];

const listsOf = /* @__PURE__ */ perMap(() => new Map<MessageKey, readonly string[]>());

/** The words that a player may type for one small word, folded. */
export function words(map: GameMap, key: MessageKey & `word-${string}`): readonly string[] {
  return entryOf(listsOf(map), key, () => splitList(messageOf(map, key)).map(fold));
}

/** The words of a text, without its punctuation. */
export const wordsIn = (text: string): string[] => text.match(/[\p{L}\p{N}\p{M}]+/gu) ?? [];

export const namesDoor = (map: GameMap, phrase: string): boolean =>
  wordsIn(phrase).some((word) => words(map, "word-door").includes(word));
