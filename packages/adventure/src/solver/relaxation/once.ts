// The rules that can move a counter only once in a game, whether or not they say `once`.

import { ARRIVE, type Deed, movedItems } from "@kit/mapfile/language";
import { addTo } from "../../collections.js";
import { eachStart } from "../../story/items.js";
import type { Rule } from "../../story/rules.js";
import type { Story } from "../../story/story.js";

/** Whether a rule fires only while an item is in the game. */
function needs({ all, deeds }: Rule, item: string): boolean {
  const isNamed = ({ verb, thing, target }: Deed): boolean =>
    verb !== "move" && verb !== ARRIVE && (thing === item || (target === item && verb !== "talk"));
  const isCarried = all.some((check) => check.kind === "carrying" && check.carrying === item);
  return isCarried || (deeds.length > 0 && deeds.every(isNamed));
}

/** The items that a rule needs, and takes out of the game. */
function usedUpBy(story: Story, rule: Rule): string[] {
  const [deed, ...others] = rule.deeds;
  const isGift = deed?.verb === "give" && others.length === 0 && !rule.instead;
  const removed = rule.effects.flatMap((effect) => (effect.kind === "remove" ? effect.remove : []));
  const moved = rule.effects.filter(({ kind }) => kind !== "remove").flatMap(movedItems);
  return [...removed, ...(isGift && deed.thing !== undefined ? [deed.thing] : [])].filter(
    (item) => needs(rule, item) && !moved.includes(item) && !story.fixtureRooms.has(item),
  );
}

export function onceOnlyRules(story: Story): Set<Rule> {
  const copies = new Map<string, number>();
  eachStart(story.map, story, (item) => copies.set(item, (copies.get(item) ?? 0) + 1));
  const cleared = new Set<string>();
  const makers = new Map<string, Rule[]>();
  for (const rule of story.rules) {
    for (const effect of rule.effects) {
      if (effect.kind === "clear") cleared.add(effect.clear);
      if (effect.kind !== "remove") for (const item of movedItems(effect)) addTo(makers, item, rule);
    }
  }

  const barsItself = ({ none, effects }: Rule): boolean =>
    effects.some(
      (effect) =>
        effect.kind === "set" &&
        !cleared.has(effect.set) &&
        none.some((check) => check.kind === "flag" && check.flag === effect.set),
    );
  const found = new Set(story.rules.filter((rule) => rule.once || barsItself(rule)));
  function existsOnce(item: string): boolean {
    const own = makers.get(item) ?? [];
    return (copies.get(item) ?? 0) + own.length <= 1 && own.every((maker) => found.has(maker));
  }
  for (let known = -1; known < found.size; ) {
    known = found.size;
    for (const rule of story.rules) if (usedUpBy(story, rule).some(existsOnce)) found.add(rule);
  }
  return found;
}
