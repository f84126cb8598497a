// What is around the player, light or no light. Rooms and the player hold items, and some items hold more.
import { CARRIED, HERE, NOWHERE } from "../story/places.js";
import { type Facts, isSet } from "./facts.js";

/** Held or worn, and not inside something. */
export const isCarried = (facts: Facts, item: string): boolean =>
  facts.isAt(item, CARRIED) && !facts.story.people.has(item);

/** Whether an item hides its contents. */
export function isShut(facts: Facts, item: string): boolean {
  const { openable, supporter } = facts.story.items.get(item) ?? {};
  return openable === true && !supporter && !isSet(facts, item, "open");
}

/** Whether an item is scenery or a door of the player's room. */
export function isFixtureHere(facts: Facts, item: string): boolean {
  const rooms = facts.story.fixtureRooms.get(item);
  return rooms !== undefined && facts.inThisRoom(rooms) === true;
}

/** Whether an item is carried, or can be reached inside something that is. */
export function isOnPlayer(facts: Facts, item: string): boolean {
  return isCarried(facts, item) || facts.findHolder(item, isOpenOnPlayer) !== undefined;
}

export const isOpenOnPlayer = (facts: Facts, holder: string): boolean =>
  !isShut(facts, holder) && isOnPlayer(facts, holder);

/** Whether an item or a person is in view, or would be with a light. */
export function isAround(facts: Facts, thing: string): boolean {
  if (facts.isAt(thing, CARRIED) || facts.isAt(thing, HERE) || isFixtureHere(facts, thing)) return true;
  return facts.findHolder(thing, isOpenAround) !== undefined;
}

export const isOpenAround = (facts: Facts, holder: string): boolean =>
  !isShut(facts, holder) && isAround(facts, holder);

/** Whether an item that is in `story.places` is out of the game. A door lies nowhere, and is in it all the same. */
export function isGone(facts: Facts, item: string): boolean {
  if (facts.isAt(item, NOWHERE)) return !facts.story.fixtureRooms.has(item);
  return facts.findHolder(item, isGone) !== undefined;
}

function isWithin(facts: Facts, inner: string, outer?: string): boolean {
  return inner === outer || facts.findHolder(inner, isWithin, outer) !== undefined;
}

/** Whether an item that went to a place would end up inside itself. */
export function wouldHoldItself(facts: Facts, item: string, place: number): boolean {
  const holder = facts.story.holderAt.get(place);
  return holder !== undefined && facts.story.holders.has(item) && facts.ask(isWithin, holder.id, item);
}
