// The catalogue's part for typed commands, and how typed words are matched with names.
import { fold } from "@kit/core/internal";
import { type Direction, directions, type GameMap, type Thing } from "@kit/mapfile";
import { COMMAND_TEXTS, STORY_TEXTS } from "@kit/mapfile/internal";
import { entryOf } from "../model/compile.js";
import type { State } from "../model/state.js";
import { perMap } from "../model/world.js";
import { type Details, fill, splitList, wording } from "./say.js";

const TEXTS = { ...STORY_TEXTS, ...COMMAND_TEXTS };

export type Key = keyof typeof TEXTS;

export function reply(state: State, key: Key, details?: Details): string {
  return fill(state, wording(state.map, key, TEXTS[key]), details);
}

const listsOf = /* @__PURE__ */ perMap(() => new Map<Key, readonly string[]>());

/** The words that a player may type for one small word, folded. */
export function words(map: GameMap, key: Key & `word-${string}`): readonly string[] {
  return entryOf(listsOf(map), key, () => splitList(wording(map, key, TEXTS[key])).map(fold));
}

export const directionWords: (map: GameMap) => ReadonlyMap<string, Direction> = /* @__PURE__ */ perMap(
  (map) => new Map(directions.flatMap((way) => words(map, `word-${way}`).map((word) => [word, way] as const))),
);

/** What follows one of these words at the start of a phrase; `undefined` when it starts with none. */
export function after(phrase: string, starts: readonly string[]): string | undefined {
  const start = starts.find(
    (word) =>
      phrase.startsWith(word) && (phrase.length === word.length || phrase[word.length] === " " || word.endsWith("'")),
  );
  return start === undefined ? undefined : phrase.slice(start.length).trimStart();
}

export const withoutArticle = (map: GameMap, phrase: string): string =>
  after(phrase, words(map, "word-articles")) || phrase;

export const lettersOf = (text: string): string[] => text.match(/[\p{L}\p{N}\p{M}]+/gu) ?? [];

/** The ways in which a word may be the plural of another. */
export function singulars(map: GameMap, word: string): string[] {
  return words(map, "word-plurals").flatMap((ending) => (word.endsWith(ending) ? [word.slice(0, -ending.length)] : []));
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
  const typed = lettersOf(bare).map((word) => [word, ...(plural ? singulars(map, word) : [])]);
  const tests: ((thing: Thing) => boolean)[] = [
    (thing) => fold(thing.name) === phrase,
    (thing) => fold(thing.name) === bare,
    (thing) => spellings(thing).some((name) => name === phrase || name === bare),
    (thing) => {
      const own = spellings(thing).flatMap(lettersOf);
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

export const namesDoor = (state: State, phrase: string): boolean =>
  lettersOf(phrase).some((word) => words(state.map, "word-door").includes(word));
