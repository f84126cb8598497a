// What a tab has open. Each tab comes back to its own after a reload, and a new tab to the one that was opened last.
// The keys lie among the records' ids, so none may start with the name of a game.
import { attempt, PREFIX } from "./records.js";

/** For where storage is blocked. */
const known = new Map<string, string>();

export function remember(key: string, value: string): void {
  if (known.get(key) === value) return;
  known.set(key, value);
  attempt(() => sessionStorage.setItem(PREFIX + key, value), undefined);
  attempt(() => localStorage.setItem(PREFIX + key, value), undefined);
}

export const recall = (key: string): string | null =>
  known.get(key) ?? attempt(() => sessionStorage.getItem(PREFIX + key) ?? localStorage.getItem(PREFIX + key), null);
