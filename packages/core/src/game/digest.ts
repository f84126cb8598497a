import { isRecord } from "../json/record.js";
import { hashText } from "../random/hash.js";

function withSortedKeys(_key: string, value: unknown): unknown {
  if (!isRecord(value)) return value;
  return Object.fromEntries(Object.entries(value).sort(([a], [b]) => (a < b ? -1 : 1)));
}

/** A short text that tells positions apart, whatever the order of their fields. A state that is not JSON has none. */
export function digestOf(state: unknown): string | undefined {
  try {
    const text = JSON.stringify([state], withSortedKeys);
    return `${text.length.toString(36)}-${(hashText(text) >>> 0).toString(36)}`;
  } catch {
    return undefined;
  }
}
