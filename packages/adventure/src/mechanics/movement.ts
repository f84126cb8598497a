// Walking from room to room.

import type { Direction } from "@kit/mapfile";
import { ON_FOOT } from "@kit/mapfile/language";
import type { Way } from "../story/exits.js";
import { roomAt } from "../story/story.js";
import { type Attempt, type Denial, denied, deny, shutDenial } from "./attempt.js";
import { type Facts, isSet, setSwitch, setTrue } from "./facts.js";
import { isLocked } from "./locks.js";
import { afterLeaving, isVehicle, seatOf } from "./seats.js";
import { wayHere } from "./ways.js";

const NO_EXIT = /* @__PURE__ */ deny("no-exit", "no-exit");

export const isDoorClosed = (facts: Facts, { door }: Way): boolean => door !== undefined && !isSet(facts, door, "open");

export const isPassable = (facts: Facts, way: Way): boolean => !isLocked(facts, way) && !isDoorClosed(facts, way);

/** `seat` is what the player is in. A vehicle goes along, and anything else is left. */
export function movePlayer(facts: Facts, room: number, seat?: string): void {
  const { story } = facts;
  facts.set(story.room, room);
  if (seat !== undefined && isVehicle(facts, seat)) facts.move(seat, room);
  else if (seat !== undefined) setSwitch(facts, seat, "aboard", false);
  if (room === story.goal?.room) setTrue(facts, story.goal.entered);
  facts.events.push({ type: "moved", room: roomAt(story.map, room).id });
  facts.arrivals.push(room);
}

function barred(facts: Facts, way: Way): Denial {
  const { direction, door, exit } = way;
  const denial =
    door === undefined || isLocked(facts, way) ? deny("locked", "way-locked", { direction }) : shutDenial(facts, door);
  if (denial.code !== "locked" || exit.locked === undefined) return denial;
  return { code: "locked", type: "authored", text: exit.locked };
}

export function tryMove(facts: Facts, direction: Direction): Attempt {
  const deeds = [{ verb: "move", thing: direction }];
  const way = wayHere(facts, direction);
  if (!way) return denied(deeds, NO_EXIT);
  if (!isPassable(facts, way)) return denied(deeds, barred(facts, way));
  const seat = seatOf(facts);
  const vehicle = seat !== undefined && isVehicle(facts, seat) ? seat : undefined;
  const { by } = way.exit;
  if (by === ON_FOOT && vehicle !== undefined) return denied(deeds, deny("aboard", "leave-first", { thing: vehicle }));
  if (by !== undefined && by !== (vehicle ?? ON_FOOT))
    return denied(deeds, deny("not-aboard", "needs-vehicle", { thing: by }));
  return afterLeaving(facts, vehicle === undefined ? seat : undefined, deeds, () => movePlayer(facts, way.to, vehicle));
}
