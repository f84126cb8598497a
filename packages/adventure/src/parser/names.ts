// What one typed name means, among the things in reach.

import { fold } from "@kit/core/internal";
import { type Direction, directions, type GameMap, type Thing } from "@kit/mapfile";
import type { Need } from "@kit/mapfile/language";
import { isCarried } from "../mechanics/containers.js";
import { isSet } from "../mechanics/facts.js";
import { isLocked } from "../mechanics/locks.js";
import { isListener } from "../mechanics/people.js";
import { isInReach, isUsable } from "../mechanics/reach.js";
import { waysHere } from "../mechanics/ways.js";
import { holds } from "../state/pile.js";
import type { Scene } from "../state/scene.js";
import { lyingSpots, thingsInReach } from "../state/scope.js";
import type { Way } from "../story/exits.js";
import { roomAt, type Story, thingOf } from "../story/story.js";
import { namesDoor, words, wordsIn } from "../story/words.js";
import { descriptionOf, proseAbout } from "../text/describe.js";
import { asThing, directionWords, matching, spellings, withoutArticle, withSingulars } from "./matching.js";

/** What some typed words stand for. */
export type Noun =
  | { readonly type: "thing"; readonly id: string }
  | { readonly type: "way"; readonly direction: Direction }
  /** Words of the room's description, and no more. `word` is the name of a thing, if one stands among them. */
  | { readonly type: "prose"; readonly word?: string }
  | { readonly type: "self" };

export const thingNoun = (id: string): Noun => ({ type: "thing", id });

export const idOf = (noun: Noun | undefined): string | undefined => (noun?.type === "thing" ? noun.id : undefined);

/** Whether a thing is what a verb looks for first. */
export function suits(scene: Scene, need: Need | undefined, id: string): boolean {
  switch (need) {
    case "held":
      return isCarried(scene, id);
    case "usable":
      return isUsable(scene, id);
    case "lying":
      return lyingSpots(scene).some(({ pile }) => holds(pile, id));
    case "person":
      return isListener(scene.story, id);
    case "worn":
      return isSet(scene, id, "worn");
    case "place":
      return false;
    case "lock":
      return scene.story.items.get(id)?.openable === true;
    case "way":
    case undefined:
      return true;
  }
}

export function nounSuits(scene: Scene, need: Need | undefined, noun: Noun): boolean {
  if (noun.type === "thing") return suits(scene, need, noun.id);
  if (noun.type === "way") return need === "lock" || need === "way";
  return noun.type === "prose" && need === "place";
}

/** Those that suit, if any do. */
export function preferred(scene: Scene, need: Need | undefined, ids: readonly string[]): readonly string[] {
  const suited = ids.length < 2 ? ids : ids.filter((id) => suits(scene, need, id));
  return suited.length > 0 ? suited : ids;
}

/** Whatever in the story has this whole name or id. `#id` goes by the id alone, to tell namesakes apart. */
export function bearers({ itemWords, personWords }: Story, phrase: string): readonly string[] {
  let found: readonly string[] = [];
  for (const words of [itemWords.names, itemWords.ids, personWords.names, personWords.ids]) {
    const ids = words.size > 0 ? words.get(phrase) : undefined;
    if (ids) found = found.length === 0 ? ids : [...new Set([...found, ...ids])];
  }
  if (found.length > 0 || !phrase.startsWith("#")) return found;
  return [itemWords, personWords].flatMap(({ ids }) => ids.get(phrase.slice(1)) ?? []);
}

/** The things in reach whose whole name this is, in the order in which they are listed. */
export function calledExactly(scene: Scene, phrase: string): readonly string[] {
  const ids = bearers(scene.story, phrase);
  if (ids.length < 2) return ids[0] !== undefined && isInReach(scene, ids[0]) ? ids : [];
  const wanted = new Set(ids);
  return [...new Set(thingsInReach(scene).filter((id) => wanted.has(id)))];
}

export const namedThings = (scene: Scene): Thing[] => thingsInReach(scene).map((id) => thingOf(scene.story, id));

