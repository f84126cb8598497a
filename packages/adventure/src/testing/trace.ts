// Why each rule did or did not answer a command.
import type { Problem } from "@kit/core";
import { isRecord } from "@kit/core/internal";
import { ANY, ARRIVE, type Deed } from "@kit/mapfile/internal";
import { attemptOf, tryExactly } from "../mechanics/actions.js";
import { holds } from "../mechanics/conditions.js";
import { isIn, isTrue } from "../mechanics/facts.js";
import { isFor } from "../mechanics/rules.js";
import type { Context } from "../parser/converse.js";
import { commandFor } from "../parser/wording.js";
import type { AdventureTimeline } from "../play/game.js";
import { withIds } from "../play/step.js";
import { requireTimeline } from "../state/check.js";
import { Scene } from "../state/scene.js";
import type { Rule } from "../story/rules.js";
import { roomAt } from "../story/story.js";
import { type Attempted, Sitting } from "./sitting.js";

/** A condition, as an author writes it. */
function inYaml(value: unknown): string {
  if (Array.isArray(value)) return `[${value.map(inYaml).join(", ")}]`;
  if (!isRecord(value)) return String(value);
  return `{ ${Object.entries(value)
    .map(([field, inner]) => `${field}: ${inYaml(inner)}`)
    .join(", ")} }`;
}

function whyNot(scene: Scene, rule: Rule): string | undefined {
  const written = scene.map.rules?.[rule.number];
  if (rule.room !== undefined && !isIn(scene, rule.room))
    return `the player is not in ${roomAt(scene.map, rule.room).name}`;
  if (rule.once && isTrue(scene, rule.fired)) return "it has fired once already";
  const unmet = rule.all.findIndex((check) => !holds(scene, check));
  if (unmet !== -1) return `if ${inYaml(written?.if?.[unmet])} does not hold`;
  const met = rule.none.findIndex((check) => holds(scene, check));
  return met === -1 ? undefined : `unless ${inYaml(written?.unless?.[met])} holds`;
}

/** The rules that are written for any of some deeds. A rule for a direction in another room is about another exit. */
function rulesFor(scene: Scene, deeds: readonly Deed[]): Rule[] {
  const matches = (own: Deed, deed: Deed): boolean =>
    own.verb === deed.verb && (own.thing ?? deed.thing) === deed.thing && isFor(own, deed);
  return scene.story.rules.filter(({ deeds: own, room = scene.here }) =>
    own.some((one) => deeds.some((deed) => matches(one, deed)) && (one.verb !== "move" || room === scene.here)),
  );
}

/** The rules for a verb with a NUMBER or a TEXT that miss a deed only by the text, or only by the thing. */
function nearMisses({ story }: Scene, deeds: readonly Deed[], matching: readonly Rule[]): Problem[] {
  const isNear = (own: Deed, deed: Deed): boolean =>
    own.verb === deed.verb &&
    deed.text !== undefined &&
    (own.text === deed.text || (own.thing ?? deed.thing) === deed.thing);
  return story.rules.flatMap((rule) => {
    const own = rule.deeds.find((one) => deeds.some((deed) => isNear(one, deed)));
    if (!own || matching.includes(rule)) return [];
    const parts = Object.entries(own).filter(([, value]) => value !== undefined);
    const message = `This rule does not fire: it is for ${inYaml(Object.fromEntries(parts))}.`;
    return [{ code: "not-fired", message, path: `rules[${rule.number}]` }];
  });
}

function traceAttempt({ state, action, rules: fired }: Attempted): Problem[] {
  const before = new Scene(state);
  const named = withIds(before, action);
  const attempt = attemptOf(before, named);
  const deeds = [...tryExactly(before, named).deeds, ...attempt.deeds, { verb: ANY }];
  const after = new Scene(state);
  if (!attempt.denial) attemptOf(after, named).change?.();
  const arrivals = after.arrivals.map((room) => ({ verb: ARRIVE, thing: roomAt(state.map, room).id }));

  const note = (code: string, { number }: Rule, message: string): Problem => ({
    code,
    message,
    path: `rules[${number}]`,
  });
  const command = `"${commandFor(state, named)}"`;
  const answering = rulesFor(before, deeds);
  const isAnswered = answering.some((rule) => fired.includes(rule));
  const otherwise = isAnswered
    ? "an earlier rule answers first"
    : "the action is refused before any rule, and this has no instead: true";
  const outcomeOf = (scene: Scene, rule: Rule): Problem => {
    if (!fired.includes(rule))
      return note("not-fired", rule, `This rule does not fire: ${whyNot(scene, rule) ?? otherwise}.`);
    return note("answered", rule, `This rule ${rule.refuse === undefined ? "answers" : "refuses"} ${command}.`);
  };
  const arriving = rulesFor(after, arrivals);
  const later = fired.filter((rule) => !answering.includes(rule) && !arriving.includes(rule));
  return [
    ...nearMisses(before, deeds, answering),
    ...answering.map((rule) => outcomeOf(before, rule)),
    ...(isAnswered ? [] : [{ code: "unanswered", message: `No rule answers ${command}.` }]),
    ...arriving.map((rule) => outcomeOf(after, rule)),
    ...later.map((rule) => note("fired", rule, "This rule fires too.")),
  ];
}

/**
 * For each action that `converse` would try for a line: which rule answers it, and why each other rule for it does not.
 * Each remark on a rule has its `path`, to which `locateProblems` adds the line.
 */
export function traceOf(timeline: AdventureTimeline, context: Context, line: string): readonly Problem[] {
  requireTimeline(timeline);
  const sitting = new Sitting(timeline, context);
  sitting.type(line);
  return sitting.attempts.filter(({ state }) => state.status === "playing").flatMap(traceAttempt);
}
