// The catalogue's part for conversations, hints and apps.

import { printable } from "@kit/core";
import { CONVERSATION_TEXTS } from "@kit/mapfile/internal";
import type { State } from "../model/state.js";
import { requireState } from "../model/state-check.js";
import { type Details, fill, wording } from "./say.js";

export type RemarkKey = keyof typeof CONVERSATION_TEXTS;

export function remark(state: State, key: RemarkKey, details?: Details): string {
  return printable(fill(state, wording(state.map, key, CONVERSATION_TEXTS[key]), details));
}

/** What an app writes around a game, in the world's own words: the prompt, and the advice once the game has ended. */
export function appText(state: State, key: "prompt" | "ended"): string {
  requireState(state);
  return remark(state, key);
}
