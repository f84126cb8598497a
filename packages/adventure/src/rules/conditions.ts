import { lookup } from "@kit/core/internal";
import type { Check, Test } from "../model/compile.js";
import { holds } from "../model/pile.js";
import { hasLight, isAround } from "../model/places.js";
import { counterValue, isSet, pileAt, placeOfPerson, type State } from "../model/state.js";
import { NOWHERE, WITH_PLAYER, type World } from "../model/world.js";
import { type Moment, roll } from "./turn.js";

export function isTrue(now: Moment, condition: Check): boolean {
  const { state, world } = now;
  switch (condition.kind) {
    case "flag":
      return lookup(state.story.flags, condition.flag) === true;
    case "carrying":
      return holds(state.carried, condition.carrying);
    case "following":
      return placeOfPerson(state, world, condition.following) === WITH_PLAYER;
    case "itemIn":
      return holds(pileAt(state, world.roomIndex.get(condition.in) ?? NOWHERE, world), condition.item);
    case "personIn": {
      const place = placeOfPerson(state, world, condition.person);
      return world.roomIndex.get(condition.in) === (place === WITH_PLAYER ? state.here : place);
    }
    case "playerIn":
      return world.roomIndex.get(condition.in) === state.here;
    case "counter": {
      const value = counterValue(state, world, condition.counter);
      const { atLeast = value, atMost = value, equals = value } = condition;
      return value >= atLeast && value <= atMost && value === equals;
    }
    case "inside":
      return holds(pileAt(state, world.holders.get(condition.inside) ?? NOWHERE, world), condition.item);
    case "here":
      return isAround(state, world, condition.here);
    case "open":
      return isSet(state, world, condition.open, "open");
    case "locked":
      return isSet(state, world, condition.locked, "locked");
    case "switchedOn":
      return isSet(state, world, condition.switchedOn, "on");
    case "wearing":
      return isSet(state, world, condition.wearing, "worn");
    case "dark":
      return isDark(state, world) === condition.dark;
    case "any":
      return condition.any.some((inner) => isTrue(now, inner));
    case "chance":
      return roll(state, condition.site, 100) < condition.chance;
  }
}

export function passes(now: Moment, { all, none }: Test): boolean {
  for (const condition of all) if (!isTrue(now, condition)) return false;
  for (const condition of none) if (isTrue(now, condition)) return false;
  return true;
}

export function isDark(state: State, world: World): boolean {
  const test = world.darkness.size > 0 ? world.darkness.get(state.here) : undefined;
  return test !== undefined && passes({ state, world }, test) && !hasLight(state, world);
}
