// What counts as a win.

import { badArgument, fold, quote } from "@kit/core/internal";
import { endingsOf, type GameMap } from "@kit/mapfile";
import { callsCode } from "@kit/mapfile/language";
import { storyOf } from "../story/story.js";
import { endingMark, type Mark, WIN } from "./marks.js";

export function hasGoal(map: GameMap): boolean {
  const effects = storyOf(map).rules.flatMap((rule) => rule.effects);
  return (
    map.goal !== undefined ||
    callsCode(map.rules) ||
    effects.some((effect) => effect.kind === "end" && effect.end === "won")
  );
}

/** The mark of the ending that a caller has named, or else of any win. */
export function markOfWin(map: GameMap, ending: string | undefined): Mark {
  if (ending === undefined) return WIN;
  const names = endingsOf(map);
  const name = names.find((one) => one === ending) ?? names.find((one) => fold(one) === fold(String(ending)));
  const choices =
    names.length > 0 ? `one of ${names.map(quote).join(", ")}` : "left out, as the story names no endings";
  return endingMark(storyOf(map), name ?? badArgument("ending", choices, ending));
}
