// Why each rule did or did not answer a command.

import type { Problem } from "@kit/core";
import type { Origin } from "@kit/mapfile/language";
import { ANY, type Deed } from "@kit/mapfile/language";
import { attemptOf, tryExactly } from "../mechanics/actions.js";
import type { Context } from "../parser/converse.js";
import { commandFor } from "../parser/wording.js";
import type { AdventureTimeline } from "../play/game.js";
import { withIds } from "../play/step.js";
import { requireTimeline } from "../state/check.js";
import { Scene } from "../state/scene.js";
import type { Rule } from "../story/rules.js";
import { arrivalReasons, enterRulesOf } from "./arrivals.js";
import { type Attempted, Playthrough } from "./playthrough.js";
import { EARLIER_RULE, inYaml, rulesFor, whyNot } from "./reasons.js";

/** The rules for a verb with a NUMBER or a TEXT that miss a deed only by the text, or only by the thing. */
function nearMisses({ story }: Scene, deeds: readonly Deed[], matching: readonly Rule[]): Problem[] {
  const isNear = (own: Deed, deed: Deed): boolean =>
    own.verb === deed.verb &&
    deed.text !== undefined &&
    (own.text === deed.text || (own.thing ?? deed.thing) === deed.thing);
  return story.rules.flatMap((rule) => {
    const own = rule.deeds.find((one) => deeds.some((deed) => isNear(one, deed)));
    if (!own || matching.includes(rule) || rule.origin.form !== "rule") return [];
    const parts = Object.entries(own).filter(([, value]) => value !== undefined);
    const message = `This rule does not fire: it is for ${inYaml(Object.fromEntries(parts))}.`;
    return [{ code: "not-fired", message, path: rule.origin.path }];
  });
}

/** What a remark calls a rule that shorthand has made. */
const SUBJECTS: Readonly<Record<Origin["form"], string>> = {
  rule: "This rule",
  else: "This rule's else",
  timer: "This rule",
  route: "This route",
  price: "This price",
  topic: "This topic",
};

function whatItDid({ origin, effects: [first] }: Rule): string {
  return origin.form === "route" && first?.kind === "personTo" ? `takes ${first.person} to ${first.to}` : "fires too";
}

function traceAttempt({ state, action, rules: fired }: Attempted): Problem[] {
  const before = new Scene(state);
  const named = withIds(before, action);
  const attempt = attemptOf(before, named);
  const deeds = [...tryExactly(before, named).deeds, ...attempt.deeds, { verb: ANY }];
  const after = new Scene(state);
  if (!attempt.denial) attemptOf(after, named).change?.();

  const note = (code: string, { origin }: Rule, predicate: string): Problem => ({
    code,
    message: `${SUBJECTS[origin.form]} ${predicate}.`,
    path: origin.path,
  });
  const command = `"${commandFor(state, named)}"`;
  const answering = rulesFor(before, deeds);
  const arriving = enterRulesOf(after, after.arrivals);
  const reasons = arrivalReasons(state, named);
  const hasFired = (rule: Rule): boolean => fired.includes(rule);
  const otherwise = answering.some(hasFired)
    ? EARLIER_RULE
    : "the action is refused before any rule, and this has no instead: true";
  // Of the rules that shorthand has made, only those that fire are told of.
  const notFired = (rule: Rule, reason: string): Problem[] =>
    rule.origin.form === "rule" ? [note("not-fired", rule, `does not fire: ${reason}`)] : [];
  const outcomeOf = (rule: Rule, reason: string): Problem[] =>
    hasFired(rule)
      ? [note("answered", rule, `${rule.refuse === undefined ? "answers" : "refuses"} ${command}`)]
      : notFired(rule, reason);
  const direct = [...answering, ...arriving];
  const onlyCounts = ({ origin, effects }: Rule): boolean =>
    origin.form === "timer" || (origin.form === "route" && effects[0]?.kind === "add");
  const later = fired.filter((rule) => !direct.includes(rule) && !onlyCounts(rule));
  const missedLater = [...reasons].filter(([rule]) => !direct.includes(rule) && !hasFired(rule));
  return [
    ...nearMisses(before, deeds, answering),
    ...answering.flatMap((rule) => outcomeOf(rule, whyNot(before, rule) ?? otherwise)),
    ...(direct.some(hasFired) ? [] : [{ code: "unanswered", message: `No rule answers ${command}.` }]),
    ...arriving.flatMap((rule) => outcomeOf(rule, reasons.get(rule) ?? "the player does not arrive")),
    ...later.map((rule) => note("fired", rule, whatItDid(rule))),
    ...missedLater.flatMap(([rule, reason]) => notFired(rule, reason)),
  ];
}

/**
 * For each action that `converse` would try for a line: which rule answers it, and why each other rule for it does not.
 * Each remark on a rule has its `path`, to which `locateProblems` adds the line.
 */
export function traceOf(timeline: AdventureTimeline, context: Context, line: string): readonly Problem[] {
  requireTimeline(timeline);
  const playthrough = new Playthrough(timeline, context);
  playthrough.type(line);
  return playthrough.attempts.filter(({ state }) => state.status === "playing").flatMap(traceAttempt);
}
