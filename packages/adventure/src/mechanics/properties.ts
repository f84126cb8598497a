// What a verb ordinarily does to a thing that has the property for it: opening, locking, wearing, eating, putting away.

import type { Deed, ItemSwitch, Verb } from "@kit/mapfile/language";
import { CARRIED, NOWHERE } from "../story/places.js";
import { type Attempt, allowed, type Denial, denied, deny, shutDenial } from "./attempt.js";
import { addToLoad, handsAreFull, moveItem } from "./carrying.js";
import { isCarried, isShut, wouldHoldItself } from "./containers.js";
import { type Facts, isSet, setSwitch } from "./facts.js";
import { trySeat } from "./seats.js";

const NOT_CARRIED_DENIAL = /* @__PURE__ */ deny("not-carried", "not-carried");

function did(facts: Facts, { verb, thing, target }: Deed): void {
  facts.events.push({
    type: "did",
    verb,
    ...(thing !== undefined && { thing }),
    ...(target !== undefined && { target }),
  });
}

function hasSwitch(facts: Facts, thing: string, which: ItemSwitch, value: boolean): boolean {
  const item = facts.story.items.get(thing);
  switch (which) {
    case "open":
      return item?.openable === true;
    case "locked":
      return item?.key !== undefined || isSet(facts, thing, "locked");
    case "on":
      return item?.switchable === true;
    case "worn":
      return (value && item?.wearable === true) || isSet(facts, thing, "worn");
  }
}

function switchDenial(
  facts: Facts,
  { thing = "", target }: Deed,
  which: ItemSwitch,
  value: boolean,
): Denial | undefined {
  if (isSet(facts, thing, which) === value) return deny("already", "already", { thing, which });
  switch (which) {
    case "open":
      return isSet(facts, thing, "locked") ? shutDenial(facts, thing) : undefined;
    case "locked": {
      const key = facts.story.items.get(thing)?.key;
      if (isSet(facts, thing, "open")) return deny("open", "is", { thing, which: "open" });
      if (target !== undefined && target !== key) return deny("wrong-key", "wrong-key");
      return key !== undefined && isCarried(facts, key) ? undefined : deny("not-carried", "no-key");
    }
    case "on":
      return undefined;
    case "worn":
      if (!isCarried(facts, thing)) return NOT_CARRIED_DENIAL;
      return !value && handsAreFull(facts) ? deny("hands-full", "hands-full") : undefined;
  }
}

function trySwitch(facts: Facts, deed: Deed, which: ItemSwitch, value: boolean): Attempt | undefined {
  const { thing = "" } = deed;
  if (!hasSwitch(facts, thing, which, value)) return undefined;
  const denial = switchDenial(facts, deed, which, value);
  if (denial) return denied([deed], denial);
  return allowed([deed], () => {
    setSwitch(facts, thing, which, value);
    if (which === "worn") addToLoad(facts, value ? -1 : 1);
    did(facts, deed);
  });
}

/** Moves a carried item into a holder, or out of the game. */
function tryPut(facts: Facts, deed: Deed, place: number): Attempt {
  const { thing = "", target = "" } = deed;
  if (!isCarried(facts, thing)) return denied([deed], NOT_CARRIED_DENIAL);
  if (wouldHoldItself(facts, thing, place)) return denied([deed], deny("in-itself", "in-itself"));
  if (place !== NOWHERE && isShut(facts, target)) return denied([deed], shutDenial(facts, target));
  const put = (): void => {
    moveItem(facts, thing, place, CARRIED);
    did(facts, deed);
  };
  return allowed([deed], put, thing);
}

/** `undefined` when the thing lacks the property. */
export function tryOrdinary(facts: Facts, does: Verb["does"], deed: Deed): Attempt | undefined {
  const { items, holders, timed } = facts.story;
  const { thing = "", target = "" } = deed;
  switch (does) {
    case undefined:
      return undefined;
    case "time":
      return timed ? allowed([deed], () => did(facts, deed)) : undefined;
    case "seat":
      return trySeat(facts, deed);
    case "edible":
      return items.get(thing)?.edible ? tryPut(facts, deed, NOWHERE) : undefined;
    case "container":
    case "supporter":
      return items.get(target)?.[does] ? tryPut(facts, deed, holders.get(target)?.place ?? NOWHERE) : undefined;
    default:
      return trySwitch(facts, deed, ...does);
  }
}
