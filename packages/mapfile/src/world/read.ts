import type { Problem, Problems } from "@kit/core";
import { mapProblems } from "@kit/core/internal";
import { type Either, flatMap, left, right } from "fp-ts/lib/Either.js";
import { overRoomLimit, readMapText, tooManyRooms } from "../limits.js";
import type { ParsedMap } from "../map.js";
import { expand } from "../shorthand/expand.js";
import { formatOf } from "../sniff.js";
import { survey } from "../survey.js";
import { byLine, summed } from "../warnings.js";
import {
  absentItems,
  absentPeople,
  hiddenExits,
  hiddenRules,
  idleShorthand,
  keysOffDoors,
  strayBraces,
} from "./doubts.js";
import { checkMap } from "./link.js";
import { untranslated } from "./messages.js";
import { untypableVerbs } from "./untypable.js";
import { lowerCaseSlots } from "./verbs.js";
import { readYaml } from "./yaml.js";

/** The text from the `rooms` field to the next list of named things. Each `name` field in it is a room's. */
function roomsSection(text: string): string {
  const rest = text.slice(Math.max(0, text.search(/\brooms["']? *:/)));
  const end = rest.search(/\b(?:items|people)["']? *:/);
  return end === -1 ? rest : rest.slice(0, end);
}

/** Where YAML has cut a text short, that is the cause of an error at the same place. */
function withCause(problem: Problem, doubts: readonly Problem[]): Problem {
  const cause = doubts.find(({ line, column }) => line === problem.line && column === problem.column);
  return cause ? { ...problem, message: cause.message } : problem;
}

/** Gives lines to problems that have a `path` into a world file, such as those of `findUnused`. */
export function locateProblems(input: string | Uint8Array, problems: readonly Problem[]): readonly Problem[] {
  const text = problems.length > 0 ? readMapText(input) : undefined;
  const yaml = text?._tag === "Right" && formatOf(text.right) === "world" ? readYaml(text.right) : undefined;
  return yaml?._tag === "Right" ? problems.map(yaml.right.placer(problems)) : problems;
}

export function readWorld(text: string): Either<Problems, ParsedMap> {
  if (overRoomLimit(roomsSection(text), /(?:^ *|[-{,] *)["']?name["']? *:/gm)) return tooManyRooms();
  return flatMap(readYaml(text), ({ value, doubts, placer }) => {
    const checked = checkMap(value);
    if (checked._tag === "Left") {
      const placed = mapProblems(checked.left, placer(checked.left));
      const [first, ...rest] = placed.map((problem) => withCause(problem, doubts)).toSorted(byLine);
      return left([first ?? checked.left[0], ...rest]);
    }
    const map = checked.right;
    const plain = expand(map);
    const placeOf = (room: number, direction?: string): { path: string } => ({
      path: `rooms[${room}]${direction ? `.exits.${direction}` : ""}`,
    });
    const warnings = summed([
      ...doubts,
      ...survey(map, placeOf),
      ...absentItems(plain),
      ...absentPeople(plain),
      ...hiddenRules(plain),
      ...hiddenExits(map),
      ...keysOffDoors(plain),
      ...idleShorthand(map),
      ...strayBraces(plain),
      ...lowerCaseSlots(map),
      ...untranslated(map),
      ...untypableVerbs(plain),
    ]);
    return right({ map, warnings: warnings.map(placer(warnings)).sort(byLine) });
  });
}
