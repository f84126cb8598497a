// The steps of a plan, in an author's words.

import { quote } from "@kit/core/internal";
import { commandFor } from "../../parser/wording.js";
import { theRoom } from "../../text/say.js";
import { markOf, rulesIn } from "../marks.js";
import type { Position } from "../position.js";
import type { Relaxation } from "../relaxation/relaxation.js";
import type { Step } from "../relaxation/step.js";

/** Whether a step is one that an author would call a puzzle, as walking or taking a thing is not. */
export const isPuzzle = ({ marks }: Step): boolean => marks.some(({ type }) => type !== "room");

export const rulesOfSteps = (steps: readonly Step[]): number[] => steps.flatMap(({ marks }) => rulesIn(marks));

function nameOf({ action, marks, rooms }: Step, { state, story }: Position): string {
  const rule = story.rules[rulesIn(marks)[0] ?? -1];
  if (!action) {
    const say = story.map.rules?.[rule?.number ?? -1]?.say;
    return say ? `the rule that says ${quote(say)}` : (rule?.origin.path ?? "the goal");
  }
  const entered = marks.findLast(({ type }) => type === "room");
  if (action.type === "move" && entered) return `going to ${theRoom(state.map, entered.index)}`;
  const room = "direction" in action ? rooms.only : rule?.room;
  return `"${commandFor(state, action)}"${room === undefined ? "" : ` in ${theRoom(state.map, room)}`}`;
}

export const namesOf = (steps: readonly Step[], at: Position): string[] => [
  ...new Set(steps.map((step) => nameOf(step, at))),
];

const MOST_NAMES = 6;

/** "a, b and c". */
export function listed(names: readonly string[]): string {
  const shown =
    names.length > MOST_NAMES ? [...names.slice(0, MOST_NAMES - 1), `${names.length - MOST_NAMES + 1} more`] : names;
  return new Intl.ListFormat("en-GB").format(shown);
}

/** The first step that fires each of some rules. */
export function stepsOfRules(relaxation: Relaxation, rules: readonly number[]): Step[] {
  const nodes = [...new Set(rules)].flatMap((rule) => relaxation.stepsWith(markOf("rule", rule)).slice(0, 1));
  return nodes.flatMap((node) => relaxation.literals.steps.get(node) ?? []);
}
