// What one typed name means, among the things in reach.
import { fold } from "@kit/core/internal";
import { type Direction, directions, exitsOf } from "@kit/mapfile";
import type { Need } from "@kit/mapfile/internal";
import { holds } from "../model/pile.js";
import { doorOf } from "../model/places.js";
import { isLocked, isSet, lockId, type State } from "../model/state.js";
import { roomAt, thingOf, type World } from "../model/world.js";
import { inScope, scopeOf, thingsInScope } from "../rules/scope.js";
import { descriptionOf } from "../text/describe.js";
import {
  directionWords,
  lettersOf,
  matching,
  namesDoor,
  singulars,
  spellings,
  withoutArticle,
  words,
} from "../text/words.js";
import { isUsable } from "../verbs/do.js";
import type { Noun } from "../verbs/intend.js";

/** Whether a noun is what a verb looks for first. */
export function suits(state: State, world: World, need: Need | undefined, noun: Noun): boolean {
  if (noun.type !== "thing")
    return need === "place" ? noun.type === "prose" : noun.type === "way" && (need === "lock" || need === "way");
  const { id } = noun;
  switch (need) {
    case "held":
      return holds(state.carried, id);
    case "usable":
      return isUsable(state, world, id);
    case "lying":
      return scopeOf(state, world).some(({ pile }, nth) => nth > 0 && holds(pile, id));
    case "person":
      return world.people.has(id) || world.addressed.has(id);
    case "worn":
      return isSet(state, world, id, "worn");
    case "place":
      return false;
    case "lock":
      return world.items.get(id)?.openable === true;
    case "way":
    case undefined:
      return true;
  }
}

export const thingNoun = (id: string): Noun => ({ type: "thing", id });

/** Those that suit, if any do. */
export function preferred(
  state: State,
  world: World,
  need: Need | undefined,
  ids: readonly string[],
): readonly string[] {
  const suited = ids.length < 2 ? ids : ids.filter((id) => suits(state, world, need, thingNoun(id)));
  return suited.length > 0 ? suited : ids;
}

/** Whatever in the world has this whole name or id. `#id` goes by the id alone, to tell namesakes apart. */
export function bearers({ itemWords, personWords }: World, phrase: string): readonly string[] {
  let found: readonly string[] = [];
  for (const words of [itemWords.names, itemWords.ids, personWords.names, personWords.ids]) {
    const ids = words.get(phrase);
    if (ids) found = found.length === 0 ? ids : [...new Set([...found, ...ids])];
  }
  if (found.length > 0 || !phrase.startsWith("#")) return found;
  return [itemWords, personWords].flatMap(({ ids }) => ids.get(phrase.slice(1)) ?? []);
}

/** The things in reach whose whole name this is, in the order in which they are listed. */
export function calledExactly(state: State, world: World, phrase: string): readonly string[] {
  const ids = bearers(world, phrase);
  if (ids.length < 2) return ids[0] !== undefined && inScope(state, world, ids[0]) ? ids : [];
  const wanted = new Set(ids);
  return [...new Set(thingsInScope(state, world).filter((id) => wanted.has(id)))];
}

/** The things in reach that an alias or some words of a name may mean, once for each copy. Those that suit hide the others. */
export function calledLoosely(
  state: State,
  world: World,
  need: Need | undefined,
  phrase: string,
  plural = false,
): string[] {
  const things = thingsInScope(state, world).map((id) => thingOf(world, id));
  const suited = need ? things.filter(({ id }) => suits(state, world, need, thingNoun(id))) : things;
  const found = matching(state.map, suited, phrase, plural);
  return (found.length > 0 || !need ? found : matching(state.map, things, phrase, plural)).map(({ id }) => id);
}

/** Whether every word of a phrase, give or take a plural, is in a text. */
function occursIn(state: State, phrase: readonly string[], text: string): boolean {
  const known = new Set(lettersOf(fold(text)).flatMap((word) => [word, ...singulars(state.map, word)]));
  return phrase.every((word) => [word, ...singulars(state.map, word)].some((form) => known.has(form)));
}

/** Whether a phrase is from the room's own prose. The name of something that is elsewhere is not. */
export function isProse(state: State, world: World, phrase: string): boolean {
  const bare = withoutArticle(state.map, phrase);
  const typed = lettersOf(bare);
  if (typed.length === 0 || bearers(world, bare).length > 0) return false;
  const prose = `${roomAt(state.map, state.here).name} ${descriptionOf(state, world)} ${words(state.map, "word-surroundings")}`;
  return occursIn(state, typed, prose);
}

/** The name or alias of a thing in reach that stands whole among the words of a phrase. */
export const nameWithin = (state: State, world: World, phrase: string): string | undefined =>
  thingsInScope(state, world)
    .flatMap((id) => spellings(thingOf(world, id)))
    .find((name) => ` ${phrase} `.includes(` ${name} `));

/** The words that say whose door is meant: "oven" in "the door of the oven". */
export function doorOwner({ map }: State, phrase: string): string[] {
  const small = [...words(map, "word-door"), ...words(map, "word-fillers"), ...words(map, "word-articles")];
  return lettersOf(phrase).filter((word) => !small.includes(word));
}

/** The ways out that "north", "the north door" or "steel door" may mean. With no words, those that are locked. `>north` is exact. */
export function waysCalled(state: State, world: World, phrase: string): readonly Direction[] {
  const { map } = state;
  const bare = withoutArticle(map, phrase);
  const plain = directionWords(map).get(bare) ?? directions.find((way) => bare === `>${way}`);
  if (plain) return [plain];
  if (bare !== "" && !namesDoor(state, bare)) return [];
  const rest = doorOwner(state, bare);
  const exits = exitsOf(roomAt(map, state.here));
  const direction = directionWords(map).get(rest.join(" "));
  if (direction) return exits.some(([way]) => way === direction) ? [direction] : [];
  const doors = exits.filter(
    ([way, exit]) => exit.key !== undefined || (doorOf(world, state.here, way) ?? exit.door) !== undefined,
  );
  const own = doors.filter(([way, exit]) =>
    occursIn(state, rest, `${words(map, `word-${way}`)} ${exit.door} ${exit.locked} ${exit.to}`),
  );
  const meant = own.length > 0 || !occursIn(state, rest, descriptionOf(state, world)) ? own : doors;
  const locked = meant.filter(([way, exit]) => isLocked(state, state.here, way, exit));
  const byLock = (locked.length > 0 || bare === "" ? locked : meant).map(
    ([way, exit]) => [lockId(state.here, way, exit), way] as const,
  );
  return byLock.filter(([lock], i) => byLock.findIndex(([other]) => other === lock) === i).map(([, way]) => way);
}
