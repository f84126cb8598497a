// Schemas for outside data, with valibot's findings put into plain words.
import { type Either, left, right } from "fp-ts/lib/Either.js";
import * as v from "valibot";
import { isRecord } from "../json/record.js";
import { printable, quote } from "../text/text.js";
import { capped, MOST_PROBLEMS, type Problem, type Problems } from "./problem.js";
import { didYouMean } from "./suggest.js";

const MOST_ASKED = 20 * MOST_PROBLEMS;

export type Path = readonly (string | number)[];

export function formatPath(path: Path): string {
  const step = (key: string | number): string =>
    typeof key === "number" ? `[${key}]` : /^[\w-]{1,60}$/.test(key) ? `.${key}` : `[${quote(key)}]`;
  return path.map(step).join("").replace(/^\./, "");
}

/** Words that people reach for, with the fields that they may mean. */
export type Synonyms = ReadonlyMap<string, readonly string[]>;

/** What a message may suggest: the fields of a group, or the words that a value may be. */
type Choices =
  | { readonly type: "fields"; readonly known: readonly string[]; readonly synonyms: Synonyms | undefined }
  | { readonly type: "words"; readonly known: readonly string[] };

// A finding of valibot's holds the test that failed, and nothing else of ours.
const choicesOf = /* @__PURE__ */ new WeakMap<object, Choices>();

function among(choices: Choices, test: (input: unknown) => boolean, wanted?: string): v.GenericValidation<unknown> {
  choicesOf.set(test, choices);
  return v.check(test, wanted);
}

// valibot passes over these names in silence.
const UNSEEN = ["constructor", "prototype", "__proto__"];
const hasNoUnseen = (input: unknown): boolean => !isRecord(input) || !UNSEEN.some((key) => Object.hasOwn(input, key));

/** An object with these fields and no others. Unlike `v.strictObject`, it reports every stray field. */
export function fields<const Entries extends v.ObjectEntries>(
  entries: Entries,
  synonyms?: Synonyms,
): v.GenericSchema<unknown, v.InferOutput<v.ObjectSchema<Entries, undefined>>> {
  const stray = among({ type: "fields", known: Object.keys(entries), synonyms }, () => false);
  const group = v.objectWithRest(entries, v.pipe(v.unknown(), stray, v.never()), "a group of fields");
  return v.pipe(v.unknown(), v.check(hasNoUnseen), group);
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
export function oneOf<const Word extends string>(words: readonly Word[]): v.GenericSchema<unknown, Word> {
  const wanted = `${words.length > 1 ? "one of " : ""}${words.join(", ")}`;
  const known: ReadonlySet<unknown> = new Set(words);
  const test = among({ type: "words", known: words }, (input) => known.has(input), wanted);
  return v.pipe(v.unknown(), test, v.picklist(words));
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
  const choices = typeof issue.requirement === "function" ? choicesOf.get(issue.requirement) : undefined;
  if (choices?.type === "fields") {
    const key = String(last?.key);
    const { known, synonyms } = choices;
    const meant = synonyms?.get(key.toLowerCase())?.find((field) => known.includes(field));
    const guess = meant ? ` Did you mean "${meant}"?` : didYouMean(key, known);
    const hint = guess || ` Its fields are ${known.join(", ")}.`;
    return { code: "unknown-field", message: `${owner} has no field ${quote(key)}.${hint}`, path };
  }
  if (issue.requirement === hasNoUnseen) {
    const key = UNSEEN.find((name) => isRecord(issue.input) && Object.hasOwn(issue.input, name));
    return { code: "unknown-field", message: `${path || subject} has no field ${quote(key)}.`, path };
  }
  if (last?.origin === "key")
    return { code: "missing-field", message: `${owner} needs the field ${quote(last.key)}.`, path };
  const hint = choices && typeof issue.input === "string" ? didYouMean(issue.input, choices.known) : "";
  const code = issue.kind === "schema" || choices ? "wrong-type" : "bad-value";
  // "Not a group of fields" would mislead where another group is wanted.
  const found = issue.type === "never" && isRecord(issue.input) ? "" : `, not ${quote(issue.input)}`;
  return {
    code,
    message: printable(`${path || subject} should be ${issue.message}${found}.${hint}`),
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
  // valibot asks `abortEarly` at each level above each finding, and would otherwise gather millions of them.
  let asked = 0;
  const config = {
    abortPipeEarly: true,
    get abortEarly() {
      return ++asked > MOST_ASKED;
    },
  };
  const result = schema["~run"]({ value: raw }, config);
  if (!result.issues) return right(result.value);
  const distinct = new Map<string, Problem>();
  for (const issue of result.issues) {
    const { path, ...problem } = describe(issue, subject, base);
    distinct.set(problem.message, path ? { ...problem, path } : problem);
  }
  const [first, ...rest] = capped([...distinct.values()], asked > MOST_ASKED);
  return left([first ?? describe(result.issues[0], subject, base), ...rest]);
}
