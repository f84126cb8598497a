// Picking things up and putting them down.

import { CARRIED, HERE, NOWHERE } from "../story/places.js";
import { type Attempt, allowed, denied, deny, impossible, NOT_CARRIED, NOT_HERE } from "./attempt.js";
import { isDark } from "./conditions.js";
import { isCarried, isFixtureHere, wouldHoldItself } from "./containers.js";
import { type Facts, isIn, isSet, setSwitch } from "./facts.js";
import { canReachInto, isInReach } from "./reach.js";
import { isAboard } from "./seats.js";

export function handsAreFull(facts: Facts): boolean {
  const { load, map } = facts.story;
  return load !== undefined && facts.isBetween(load, map.carryLimit ?? Infinity, Infinity);
}

export function addToLoad(facts: Facts, amount: number): void {
  if (facts.story.load) facts.add(facts.story.load, amount);
}

/** Moves one copy of an item. What leaves the player is no longer worn, and a seat that leaves the room leaves the player behind. */
export function moveItem(facts: Facts, item: string, to: number, from?: number): void {
  if (from === to) return;
  if (from === CARRIED) {
    if (facts.story.load && !isSet(facts, item, "worn")) addToLoad(facts, -1);
    setSwitch(facts, item, "worn", false);
  }
  if (to === CARRIED) addToLoad(facts, 1);
  const isSeat = facts.story.seats.length > 0 && facts.story.switches.get(item)?.aboard;
  if (isSeat && from !== CARRIED && to !== HERE && !isIn(facts, to)) setSwitch(facts, item, "aboard", false);
  facts.move(item, to, from);
}

/** Moves an item from wherever it is. Nothing ends up inside itself: such a move is left out. */
export function sendItem(facts: Facts, item: string, to: number): void {
  if (!wouldHoldItself(facts, item, to)) moveItem(facts, item, to, isCarried(facts, item) ? CARRIED : undefined);
}

/** The first place in reach where an item can be taken from: `NOWHERE` for a fixture. `from` limits it to one holder. */
export function sourceOf(facts: Facts, item: string, from?: string): number | undefined {
  if (from !== undefined) {
    const place = facts.story.holders.get(from)?.place;
    return place !== undefined && facts.isAt(item, place) && canReachInto(facts, from) ? place : undefined;
  }
  if (facts.isAt(item, HERE) && !isDark(facts)) return HERE;
  if (isFixtureHere(facts, item) && isInReach(facts, item)) return NOWHERE;
  return facts.findHolder(item, canReachInto)?.place;
}

export function tryPickup(facts: Facts, item: string, from?: string): Attempt {
  if (facts.story.people.has(item))
    return isInReach(facts, item) ? impossible(deny("not-here", "fixed", { thing: item })) : NOT_HERE;
  const source = sourceOf(facts, item, from);
  if (source === undefined) return NOT_HERE;
  const deeds = [{ verb: "pickup", thing: item }];
  if (facts.story.fixed.has(item)) return denied(deeds, deny("fixed", "fixed", { thing: item }));
  if (isAboard(facts, item)) return denied(deeds, deny("aboard", "leave-first", { thing: item }));
  if (handsAreFull(facts)) return denied(deeds, deny("hands-full", "hands-full"));
  return allowed(deeds, () => {
    moveItem(facts, item, CARRIED, source);
    facts.events.push({ type: "picked-up", item });
  });
}

export function tryDrop(facts: Facts, item: string): Attempt {
  if (!isCarried(facts, item)) return NOT_CARRIED;
  const drop = (): void => {
    moveItem(facts, item, HERE, CARRIED);
    facts.events.push({ type: "dropped", item });
  };
  return allowed([{ verb: "drop", thing: item }], drop, item);
}
