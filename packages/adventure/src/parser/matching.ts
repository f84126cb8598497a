// How typed words are matched with names.
import { fold } from "@kit/core/internal";
import { type Direction, directions, type GameMap, type Thing } from "@kit/mapfile";
import { perMap } from "../story/cache.js";
import { words, wordsIn } from "../story/words.js";

export const directionWords: (map: GameMap) => ReadonlyMap<string, Direction> = /* @__PURE__ */ perMap(
  (map) => new Map(directions.flatMap((way) => words(map, `word-${way}`).map((word) => [word, way] as const))),
);

/** What follows one of these words at the start of a phrase; `undefined` when it starts with none. */
export function after(phrase: string, starts: readonly string[]): string | undefined {
  const isWhole = (word: string): boolean => (phrase[word.length] ?? " ") === " " || word.endsWith("'");
  const start = starts.find((word) => phrase.startsWith(word) && isWhole(word));
  return start === undefined ? undefined : phrase.slice(start.length).trimStart();
}

export const withoutArticle = (map: GameMap, phrase: string): string =>
  after(phrase, words(map, "word-articles")) || phrase;

/** A word, and each word that it may be the plural of. */
export function withSingulars(map: GameMap, word: string): string[] {
  const endings = words(map, "word-plurals").filter((ending) => word.endsWith(ending));
  return [word, ...endings.map((ending) => word.slice(0, -ending.length))];
}

export const spellings = (thing: Thing): string[] => [thing.name, ...(thing.aliases ?? [])].map(fold);

/** The things that a phrase may mean: a whole name wins, then a whole alias, then some words of either. */
export function matching<Named extends Thing>(
  map: GameMap,
  things: readonly Named[],
  phrase: string,
  plural = false,
): Named[] {
  const bare = withoutArticle(map, phrase);
  const typed = wordsIn(bare).map((word) => (plural ? withSingulars(map, word) : [word]));
  const tests: ((thing: Thing) => boolean)[] = [
    (thing) => fold(thing.name) === phrase,
    (thing) => fold(thing.name) === bare,
    (thing) => spellings(thing).some((name) => name === phrase || name === bare),
    (thing) => {
      const own = spellings(thing).flatMap(wordsIn);
      return typed.length > 0 && typed.every((forms) => forms.some((word) => own.includes(word)));
    },
  ];
  for (const test of tests) {
    const found = things.filter(test);
    if (found.length > 0) return found;
  }
  return [];
}

export const asThing = (name: string): Thing => ({ id: name, name });
