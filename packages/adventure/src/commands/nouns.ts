// What a typed name means, among the things in reach.
import { fold } from "@kit/core/internal";
import type { Thing } from "@kit/mapfile";
import { firstOf, itemsOf } from "../pile.js";
import { isPresent, peopleHere, pileAt, type State } from "../state.js";
import { type Lexicon, worldOf } from "../world.js";

/** Where a command looks for what it names. */
export type Reach = "room" | "carried" | "people";

/** The id of the thing that "it" means. */
export type It = string | null;

export const EVERYWHERE: readonly Reach[] = ["carried", "room", "people"];

export function thingsIn(state: State, reach: readonly Reach[]): readonly Thing[] {
  const world = worldOf(state.map);
  return reach.flatMap((place): readonly Thing[] =>
    place === "people"
      ? peopleHere(state, world)
      : itemsOf(place === "room" ? pileAt(state, state.here, world) : state.carried).map(
          (id) => world.items.get(id) ?? { id, name: id },
        ),
  );
}

export function spellings(thing: Thing): readonly string[] {
  return [thing.name, thing.id, `#${thing.id}`, ...(thing.aliases ?? [])].map(fold);
}

/** The first thing in reach that has one of these ids. */
function inReach(
  state: State,
  reach: readonly Reach[],
  items: readonly string[] | undefined,
  people: readonly string[] | undefined,
): string | undefined {
  const world = worldOf(state.map);
  for (const place of reach) {
    const id =
      place === "people"
        ? people?.find((person) => isPresent(state, world, person))
        : firstOf(place === "room" ? pileAt(state, state.here, world) : state.carried, items);
    if (id !== undefined) return id;
  }
  return undefined;
}

/** The first thing in reach whose whole name or id this is. `#id` goes by the id alone, to tell namesakes apart. */
function calledByName(state: State, reach: readonly Reach[], phrase: string): string | undefined {
  const { itemWords, personWords } = worldOf(state.map);
  const both = ({ ids, names }: Lexicon): readonly string[] | undefined =>
    names.get(phrase)?.concat(ids.get(phrase) ?? []) ?? ids.get(phrase);
  const id = phrase.slice(1);
  return (
    inReach(state, reach, both(itemWords), both(personWords)) ??
    (phrase.startsWith("#") ? inReach(state, reach, itemWords.ids.get(id), personWords.ids.get(id)) : undefined)
  );
}

/** The id of the thing in reach whose whole name, id or alias this is. */
export function calledExactly(state: State, reach: readonly Reach[], phrase: string): string | undefined {
  const { itemWords, personWords } = worldOf(state.map);
  return (
    calledByName(state, reach, phrase) ??
    inReach(state, reach, itemWords.aliases.get(phrase), personWords.aliases.get(phrase))
  );
}

export function withoutArticle(phrase: string): string {
  return phrase.replace(/^(?:the|an?|my|some) /, "");
}

const wordsOf = (text: string): string[] => text.split(/[^\p{L}\p{N}\p{M}]+/u).filter(Boolean);

/** The things that a phrase may mean: a whole name wins, then a whole alias, then some words of either. Namesakes count once. */
export function matching(things: readonly Thing[], phrase: string): readonly Thing[] {
  const bare = withoutArticle(phrase);
  const words = wordsOf(bare);
  const tests: ((thing: Thing) => boolean)[] = [
    (thing) => fold(thing.id) === phrase || fold(thing.name) === phrase,
    (thing) => fold(thing.id) === bare || fold(thing.name) === bare,
    (thing) => spellings(thing).some((name) => name === phrase || name === bare),
    (thing) => {
      const own = [thing.name, ...(thing.aliases ?? [])].flatMap((name) => wordsOf(fold(name)));
      return words.length > 0 && words.every((word) => own.includes(word));
    },
  ];
  for (const test of tests) {
    const distinct = new Map<string, Thing>();
    for (const thing of things)
      if (test(thing) && !distinct.has(fold(thing.name))) distinct.set(fold(thing.name), thing);
    if (distinct.size > 0) return [...distinct.values()];
  }
  return [];
}

const PRONOUN = /^(?:it|them|him|her|that)$/;

/** The ids that a phrase may mean. None: not in reach. Several: ask which. */
export function identify(state: State, reach: readonly Reach[], phrase: string, it: It): readonly string[] {
  const exact = calledByName(state, reach, phrase);
  if (exact !== undefined) return [exact];
  if (PRONOUN.test(phrase)) {
    const meant = it === null ? undefined : calledByName(state, reach, `#${fold(it)}`);
    const people =
      meant === undefined && phrase !== "it" && reach.includes("people") ? thingsIn(state, ["people"]) : [];
    return meant === undefined ? people.map(({ id }) => id) : [meant];
  }
  const bare = withoutArticle(phrase);
  // With the plate in hand, `get plate` must not reach for the plate cover.
  const elsewhere =
    thingsIn(state, EVERYWHERE).some((thing) => fold(thing.name) === bare) &&
    calledExactly(state, reach, bare) === undefined;
  return elsewhere ? [] : matching(thingsIn(state, reach), phrase).map(({ id }) => id);
}
