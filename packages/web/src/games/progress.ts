// How far a game has come, in the few words that a list of games has room for.
import type { View as StoryView } from "@kit/adventure";
import { counted } from "../shell/words.js";

export const storyProgress = ({ room, score, maxScore }: StoryView): string =>
  maxScore > 0 ? `${room.name}, ${score} of ${maxScore} points` : room.name;

export const pipesProgress = ({ score }: { readonly score: number }): string => counted(score, "point");

export const arcadeProgress = (view: { readonly level: number; readonly score: number }): string =>
  `level ${view.level}, ${pipesProgress(view)}`;

export const desertProgress = ({ treasures }: { readonly treasures: number }): string => counted(treasures, "treasure");
