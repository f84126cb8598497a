// Which rules are written for a deed, and what keeps one from firing.
import { isRecord } from "@kit/core/internal";
import type { Deed } from "@kit/mapfile/language";
import { holds } from "../mechanics/conditions.js";
import { isIn, isTrue } from "../mechanics/facts.js";
import { isFor } from "../mechanics/rules.js";
import type { Scene } from "../state/scene.js";
import type { Rule } from "../story/rules.js";
import { roomAt } from "../story/story.js";

export const EARLIER_RULE = "an earlier rule answers first";

/** A condition, as an author writes it. */
export function inYaml(value: unknown): string {
  if (Array.isArray(value)) return `[${value.map(inYaml).join(", ")}]`;
  if (!isRecord(value)) return String(value);
  return `{ ${Object.entries(value)
    .filter(([field]) => field !== "site")
    .map(([field, inner]) => `${field}: ${inYaml(inner)}`)
    .join(", ")} }`;
}

function failedCondition(scene: Scene, rule: Rule): string | undefined {
  const expanded = scene.map.rules?.[rule.number];
  const unmet = rule.all.findIndex((check) => !holds(scene, check));
  if (unmet !== -1) return `if ${inYaml(expanded?.if?.[unmet])} does not hold`;
  const met = rule.none.findIndex((check) => holds(scene, check));
  return met === -1 ? undefined : `unless ${inYaml(expanded?.unless?.[met])} holds`;
}

/** A rule that only guards its action is written out as refusals, whose conditions its author would not know. */
const isGuard = ({ written }: Scene, { origin, refuse }: Rule): boolean =>
  refuse !== undefined && written.rules?.[origin.rule ?? -1]?.refuse === undefined;

export function whyNot(scene: Scene, rule: Rule): string | undefined {
  if (rule.room !== undefined && !isIn(scene, rule.room))
    return `the player is not in ${roomAt(scene.map, rule.room).name}`;
  if (rule.once && isTrue(scene, rule.fired)) return "it has fired once already";
  const failed = failedCondition(scene, rule);
  return failed !== undefined && isGuard(scene, rule) ? "its else is not called for" : failed;
}

/** The rules that are written for any of some deeds. A rule for a direction in another room is about another exit. */
export function rulesFor(scene: Scene, deeds: readonly Deed[]): Rule[] {
  const matches = (own: Deed, deed: Deed): boolean =>
    own.verb === deed.verb && (own.thing ?? deed.thing) === deed.thing && isFor(own, deed);
  return scene.story.rules.filter(({ deeds: own, room = scene.here }) =>
    own.some((one) => deeds.some((deed) => matches(one, deed)) && (one.verb !== "move" || room === scene.here)),
  );
}
