// The items in one place, in order. Nearly every pile is a short array; a hoard is indexed, so that no step copies it.
import {
  append,
  appended,
  type Dict,
  emptyList,
  entriesOf,
  type List,
  listAt,
  lookup,
  toArray,
  withEntry,
} from "@kit/core/internal";

/** The turns at which an item's copies arrived. The first `gone` of them have left again. */
interface Arrivals {
  readonly turns: List<number>;
  readonly gone: number;
}

interface Hoard {
  readonly arrivals: Dict<Arrivals>;
  readonly next: number;
}

export type Pile = readonly string[] | Hoard;

const LONGEST_ARRAY = 48;

function isShort(pile: Pile): pile is readonly string[] {
  return Array.isArray(pile);
}

const present = ({ turns, gone }: Arrivals): number[] => toArray(turns).slice(gone);
const earliestOf = (copies: Arrivals | undefined): number => (copies && listAt(copies.turns, copies.gone)) ?? -1;

const hoards = /* @__PURE__ */ new WeakMap<readonly string[], Pile>();

export function toPile(items: readonly string[]): Pile {
  if (items.length <= LONGEST_ARRAY) return items;
  const hoard = hoards.get(items) ?? items.reduce(withItem, { arrivals: null, next: 0 });
  hoards.set(items, hoard);
  return hoard;
}

export function itemsOf(pile: Pile): readonly string[] {
  if (isShort(pile)) return pile;
  const copies = entriesOf(pile.arrivals).flatMap(([item, arrivals]) =>
    present(arrivals).map((turn) => ({ item, turn })),
  );
  return copies.sort((a, b) => a.turn - b.turn).map(({ item }) => item);
}

/** Whichever of these items comes first in the pile. */
export function firstOf(pile: Pile, items: readonly string[] | undefined): string | undefined {
  let first: string | undefined;
  let earliest = Infinity;
  for (const item of items ?? []) {
    const place = isShort(pile) ? pile.indexOf(item) : earliestOf(lookup(pile.arrivals, item));
    if (place === -1 || place > earliest) continue;
    first = item;
    earliest = place;
  }
  return first;
}

export function holds(pile: Pile, item: string): boolean {
  return isShort(pile) ? pile.includes(item) : lookup(pile.arrivals, item) !== undefined;
}

/** The entries of an index whose items are in the pile. A hoard is never gone through. */
export function among<Value>(pile: Pile, index: ReadonlyMap<string, Value>): Value[] {
  const items = isShort(pile) ? pile : [...index.keys()].filter((item) => holds(pile, item));
  return items.flatMap((item) => index.get(item) ?? []);
}

export function withItem(pile: Pile, item: string): Pile {
  if (isShort(pile)) return toPile(appended(pile, item));
  const { turns = emptyList, gone = 0 } = lookup(pile.arrivals, item) ?? {};
  return { arrivals: withEntry(pile.arrivals, item, { turns: append(turns, pile.next), gone }), next: pile.next + 1 };
}

/** The pile less the first copy of an item. */
export function withoutItem(pile: Pile, item: string): Pile {
  if (isShort(pile)) return pile.includes(item) ? pile.toSpliced(pile.indexOf(item), 1) : pile;
  const copies = lookup(pile.arrivals, item);
  if (!copies) return pile;
  const fewer = { turns: copies.turns, gone: copies.gone + 1 };
  // Once most have left, the list is made again without them.
  const rest =
    2 * fewer.gone < fewer.turns.length
      ? fewer
      : { turns: present(fewer).reduce<List<number>>(append, emptyList), gone: 0 };
  return { arrivals: withEntry(pile.arrivals, item, rest.turns.length > 0 ? rest : undefined), next: pile.next };
}