/** The things in reach that an alias or some words of a name may mean, once for each copy. Those that suit hide the others. */
export function calledLoosely(scene: Scene, need: Need | undefined, phrase: string, plural = false): string[] {
  const things = namedThings(scene);
  const suited = things.filter(({ id }) => suits(scene, need, id));
  const found = matching(scene.map, suited, phrase, plural);
  return (found.length > 0 || !need ? found : matching(scene.map, things, phrase, plural)).map(({ id }) => id);
}

/** Whether every word of a phrase, give or take a plural, is in a text. */
function occursIn(map: GameMap, phrase: readonly string[], text: string): boolean {
  const known = new Set(wordsIn(fold(text)).flatMap((word) => withSingulars(map, word)));
  return phrase.every((word) => withSingulars(map, word).some((form) => known.has(form)));
}

/** Whether a phrase is from the prose about the room, or about anything in it. The name of something that is elsewhere is not. */
export function isProse(scene: Scene, phrase: string): boolean {
  const { map, story, here } = scene;
  const bare = withoutArticle(map, phrase);
  const typed = wordsIn(bare);
  if (typed.length === 0 || bearers(story, bare).length > 0) return false;
  const texts = [
    `${roomAt(map, here).name} ${descriptionOf(scene)} ${words(map, "word-surroundings")}`,
    ...[...new Set(thingsInReach(scene))].map((id) => proseAbout(scene, id)),
    ...waysHere(scene).flatMap((way) => (isLocked(scene, way) ? (way.exit.locked ?? []) : [])),
  ];
  return texts.some((text) => occursIn(map, typed, text));
}

/** The name or alias of a thing in reach that stands whole among the words of a phrase. */
export function nameWithin(scene: Scene, phrase: string): string | undefined {
  const names = namedThings(scene).flatMap(spellings);
  return names.find((name) => ` ${phrase} `.includes(` ${name} `));
}

/** The words that say whose door is meant: "oven" in "the door of the oven". */
export function doorOwner(map: GameMap, phrase: string): string[] {
  const small = [...words(map, "word-door"), ...words(map, "word-fillers"), ...words(map, "word-articles")];
  return wordsIn(phrase).filter((word) => !small.includes(word));
}

/** The ways out that lead to a room which a phrase may name. */
export function waysToRoom(scene: Scene, phrase: string): Way[] {
  const rooms = waysHere(scene).map((way) => ({ ...asThing(roomAt(scene.map, way.to).name), way }));
  return matching(scene.map, rooms, phrase).map(({ way }) => way);
}

/** The doors of this room that some words describe. Words from the room's prose may be about any of them. */
function doorsDescribed(scene: Scene, description: readonly string[]): Way[] {
  const { map } = scene;
  const doors = waysHere(scene).filter((way) => way.lock || (way.door ?? way.exit.door) !== undefined);
  const described = doors.filter(({ direction, exit }) => {
    const { door, locked, to } = exit;
    return occursIn(map, description, [...words(map, `word-${direction}`), door, locked, to].join(" "));
  });
  return described.length > 0 || !occursIn(map, description, descriptionOf(scene)) ? described : doors;
}

/** The ways out that "north", "the north door" or "steel door" may mean. With no words, those that are locked. `>north` is exact. */
export function waysCalled(scene: Scene, phrase: string): readonly Direction[] {
  const { map } = scene;
  const bare = withoutArticle(map, phrase);
  const plain = directionWords(map).get(bare) ?? directions.find((way) => bare === `>${way}`);
  if (plain) return [plain];
  if (bare !== "" && !namesDoor(map, bare)) return [];

  const owner = doorOwner(map, bare);
  const direction = directionWords(map).get(owner.join(" "));
  if (direction) return waysHere(scene).some((way) => way.direction === direction) ? [direction] : [];

  const doors = doorsDescribed(scene, owner);
  const locked = doors.filter((way) => isLocked(scene, way));
  const meant = locked.length > 0 || bare === "" ? locked : doors;
  // Two ways with one door are one answer.
  const doorOf = (way: Way): unknown => way.exit.door ?? way;
  return meant
    .filter((way) => meant.find((other) => doorOf(other) === doorOf(way)) === way)
    .map((way) => way.direction);
}
