import { didYouMean, fold } from "@kit/core/internal";

const NEEDS_TIDYING = /[^ -~]|^ | $/;

/** A name as it was meant: no space around it, ordinary spaces in it, accents composed. */
export function tidy(name: string): string {
  return NEEDS_TIDYING.test(name)
    ? name
        .replace(/[^\S ]/g, " ")
        .trim()
        .normalize()
    : name;
}

/** Finds what a reference means, among the things of one kind. */
export interface Names {
  /** How many different ids there are. */
  readonly size: number;
  /** The id that a reference gives exactly, or else loosely: by a name, or in another letter case. */
  find(reference: string): string | undefined;
  /** A sentence to append when `find` fails. */
  hint(reference: string): string;
}

// Suggestions compare a name with every other, so a huge map with many mistakes gets them for the first few only.
const COMPARISONS = 200_000;

export function namesOf(things: readonly { readonly id: string; readonly name?: string }[]): Names {
  const ids = new Set<string>();
  for (const { id } of things) ids.add(id);
  let loose: Map<string, string | null> | undefined;
  let comparisons = 0;
  const loosely = (reference: string): string | null | undefined => {
    if (!loose) {
      loose = new Map();
      for (const { id, name = id } of things) {
        for (const key of [fold(id), fold(name)]) loose.set(key, !loose.has(key) || loose.get(key) === id ? id : null);
      }
    }
    return loose.get(fold(reference));
  };
  return {
    size: ids.size,
    find: (reference) => (ids.has(reference) ? reference : (loosely(reference) ?? undefined)),
    hint(reference) {
      if (loosely(reference) === null) return " More than one goes by that name, so write its exact id.";
      if (comparisons >= COMPARISONS) return "";
      comparisons += ids.size;
      return didYouMean(reference, ids);
    },
  };
}

/** Gives out ids: a name the first time, then the name with a number. No room's own name is given to another. */
export function idMaker(names: readonly string[]): (name: string) => string {
  const taken = new Set(names);
  const counts = new Map<string, number>();
  return (name) => {
    let count = (counts.get(name) ?? 0) + 1;
    while (count > 1 && taken.has(`${name} ${count}`)) count++;
    counts.set(name, count);
    const id = count === 1 ? name : `${name} ${count}`;
    taken.add(id);
    return id;
  };
}
