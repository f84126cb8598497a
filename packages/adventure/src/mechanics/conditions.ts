// What each kind of condition asks. Darkness is here too, since it is a condition and may depend on others.
import { codeOf } from "../story/code.js";
import { CARRIED, NOWHERE } from "../story/places.js";
import type { Check, Test } from "../story/rules.js";
import { isAround, isCarried, isGone } from "./containers.js";
import { type Facts, isIn, isSet, isTrue } from "./facts.js";

export function holds(facts: Facts, check: Check): boolean {
  const { story } = facts;
  switch (check.kind) {
    case "flag":
      return isTrue(facts, story.flags.get(check.flag));
    case "carrying":
      return isCarried(facts, check.carrying);
    case "following":
      return facts.isAt(check.following, CARRIED);
    case "itemIn":
      return isAtKnown(facts, check.item, story.roomIndex.get(check.in));
    case "personIn": {
      const room = story.roomIndex.get(check.in);
      return facts.isAt(check.person, CARRIED) ? isIn(facts, room ?? NOWHERE) : isAtKnown(facts, check.person, room);
    }
    case "playerIn":
      return isIn(facts, story.roomIndex.get(check.in) ?? NOWHERE);
    case "counter": {
      const counter = story.counters.get(check.counter);
      const { atLeast = -Infinity, atMost = Infinity, equals } = check;
      const low = Math.max(atLeast, equals ?? -Infinity);
      const high = Math.min(atMost, equals ?? Infinity);
      return counter !== undefined && facts.isBetween(counter, low, high);
    }
    case "inside":
      return isAtKnown(facts, check.item, story.holders.get(check.inside)?.place);
    case "here":
      return facts.ask(isAround, check.here);
    case "open":
      return isSet(facts, check.open, "open");
    case "locked":
      return isSet(facts, check.locked, "locked");
    case "switchedOn":
      return isSet(facts, check.switchedOn, "on");
    case "wearing":
      return isSet(facts, check.wearing, "worn");
    case "aboard":
      return isSet(facts, check.aboard, "aboard");
    case "dark":
      return isDark(facts) === check.dark;
    case "any":
      return check.any.some((inner) => facts.ask(holds, inner));
    case "not":
      return !facts.ask(holds, check.not);
    case "gone":
      return facts.ask(isGone, check.gone);
    case "call":
      return codeOf(story.map, check).holds(facts, check);
    case "chance":
      return check.chance >= 100 || (check.chance > 0 && facts.isLucky(check.site, check.chance));
  }
}

const isAtKnown = (facts: Facts, thing: string, place: number | undefined): boolean =>
  place !== undefined && facts.isAt(thing, place);

export function passes(facts: Facts, { all, none }: Test): boolean {
  for (const check of all) if (!facts.ask(holds, check)) return false;
  for (const check of none) if (facts.ask(holds, check)) return false;
  return true;
}

function lightsTheRoom(facts: Facts, light: string): boolean {
  const shines = !facts.story.items.get(light)?.switchable || isSet(facts, light, "on");
  return shines && isAround(facts, light);
}

function lacksLight(facts: Facts): boolean {
  const test = facts.inThisRoom(facts.story.darkness);
  if (test === undefined || !facts.ask(passes, test)) return false;
  return !facts.story.lights.some(({ id }) => facts.ask(lightsTheRoom, id));
}

export const isDark = (facts: Facts): boolean => facts.story.darkness.size > 0 && facts.ask(lacksLight, undefined);
