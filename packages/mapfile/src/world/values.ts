// The schemas of a world file's plain values.
import { fields as exactly, isRecord, oneOf, type Synonyms, whole } from "@kit/core/internal";
import * as v from "valibot";
import { optional } from "valibot";
import { directions, SHORT } from "../direction.js";
import { tidy } from "../names.js";

export type Schema<Value> = v.GenericSchema<unknown, Value>;

export const FORMAT_VERSION = 1;
export const MAX_POINTS = 1_000_000;
// biome-ignore format: reads as a table
const SYNONYMS: Synonyms = new Map(Object.entries({
  ...Object.fromEntries(directions.map((direction) => [SHORT[direction], [direction]])),
  items: ["contents"], location: ["room", "in"], room: ["in", "to"], points: ["score"], text: ["say"],
  lock: ["key"], take: ["pickup"], get: ["pickup"], has: ["carrying"], have: ["carrying"],
}));

/** Reads a value in any of the ways that people write it. `json-schema.ts` says which, for editors. */
const lenient = <Value>(mend: (raw: unknown) => unknown, schema: v.GenericSchema<unknown, Value>): Schema<Value> =>
  v.pipe(v.unknown(), v.transform(mend), schema);
const fromText =
  (mend: (text: string) => unknown) =>
  (raw: unknown): unknown =>
    typeof raw === "string" ? mend(raw) : typeof raw === "number" ? mend(String(raw)) : raw;

/** A field left empty counts as absent, unless it is misspelt, or is a `key`: that would unlock an exit in silence. */
export function fields<const Entries extends v.ObjectEntries>(entries: Entries): ReturnType<typeof exactly<Entries>> {
  const counts = ([key, value]: [string, unknown]): boolean =>
    value !== null || key === "key" || !Object.hasOwn(entries, key);
  const withoutBlanks = (raw: unknown): unknown =>
    isRecord(raw) && Object.values(raw).includes(null) ? Object.fromEntries(Object.entries(raw).filter(counts)) : raw;
  return lenient(withoutBlanks, exactly(entries, SYNONYMS));
}

const NAME = "a name";
export const name = lenient(fromText(tidy), v.pipe(v.string(NAME), v.nonEmpty(NAME)));
export const prose = lenient(
  fromText((text) => text.trim()),
  v.string('text (put quotes around any that has ": " in it)'),
);
export const truth = lenient(
  fromText((text) =>
    /^\s*(?:true|yes|on)\s*$/i.test(text) ? true : /^\s*(?:false|no|off)\s*$/i.test(text) ? false : text,
  ),
  v.boolean("true or false"),
);
const wholeFrom = (min: number, max: number): Schema<number> =>
  lenient(
    fromText((text) => (/^\s*[+-]?\d+(?:\.0*)?\s*$/.test(text) ? Number(text) || 0 : text)),
    whole(min, max),
  );
export const points = wholeFrom(-MAX_POINTS, MAX_POINTS);
export const count = wholeFrom(0, MAX_POINTS);
export const turns = wholeFrom(1, MAX_POINTS);
export const percent = wholeFrom(0, 100);
export const DECIMAL = /^\s*[+-]?(?:\d+(?:\.\d*)?|\.\d+)(?:[eE][+-]?\d+)?\s*$/;
const NUMBER = "a number, such as 2 or -0.5";
export const coordinate: Schema<number> = lenient(
  fromText((text) => (DECIMAL.test(text) ? Number(text) || 0 : text)),
  v.pipe(v.number(NUMBER), v.finite(NUMBER)),
);
/** A seed that is a number stays one, though 7 and "7" give the same luck. */
export const seed: Schema<string | number> = v.pipe(
  name,
  v.transform((text) => (String(Number(text)) === text && Number.isFinite(Number(text)) ? Number(text) : text)),
);
export const version = lenient(fromText(Number), whole(1, FORMAT_VERSION));
export const word = <const Word extends string>(words: readonly Word[]): Schema<Word> =>
  lenient(
    fromText((text) => text.trim().toLowerCase()),
    oneOf(words),
  );
export const list = <Value>(item: Schema<Value>): Schema<Value[]> => v.array(item, "a list, such as [a, b]");
export const someOf = <Value>(item: Schema<Value>): Schema<Value[]> =>
  v.pipe(list(item), v.minLength(1, "a list with something in it"));
export const about = <Value>(schema: Schema<Value>, text: string): v.OptionalSchema<Schema<Value>, undefined> =>
  v.pipe(optional(schema), v.description(text));

/** One value, or else a list of them. */
export function oneOrMore<Value>(item: Schema<Value>): Schema<Value | Value[]> {
  const several = someOf(item);
  return v.lazy(
    (raw): Schema<Value | Value[]> =>
      raw === undefined ? v.union([item, several]) : Array.isArray(raw) ? several : item,
  );
}

/** Refuses a list with advice on what is wanted in its place. */
export function unlessList<Value>(schema: Schema<Value>, wanted: string): Schema<Value> {
  return v.lazy((raw): Schema<Value> => (Array.isArray(raw) ? v.never(wanted) : schema));
}

/** Values by names of the author's choosing. `v.record` would drop a name such as "constructor", so this goes by a Map. */
export function byName<Value>(value: Schema<Value>): Schema<Record<string, Value>> {
  const entries = v.pipe(
    v.unknown(),
    v.transform((raw) => (isRecord(raw) ? new Map(Object.entries(raw)) : raw)),
    v.map(name, value, "a group of fields"),
    v.transform((map) => Object.fromEntries(map)),
  );
  return v.lazy(
    (raw): Schema<Record<string, Value>> =>
      raw === undefined ? v.record(v.pipe(v.string(), v.regex(/\S/)), value) : entries,
  );
}

/** A group of fields, or else a plain value. */
export function groupOr<Group, Plain>(group: Schema<Group>, plain: Schema<Plain>): Schema<Group | Plain> {
  return v.lazy(
    (raw): Schema<Group | Plain> => (raw === undefined ? v.union([plain, group]) : isRecord(raw) ? group : plain),
  );
}
