// Walking from room to room.

import type { Direction } from "@kit/mapfile";
import type { Way } from "../story/exits.js";
import { roomAt } from "../story/story.js";
import { type Attempt, allowed, type Denial, denied, deny, shutDenial } from "./attempt.js";
import { type Facts, isSet, setTrue } from "./facts.js";
import { isLocked } from "./locks.js";
import { wayHere } from "./ways.js";

const NO_EXIT = /* @__PURE__ */ deny("no-exit", "no-exit");

export const isDoorClosed = (facts: Facts, { door }: Way): boolean => door !== undefined && !isSet(facts, door, "open");

export const isPassable = (facts: Facts, way: Way): boolean => !isLocked(facts, way) && !isDoorClosed(facts, way);

export function movePlayer(facts: Facts, room: number): void {
  const { story } = facts;
  facts.set(story.room, room);
  if (room === story.goal?.room) setTrue(facts, story.goal.entered);
  facts.events.push({ type: "moved", room: roomAt(story.map, room).id });
  facts.arrivals.push(room);
}

function barred(facts: Facts, way: Way): Denial {
  const { direction, door, lockedText } = way;
  const denial =
    door === undefined || isLocked(facts, way) ? deny("locked", "way-locked", { direction }) : shutDenial(facts, door);
  if (denial.code !== "locked" || lockedText === undefined) return denial;
  return { code: "locked", type: "authored", text: lockedText };
}

export function tryMove(facts: Facts, direction: Direction): Attempt {
  const deeds = [{ verb: "move", thing: direction }];
  const way = wayHere(facts, direction);
  if (!way) return denied(deeds, NO_EXIT);
  if (!isPassable(facts, way)) return denied(deeds, barred(facts, way));
  return allowed(deeds, () => movePlayer(facts, way.to));
}
