// What the player reads when an action is refused.
import { type Deed, isSlot, isValueSlot, type Slot, standardVerb } from "@kit/mapfile/language";
import type { Denial } from "../mechanics/attempt.js";
import { isDark } from "../mechanics/conditions.js";
import { isSet } from "../mechanics/facts.js";
import type { Scene } from "../state/scene.js";
import { type KnownVerb, opener, verbsOf } from "../story/verbs.js";
import { describeThing, stateWord } from "./describe.js";
import { directionName, fill, say, series, the, verbText } from "./say.js";

/** The words of a command before its thing, and after it. */
export type Around = readonly [before: string, after: string];

function wordsAround(scene: Scene, verb: KnownVerb, { target, text }: Deed): Around {
  if (standardVerb(verb.name) && opener(verb)) return [opener(verb), ""];
  const fitting = verb.patterns.filter(({ slots }) => slots.length === 1 + [target, text].filter(Boolean).length);
  const { parts = [] } = fitting.find(({ secret }) => !secret) ?? fitting[0] ?? {};
  const filling = (slot: Slot): string | undefined => (isValueSlot(slot) ? text : the(scene.story, target ?? ""));
  const spelt = parts.map((part) => (isSlot(part) ? filling(part) : part[0]));
  const at = parts.indexOf("thing");
  return [spelt.slice(0, at).join(" "), spelt.slice(at + 1).join(" ")];
}

/** For a verb that no rule answers. `typed` is for the player's own words. */
export function unansweredText(scene: Scene, deed: Deed, typed?: Around): string {
  const { thing, target } = deed;
  const verb = verbsOf(scene.map).verbs.get(deed.verb);
  if (!verb) return say(scene, "unknown-command");
  if (verb.refuse !== undefined) return fill(scene, verb.refuse, deed);
  if (verb.target === "person" && target !== undefined && !scene.story.people.has(target))
    return say(scene, "not-a-person", { thing: target });

  const alone = thing === undefined ? verbText(scene, `no-${verb.name}-alone`) : undefined;
  const own = alone ?? verbText(scene, `no-${verb.name}`, deed);
  if (own !== undefined) return own;
  if (verb.does === "time") return say(scene, "did-wait");
  const [command, afterThing] = typed ?? wordsAround(scene, verb, deed);
  return say(scene, thing === undefined || command === "" ? "no-verb" : "cannot", { thing, command, afterThing });
}

export function refusalText(scene: Scene, denial: Denial): string {
  // In the dark there is no telling what is here.
  if ((denial.code === "not-here" || denial.code === "no-person") && isDark(scene)) return say(scene, "dark");
  switch (denial.type) {
    case "authored":
      return denial.thing === undefined ? scene.withCounters(denial.text) : fill(scene, denial.text, denial);
    case "description":
      return describeThing(scene, denial.thing);
    case "unanswered":
      return unansweredText(scene, denial.deed);
    case "message": {
      const { thing, target, direction, directions, which } = denial.subjects ?? {};
      const word = which && stateWord(scene, which, isSet(scene, thing ?? "", which));
      const names = directions?.map((way) => directionName(scene.map, way));
      return say(scene, denial.key, {
        thing,
        target,
        direction,
        word,
        list: names && series(scene.map, names, "word-or"),
      });
    }
  }
}
