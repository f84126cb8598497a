// The catalogue's part for conversations, hints and apps.
import { printable } from "@kit/core";
import { CONVERSATION_TEXTS } from "@kit/mapfile/language";
import { sceneOf } from "../state/scene.js";
import type { State } from "../state/state.js";
import { reworded } from "../story/words.js";
import { type Details, fill } from "./say.js";

export type RemarkKey = keyof typeof CONVERSATION_TEXTS;

export function remark(state: State, key: RemarkKey, details?: Details): string {
  const scene = sceneOf(state);
  return printable(fill(scene, reworded(scene.map, key) ?? CONVERSATION_TEXTS[key], details));
}

/** What an app writes around a game, in the world's own words: the prompt, and the advice once the game has ended. */
export function appText(state: State, key: "prompt" | "ended"): string {
  return remark(state, key);
}
