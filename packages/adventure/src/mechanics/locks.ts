// The locks on exits.

import type { Direction } from "@kit/mapfile";
import type { Lock, Way } from "../story/exits.js";
import { CARRIED, NOWHERE } from "../story/places.js";
import { type Attempt, allowed, denied, deny, impossible, NOT_CARRIED } from "./attempt.js";
import { moveItem } from "./carrying.js";
import { isCarried } from "./containers.js";
import { type Facts, isTrue, setTrue } from "./facts.js";
import { isInReach, isUsable } from "./reach.js";
import { isThere, wayHere } from "./ways.js";

export const isLocked = (facts: Facts, { lock }: Way): boolean => lock !== undefined && !isTrue(facts, lock.unlocked);

/** The ways that are locked, one for each lock. */
export function lockedAmong(facts: Facts, ways: readonly Way[]): Way[] {
  const isFirstSide = (way: Way): boolean => ways.find(({ lock }) => lock?.unlocked === way.lock?.unlocked) === way;
  return ways.filter((way) => isLocked(facts, way) && isFirstSide(way));
}

/** The ways from this room that a key would unlock. */
export function waysLockedWith(facts: Facts, key: string): Way[] {
  const byRoom = facts.story.waysByKey.get(key);
  const ways = byRoom && facts.inThisRoom(byRoom);
  return ways
    ? lockedAmong(
        facts,
        ways.filter((way) => isThere(facts, way)),
      )
    : [];
}

/** To the story's rules, unlocking is a use of the key. */
function unlocking(facts: Facts, direction: Direction, { key, consumesKey, unlocked }: Lock): Attempt {
  const deeds = [
    { verb: "use", thing: key },
    { verb: "unlock", target: key },
  ];
  const unlock = (): void => {
    if (consumesKey) moveItem(facts, key, NOWHERE, CARRIED);
    setTrue(facts, unlocked);
    facts.events.push({ type: "unlocked", direction, key, consumed: consumesKey });
  };
  return allowed(deeds, unlock, consumesKey ? key : undefined);
}

export function tryUnlock(facts: Facts, direction: Direction): Attempt {
  const way = wayHere(facts, direction);
  if (!way?.lock || !isLocked(facts, way)) return impossible(deny("not-locked", "not-locked"));
  if (!isCarried(facts, way.lock.key)) return impossible(deny("not-carried", "no-key"));
  return unlocking(facts, direction, way.lock);
}

/** The only ordinary use of an item is to unlock the exit that takes it. */
export function tryUse(facts: Facts, item: string): Attempt {
  if (!isUsable(facts, item) || !isInReach(facts, item)) return NOT_CARRIED;
  const ways = isCarried(facts, item) ? waysLockedWith(facts, item) : [];
  const [way] = ways;
  const deeds = [{ verb: "use", thing: item }];
  if (!way?.lock) return denied(deeds, deny("no-effect", "no-use", { thing: item }));
  if (ways.length === 1) return unlocking(facts, way.direction, way.lock);
  return denied(deeds, deny("which-exit", "which-exit", { directions: ways.map(({ direction }) => direction) }));
}
