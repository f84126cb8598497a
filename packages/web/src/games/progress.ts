// How far a game has come, in the few words that a list of games has room for.

import type { View as StoryView } from "@kit/adventure";
import type { ArcadeAction } from "@kit/pipes";
import { counted } from "../shell/words.js";

export const storyProgress = ({ room, score, maxScore }: StoryView): string =>
  maxScore > 0 ? `${room.name}, ${score} of ${maxScore} points` : room.name;

export const pipesProgress = ({ score }: { readonly score: number }): string => counted(score, "point");

export const arcadeProgress = (view: { readonly level: number; readonly score: number }): string =>
  `level ${view.level}, ${pipesProgress(view)}`;

export const arcadeMoves = (actions: readonly ArcadeAction[]): number =>
  actions.filter(({ type }) => type !== "tick").length;

/** Once the pipes are placed, the page does the clicking. */
export const pipesMoves = (
  actions: readonly unknown[],
  { incoming }: { readonly incoming: readonly string[] },
): number => Math.min(actions.length, incoming.length);

export const desertProgress = ({ treasures }: { readonly treasures: number }): string => counted(treasures, "treasure");
