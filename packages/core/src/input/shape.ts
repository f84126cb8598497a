// Schemas for outside data, with valibot's findings put into plain words.
import { type Either, left, right } from "fp-ts/lib/Either.js";
import * as v from "valibot";
import { isRecord } from "../json/record.js";
import { printable, quote } from "../text/text.js";
import type { Problem, Problems } from "./problem.js";
import { didYouMean } from "./suggest.js";

export type Path = readonly (string | number)[];

export function formatPath(path: Path): string {
  const step = (key: string | number): string =>
    typeof key === "number" ? `[${key}]` : /^[\w-]{1,60}$/.test(key) ? `.${key}` : `[${quote(key)}]`;
  return path.map(step).join("").replace(/^\./, "");
}

/** An object with these fields and no others. Unlike `v.strictObject`, it reports every stray field. */
export function fields<const Entries extends v.ObjectEntries>(
  entries: Entries,
): v.GenericSchema<unknown, v.InferOutput<v.ObjectSchema<Entries, undefined>>> {
  // The message of the `never` carries the known names to `describe`.
  return v.objectWithRest(entries, v.never(Object.keys(entries).join(", ")), "a group of fields");
}

/** A whole number in a range. */
export function whole(
  min: number = Number.MIN_SAFE_INTEGER,
  max: number = Number.MAX_SAFE_INTEGER,
): v.GenericSchema<number> {
  const bounded = max < Number.MAX_SAFE_INTEGER ? ` from ${min} to ${max}` : `, ${min} or more`;
  const wanted = `a whole number${min > Number.MIN_SAFE_INTEGER ? bounded : ""}`;
  return v.pipe(v.number(wanted), v.integer(wanted), v.minValue(min, wanted), v.maxValue(max, wanted));
}

/** One of a few words. */
export function oneOf<const Word extends string>(words: readonly Word[]): v.GenericSchema<Word> {
  return v.picklist(words, (issue) => {
    const hint = typeof issue.input === "string" ? didYouMean(issue.input, words) : "";
    return `${words.length > 1 ? "one of " : ""}${words.join(", ")}\n${hint}`;
  });
}

/** A union tagged by `type`, from the schema for each tag. Actions use `v.object`, which drops the stray fields that `step` ignores. */
export function tagged<Value>(
  variants: Readonly<Record<string, v.GenericSchema<unknown, Value>>>,
): v.GenericSchema<unknown, Value> {
  const byTag = new Map<unknown, v.GenericSchema<unknown, Value>>(Object.entries(variants));
  const untagged = v.pipe(
    v.object({ type: oneOf(Object.keys(variants)) }, "a group of fields"),
    v.rawTransform(({ NEVER }) => NEVER),
  );
  return v.lazy((input) => (isRecord(input) && byTag.get(input.type)) || untagged);
}

/** A seed: any text or finite number. */
export function seed(): v.GenericSchema<string | number> {
  return v.custom((input) => typeof input === "string" || Number.isFinite(input), "a number or some text");
}

// Words that people reach for, with the fields that they may mean.
// biome-ignore format: reads as a table
const MEANT: ReadonlyMap<string, readonly string[]> = new Map(Object.entries({
  n: ["north"], e: ["east"], s: ["south"], w: ["west"], u: ["up"], d: ["down"],
  ne: ["northeast"], se: ["southeast"], sw: ["southwest"], nw: ["northwest"],
  items: ["contents"], location: ["room", "in"], room: ["in", "to"], points: ["score"], text: ["say"],
  take: ["pickup"], get: ["pickup"], has: ["carrying"], have: ["carrying"],
}));

function describe(issue: v.BaseIssue<unknown>, subject: string, base: Path): Problem {
  const steps = issue.path ?? [];
  const keys = [...base, ...steps.map(({ key }) => (typeof key === "number" ? key : String(key)))];
  const path = formatPath(keys);
  const last = steps.at(-1);
  const owner = formatPath(keys.slice(0, -1)) || subject;
  if (last?.type === "object" && Array.isArray(last.input)) {
    return {
      code: "wrong-type",
      message: `${owner} should be a group of fields, not a list.`,
      path: formatPath(keys.slice(0, -1)),
    };
  }
  if (issue.type === "never") {
    const key = String(last?.key);
    const known = issue.message.split(", ");
    const meant = MEANT.get(key.toLowerCase())?.find((field) => known.includes(field));
    const guess = meant ? ` Did you mean "${meant}"?` : didYouMean(key, known);
    // In `{ say: Round, floury }` the comma ends the text, and the rest looks like an empty field.
    const cut =
      issue.input === null && (key.includes(" ") || !guess)
        ? " If it is part of a text with a comma, put quotes around that text."
        : "";
    const hint = cut || guess || ` Its fields are ${issue.message}.`;
    return { code: "unknown-field", message: `${owner} has no field ${quote(key)}.${hint}`, path };
  }
  if (last?.origin === "key")
    return { code: "missing-field", message: `${owner} needs the field ${quote(last.key)}.`, path };
  const [wanted, hint = ""] = issue.message.split("\n");
  const code = issue.kind === "schema" ? "wrong-type" : "bad-value";
  return {
    code,
    message: printable(`${path || subject} should be ${wanted}, not ${quote(issue.input)}.${hint}`),
    path,
  };
}

/**
 * Checks outside data against a schema whose messages say what is wanted ("a whole number").
 * `subject` names the whole in messages, and `base` is its path within something larger.
 */
export function check<Value>(
  schema: v.GenericSchema<unknown, Value>,
  raw: unknown,
  subject: string,
  base: Path = [],
): Either<Problems, Value> {
  const result = v.safeParse(schema, raw, { abortPipeEarly: true });
  if (result.success) return right(result.output);
  const distinct = new Map<string, Problem>();
  for (const issue of result.issues) {
    const { path, ...problem } = describe(issue, subject, base);
    distinct.set(problem.message, path ? { ...problem, path } : problem);
  }
  const [first, ...rest] = distinct.values();
  return left([first ?? describe(result.issues[0], subject, base), ...rest]);
}
