// What `checkGame` needs to know about values: whether they are plain JSON, and whether two are the same.
import { isRecord } from "./record.js";

/** What JSON would lose or change in a value, with its path; `undefined` when nothing. `trusted` objects are skipped. */
export function notPlain(value: unknown, path: string, trusted: WeakSet<object>, depth = 0): string | undefined {
  if (value === null || typeof value === "string" || typeof value === "boolean") return undefined;
  if (typeof value === "number") return Number.isFinite(value) ? undefined : `${path} is ${value}`;
  if (typeof value !== "object") return `${path} is ${value === undefined ? "undefined" : `a ${typeof value}`}`;
  if (trusted.has(value)) return undefined;
  if (depth > MAX_NESTING)
    return `${path.slice(0, 60)}… nests over ${MAX_NESTING} deep, which in time overflows JSON.stringify`;
  const prototype: unknown = Object.getPrototypeOf(value);
  if (!Array.isArray(value) && prototype !== null && Object.getPrototypeOf(prototype) !== null) {
    return `${path} is a ${value.constructor.name}`;
  }
  const children: Iterable<[string | number, unknown]> = Array.isArray(value) ? value.entries() : Object.entries(value);
  for (const [key, child] of children) {
    // An absent field and an undefined one read alike.
    const fault =
      child === undefined && typeof key === "string"
        ? undefined
        : notPlain(child, `${path}.${key}`, trusted, depth + 1);
    if (fault) return fault;
  }
  trusted.add(value);
  return undefined;
}

const MAX_NESTING = 500;

export function deepFreeze<Value>(value: Value): Value {
  const pending: unknown[] = [value];
  while (pending.length > 0) {
    const next = pending.pop();
    if (typeof next !== "object" || next === null || Object.isFrozen(next) || ArrayBuffer.isView(next)) continue;
    for (const child of Object.values(Object.freeze(next))) pending.push(child);
  }
  return value;
}

/** Whether two values are the same JSON, whatever the order of their keys. */
export function sameJson(a: unknown, b: unknown): boolean {
  if (a === b) return true;
  if (Array.isArray(a) && Array.isArray(b)) return a.length === b.length && a.every((item, i) => sameJson(item, b[i]));
  if (!isRecord(a) || !isRecord(b)) return false;
  const own = (from: typeof a, key: string): unknown => (Object.hasOwn(from, key) ? from[key] : undefined);
  return [...Object.keys(a), ...Object.keys(b).filter((key) => !Object.hasOwn(a, key))].every((key) =>
    sameJson(own(a, key), own(b, key)),
  );
}

/** A value after a trip through JSON that brings its keys back in the opposite order. */
export function throughJson<Value>(value: Value): Value {
  const reverse = (_: string, item: unknown): unknown =>
    isRecord(item) ? Object.fromEntries(Object.entries(item).reverse()) : item;
  return value === undefined ? value : JSON.parse(JSON.stringify(value), reverse);
}
