// The texts kept in this browser, one for each game or draft. One that the browser will not take waits in memory until it does.

export const PREFIX = "kit.";
const RETRY_MS = 2000;

/** `over` is what was stored when it began to wait. */
const waiting = new Map<string, { readonly text: string; readonly over: string | null }>();
const listeners = new Set<() => void>();

export const newId = (kind: string): string =>
  `${kind}-${crypto.getRandomValues(new BigUint64Array(1))[0]?.toString(36)}`;

/** Where storage is blocked, even a look at it throws. */
export function attempt<Value>(use: () => Value, otherwise: Value): Value {
  try {
    return use();
  } catch {
    return otherwise;
  }
}

const stored = (id: string): string | null => attempt(() => localStorage.getItem(PREFIX + id), null);

function settle(): void {
  for (const [id, { text, over }] of waiting) {
    attempt(() => {
      // Another tab may have written meanwhile.
      localStorage.setItem(PREFIX + (stored(id) === over ? id : newId(id)), text);
      waiting.delete(id);
    }, undefined);
  }
  // Later, as a game may be started while React is rendering.
  for (const listener of listeners) queueMicrotask(listener);
}

addEventListener("storage", settle);
addEventListener("beforeunload", (event) => {
  settle();
  if ([...waiting.keys()].some((id) => /^(?:deleted-)?draft-/.test(id))) event.preventDefault();
});
setInterval(() => waiting.size > 0 && settle(), RETRY_MS);

export const readRecord = (id: string): string | null => waiting.get(id)?.text ?? stored(id);

export function writeRecord(id: string, text: string): void {
  waiting.set(id, { over: stored(id), ...waiting.get(id), text });
  settle();
}

export function deleteRecord(id: string): void {
  waiting.delete(id);
  attempt(() => localStorage.removeItem(PREFIX + id), undefined);
  settle();
}

export function recordIds(like: RegExp): string[] {
  const ids = attempt(() => Object.keys(localStorage), [])
    .filter((key) => key.startsWith(PREFIX))
    .map((key) => key.slice(PREFIX.length));
  return [...new Set([...ids, ...waiting.keys()])].filter((id) => like.test(id));
}

/** Whether some game or draft would not survive a reload. */
export const hasUnstored = (): boolean => waiting.size > 0;

/** Hears of every change, in this tab or another. Returns the way to stop. */
export function watchRecords(listener: () => void): () => void {
  listeners.add(listener);
  return () => listeners.delete(listener);
}
