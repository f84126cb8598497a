import { fold } from "@kit/core/internal";
import type { Thing } from "@kit/mapfile";
import { addTo } from "../collections.js";

/** Things by what a player may type, folded. Ids are apart, as they tell namesakes from each other. */
export interface Lexicon {
  readonly ids: ReadonlyMap<string, readonly string[]>;
  readonly names: ReadonlyMap<string, readonly string[]>;
  readonly aliases: ReadonlyMap<string, readonly string[]>;
  /** True when no two ids fold to one word. */
  readonly distinct: boolean;
}

/** Where ids differ only in letter case, one of the `keys` comes before the others. */
export function lexicon(things: Iterable<Thing>, keys: ReadonlySet<string> = new Set()): Lexicon {
  const keyWords = new Set([...keys].map(fold));
  const ids = new Map<string, string[]>();
  const names = new Map<string, string[]>();
  const aliases = new Map<string, string[]>();
  for (const thing of things) {
    addTo(keyWords.has(fold(thing.id)) && !keys.has(thing.id) ? names : ids, fold(thing.id), thing.id);
    if (thing.name !== thing.id) addTo(names, fold(thing.name), thing.id);
    for (const alias of thing.aliases ?? []) addTo(aliases, fold(alias), thing.id);
  }
  return { ids, names, aliases, distinct: [...ids.values()].every(({ length }) => length === 1) };
}
