// The catalogue's part for conversations, hints and apps.

import { printable } from "@kit/core";
import { CONVERSATION_TEXTS, NUDGE_TEXTS } from "@kit/mapfile/language";
import { sceneOf } from "../state/scene.js";
import type { State } from "../state/state.js";
import { reworded, voiced } from "../story/words.js";
import { type Details, fill } from "./say.js";

const TEXTS = { ...CONVERSATION_TEXTS, ...NUDGE_TEXTS };

export type RemarkKey = keyof typeof TEXTS;

export function remark(state: State, key: RemarkKey, details?: Details): string {
  const scene = sceneOf(state);
  return printable(fill(scene, reworded(scene.map, key) ?? voiced(scene.map, key) ?? TEXTS[key], details));
}

/** What an app writes around a game, in the world's own words: the prompt, the advice once the game has ended, and what follows a nudge. */
export function appText(state: State, key: "prompt" | "ended" | "nudged"): string {
  return remark(state, key);
}
