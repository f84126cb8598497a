// The author's own words for the next puzzle.
import { printable } from "@kit/core";
import { TURN } from "@kit/mapfile/language";
import type { Action } from "../action.js";
import { watchStep } from "../play/watch.js";
import { Scene } from "../state/scene.js";
import type { State } from "../state/state.js";
import type { Rule } from "../story/rules.js";
import { hasVerb } from "../story/rules.js";

/** A puzzle is a rule with a hint, or one by which an action changes something. */
const isPuzzle = (rule: Rule): boolean =>
  rule.hint !== undefined ||
  (rule.origin.form === "rule" && rule.effects.length > 0 && rule.deeds.length > 0 && !hasVerb(rule, TURN));

/** The `hint` of the next puzzle in a plan, which gives the action for each state on the way. */
export function nudgeOf(from: State, plan: (state: State) => Action | undefined): string | undefined {
  const start = new Scene(from);
  if (!start.story.rules.some(({ hint }) => hint !== undefined)) return undefined;
  let state = from;
  for (let action = plan(state); action; action = plan(state)) {
    const { step, firings } = watchStep(state, action);
    state = step.state;
    if (!firings.rules.some(isPuzzle)) continue;
    const text = firings.rules.find(({ hint }) => hint !== undefined)?.hint;
    return text && printable(start.withCounters(text));
  }
  return undefined;
}
