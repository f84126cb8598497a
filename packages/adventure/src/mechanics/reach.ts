// What the player can see and touch: all that is around, or in the dark only what is on the player.
import { isDark } from "./conditions.js";
import { isAround, isCarried, isOnPlayer, isOpenAround, isOpenOnPlayer } from "./containers.js";
import type { Facts } from "./facts.js";
import { isHiddenDoor } from "./ways.js";

function canReach(facts: Facts, thing: string): boolean {
  return facts.ask(isDark(facts) ? isOnPlayer : isAround, thing) && !isHiddenDoor(facts, thing);
}

export const isInReach = (facts: Facts, thing: string): boolean => facts.ask(canReach, thing);

export const canReachInto = (facts: Facts, holder: string): boolean =>
  facts.ask(isDark(facts) ? isOpenOnPlayer : isOpenAround, holder);

/** Whether an item that is in reach can be used: it is carried, or else it is fixed and used where it is. */
export const isUsable = (facts: Facts, item: string): boolean => facts.story.fixed.has(item) || isCarried(facts, item);
