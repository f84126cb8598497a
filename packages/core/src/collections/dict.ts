// A persistent map from text to values, as a hash trie of plain JSON. Keys are never property names, so any text will do.
import { hashText } from "../random/hash.js";

type Entry<Value> = readonly [key: string, value: Value];

export type Dict<Value> =
  null | { readonly entries: readonly Entry<Value>[] } | { readonly branches: readonly Dict<Value>[] };

const BITS = 4;
const WIDTH = 1 << BITS;
const HASH_BITS = 32;
const LEAF_SIZE = 8;

export function lookup<Value>(dict: Dict<Value>, key: string): Value | undefined {
  let node = dict;
  if (node !== null && "branches" in node) {
    for (let hash = hashText(key); node !== null && "branches" in node; hash >>>= BITS) {
      node = node.branches[hash & (WIDTH - 1)] ?? null;
    }
  }
  if (node !== null) for (const entry of node.entries) if (entry[0] === key) return entry[1];
  return undefined;
}

function update<Value>(
  node: Dict<Value>,
  key: string,
  value: Value | undefined,
  hash: number,
  shift: number,
): Dict<Value> {
  if (node !== null && "branches" in node) {
    const branches = node.branches.slice();
    const branch = (hash >>> shift) & (WIDTH - 1);
    branches[branch] = update(branches[branch] ?? null, key, value, hash, shift + BITS);
    return value === undefined && branches.every((child) => child === null) ? null : { branches };
  }
  const entries = node?.entries.filter((entry) => entry[0] !== key) ?? [];
  // Sorted, so that small dictionaries with the same contents are the same JSON.
  if (value !== undefined) entries.splice(entries.findLastIndex((entry) => entry[0] < key) + 1, 0, [key, value]);
  if (entries.length === 0) return null;
  if (entries.length <= LEAF_SIZE || shift >= HASH_BITS) return { entries };
  const groups = new Array<{ entries: Entry<Value>[] } | null>(WIDTH).fill(null);
  for (const entry of entries) {
    const branch = (hashText(entry[0]) >>> shift) & (WIDTH - 1);
    groups[branch] ??= { entries: [] };
    groups[branch].entries.push(entry);
  }
  return { branches: groups };
}

/** The dictionary with this key set, or removed when the value is `undefined`. */
export function withEntry<Value>(dict: Dict<Value>, key: string, value: Value | undefined): Dict<Value> {
  return update(dict, key, value, hashText(key), 0);
}

/** Every entry, in no particular order. */
export function entriesOf<Value>(dict: Dict<Value>): readonly Entry<Value>[] {
  if (dict === null) return [];
  return "entries" in dict ? dict.entries : dict.branches.flatMap(entriesOf);
}
