// Seats and vehicles. The player is in at most one, and it stands in the player's room.

import type { Deed } from "@kit/mapfile/language";
import { ON_FOOT } from "@kit/mapfile/language";
import { HERE } from "../story/places.js";
import type { MessageKey } from "../story/words.js";
import type { Attempt } from "./attempt.js";
import { allowed, denied, deny, shutDenial } from "./attempt.js";
import { isShut } from "./containers.js";
import type { Facts } from "./facts.js";
import { isSet, setSwitch } from "./facts.js";

export const isAboard = (facts: Facts, item: string): boolean => isSet(facts, item, "aboard");

/** The seat or the vehicle that the player is in. */
export function seatOf(facts: Facts): string | undefined {
  for (const seat of facts.story.seats) if (isAboard(facts, seat)) return seat;
  return undefined;
}

export const isVehicle = ({ story }: Facts, item: string): boolean => story.items.get(item)?.vehicle === true;

/** Whether the player travels as an exit's `by` asks. */
export function travelsBy(facts: Facts, by: string | undefined): boolean {
  if (by === undefined) return true;
  if (by !== ON_FOOT) return isAboard(facts, by);
  return !facts.story.seats.some((seat) => isVehicle(facts, seat) && isAboard(facts, seat));
}

/** The message that says where the player is. */
export const aboardKey = ({ story }: Facts, seat: string): MessageKey =>
  story.items.get(seat)?.supporter ? "aboard-on" : "aboard";

/** A rule for either verb answers for every way of getting out. */
export const leavingOf = (seat: string): readonly Deed[] => [{ verb: "leave", thing: seat }, { verb: "stand" }];

function getOut(facts: Facts, seat: string): void {
  setSwitch(facts, seat, "aboard", false);
  facts.events.push({ type: "did", verb: "leave", thing: seat });
}

/** An attempt that must begin by getting out of a seat, if the player is in one. */
export function afterLeaving(
  facts: Facts,
  seat: string | undefined,
  deeds: readonly Deed[],
  change: () => void,
): Attempt {
  if (seat === undefined) return allowed(deeds, change);
  if (isShut(facts, seat)) return denied(deeds, shutDenial(facts, seat));
  const leaveAndChange = (): void => {
    getOut(facts, seat);
    change();
  };
  return { ...allowed(deeds, leaveAndChange), leaves: seat };
}

function tryBoard(facts: Facts, deed: Deed, thing: string): Attempt {
  const deeds = [deed, { verb: "enter", thing }, { verb: "sit", thing }];
  const seat = seatOf(facts);
  if (seat === thing) return denied([deed], deny("already", aboardKey(facts, thing), { thing }));
  if (!facts.isAt(thing, HERE)) return denied(deeds, deny("not-here", "not-on-ground", { thing }));
  if (isShut(facts, thing)) return denied(deeds, shutDenial(facts, thing));
  return afterLeaving(facts, seat, deeds, () => {
    setSwitch(facts, thing, "aboard", true);
    facts.events.push({ type: "did", verb: "enter", thing });
  });
}

/** With a thing, a verb gets the player in; `leave` and `stand` alone get the player out. `undefined` where there is no seat for that. */
export function trySeat(facts: Facts, deed: Deed): Attempt | undefined {
  const { verb, thing } = deed;
  if (thing !== undefined)
    return verb !== "leave" && facts.story.switches.get(thing)?.aboard ? tryBoard(facts, deed, thing) : undefined;
  const seat = verb === "leave" || verb === "stand" ? seatOf(facts) : undefined;
  if (seat === undefined) return undefined;
  const deeds = [deed, ...leavingOf(seat)];
  return isShut(facts, seat) ? denied(deeds, shutDenial(facts, seat)) : allowed(deeds, () => getOut(facts, seat));
}
