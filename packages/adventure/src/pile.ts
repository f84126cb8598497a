// The items in one place, in order. Nearly every pile is a short array; a hoard is indexed, so that no step copies it.
import { appended, type Dict, entriesOf, lookup, withEntry } from "@kit/core/internal";

interface Hoard {
  /** For each item, the turn numbers at which its copies arrived. */
  readonly arrivals: Dict<readonly number[]>;
  readonly next: number;
}

export type Pile = readonly string[] | Hoard;

const LONGEST_ARRAY = 48;

function isShort(pile: Pile): pile is readonly string[] {
  return Array.isArray(pile);
}

export function toPile(items: readonly string[]): Pile {
  return items.length <= LONGEST_ARRAY ? items : items.reduce(withItem, { arrivals: null, next: 0 });
}

export function itemsOf(pile: Pile): readonly string[] {
  if (isShort(pile)) return pile;
  const copies = entriesOf(pile.arrivals).flatMap(([item, turns]) => turns.map((turn) => ({ item, turn })));
  return copies.sort((a, b) => a.turn - b.turn).map(({ item }) => item);
}

/** Whichever of these items comes first in the pile. */
export function firstOf(pile: Pile, items: readonly string[] | undefined): string | undefined {
  let first: string | undefined;
  let earliest = Infinity;
  for (const item of items ?? []) {
    const place = isShort(pile) ? pile.indexOf(item) : (lookup(pile.arrivals, item)?.[0] ?? -1);
    if (place === -1 || place > earliest) continue;
    first = item;
    earliest = place;
  }
  return first;
}

export function holds(pile: Pile, item: string): boolean {
  return isShort(pile) ? pile.includes(item) : lookup(pile.arrivals, item) !== undefined;
}

export function withItem(pile: Pile, item: string): Pile {
  if (isShort(pile)) return toPile(appended(pile, item));
  return {
    arrivals: withEntry(pile.arrivals, item, appended(lookup(pile.arrivals, item) ?? [], pile.next)),
    next: pile.next + 1,
  };
}

/** The pile less the first copy of an item. */
export function withoutItem(pile: Pile, item: string): Pile {
  if (isShort(pile)) return pile.includes(item) ? pile.toSpliced(pile.indexOf(item), 1) : pile;
  const rest = lookup(pile.arrivals, item)?.slice(1);
  return { arrivals: withEntry(pile.arrivals, item, rest?.length ? rest : undefined), next: pile.next };
}
