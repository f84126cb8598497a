// The texts kept in this browser, one for each game or draft. One that the browser will not take waits in memory until it does.

export const PREFIX = "kit.";
const RETRY_MS = 2000;

interface Waiting {
  readonly text: string;
  /** What was stored when it began to wait. */
  readonly over: string | null;
  /** The id that it is moving from. That record is hidden, but stays stored until this one is. */
  readonly from?: string | undefined;
}

const waiting = new Map<string, Waiting>();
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

function remove(id: string | undefined): void {
  if (id !== undefined) attempt(() => localStorage.removeItem(PREFIX + id), undefined);
}

const isMoving = (id: string): boolean => [...waiting.values()].some(({ from }) => from === id);

function settle(): void {
  for (const [id, { text, over, from }] of waiting) {
    attempt(() => {
      // Another tab may have written meanwhile.
      localStorage.setItem(PREFIX + (stored(id) === over ? id : newId(id)), text);
      waiting.delete(id);
      remove(from);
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

export const readRecord = (id: string): string | null => waiting.get(id)?.text ?? (isMoving(id) ? null : stored(id));

export function writeRecord(id: string, text: string): void {
  waiting.set(id, { over: stored(id), ...waiting.get(id), text });
  settle();
}

export function moveRecord(from: string, to: string, text: string): void {
  const storedAs = waiting.get(from)?.from ?? from;
  waiting.delete(from);
  waiting.set(to, { text, over: stored(to), from: storedAs === to ? undefined : storedAs });
  settle();
}

export function deleteRecord(id: string): void {
  remove(waiting.get(id)?.from);
  remove(id);
  waiting.delete(id);
  settle();
}

export function recordIds(like: RegExp): string[] {
  const ids = attempt(() => Object.keys(localStorage), [])
    .filter((key) => key.startsWith(PREFIX))
    .map((key) => key.slice(PREFIX.length));
  return [...new Set([...ids, ...waiting.keys()])].filter((id) => like.test(id) && !isMoving(id));
}

/** Whether some game or draft would not survive a reload. */
export const hasUnstored = (): boolean => waiting.size > 0;

/** Hears of every change, in this tab or another. Returns the way to stop. */
export function watchRecords(listener: () => void): () => void {
  listeners.add(listener);
  return () => listeners.delete(listener);
}
