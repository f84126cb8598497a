import type { Problems } from "@kit/core";
import { mapProblems } from "@kit/core/internal";
import { type Either, flatMap, left, right } from "fp-ts/lib/Either.js";
import { overRoomLimit, tooManyRooms } from "../limits.js";
import type { ParsedMap } from "../map.js";
import { survey } from "../survey.js";
import { byLine, summed } from "../warnings.js";
import { untranslated } from "./language.js";
import { checkMap } from "./link.js";
import { absentItems, hiddenRules, strayCounters } from "./sense.js";
import { readYaml } from "./yaml.js";

/** The text from the `rooms` field to the next list of named things. Each `name` field in it is a room's. */
function roomsSection(text: string): string {
  const rest = text.slice(Math.max(0, text.search(/\brooms["']? *:/)));
  const end = rest.search(/\b(?:items|people)["']? *:/);
  return end === -1 ? rest : rest.slice(0, end);
}

export function readWorld(text: string): Either<Problems, ParsedMap> {
  if (overRoomLimit(roomsSection(text), /(?:^ *|[-{,] *)["']?name["']? *:/gm)) return tooManyRooms();
  return flatMap(readYaml(text), ({ value, doubts, placer }) => {
    const checked = checkMap(value);
    if (checked._tag === "Left") {
      const [first, ...rest] = mapProblems(checked.left, placer(checked.left)).toSorted(byLine);
      return left([first ?? checked.left[0], ...rest]);
    }
    const map = checked.right;
    const placeOf = (room: number, direction?: string): { path: string } => ({
      path: `rooms[${room}]${direction ? `.exits.${direction}` : ""}`,
    });
    const warnings = summed([
      ...doubts,
      ...survey(map, placeOf),
      ...absentItems(map),
      ...hiddenRules(map),
      ...strayCounters(map),
      ...untranslated(map),
    ]);
    return right({ map, warnings: warnings.map(placer(warnings)).sort(byLine) });
  });
}
