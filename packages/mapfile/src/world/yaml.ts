// YAML, and so JSON too, to plain values. js-yaml parses; the values are built here so that every scalar stays text
// (a room may be called 101 or No) but for a call's `with`, aliases are counted, and each problem can be given its line.
import type { Problem, Problems } from "@kit/core";
import { fail, isRecord, locator, MAX_DEPTH, placer, quote } from "@kit/core/internal";
import { type Either, right } from "fp-ts/lib/Either.js";
import { EVENT_ID, type Event, getScalarValue, parseEvents, SCALAR_STYLE, YAMLException } from "js-yaml";
import { syntaxProblems } from "./yaml-syntax.js";

/** How much aliases may repeat in all, counting a letter or a value as one. */
const MAX_ALIASED = 1_000_000;

export interface YamlDocument {
  readonly value: unknown;
  /** Warnings of text that YAML rightly leaves out, and that its author may have meant to keep. */
  readonly doubts: readonly Problem[];
  /** Makes the function that gives each of these problems its line. */
  readonly placer: (problems: readonly Problem[]) => (problem: Problem) => Problem;
}

class Fault extends Error {
  constructor(
    readonly code: string,
    message: string,
    readonly offset: number,
  ) {
    super(message);
  }
}

function offsetOf(event: Event | undefined): number {
  if (event?.type === EVENT_ID.SCALAR) return event.valueStart;
  if (event?.type === EVENT_ID.ALIAS) return event.anchorStart;
  return event?.type === EVENT_ID.SEQUENCE || event?.type === EVENT_ID.MAPPING ? event.start : -1;
}

// YAML's own tags say no more than the place of a value does. Any other is a word of the author's.
const CORE_TAG = /^!!(?:str|int|float|bool|null|seq|map)$/;

const JSON_LITERAL = /^(?:true|false|-?(?:0|[1-9]\d*)(?:\.\d+)?(?:[eE][+-]?\d+)?)$/;

const NEARBY = 100;

/** Whether a field's name has a comma before it and no colon after it, as "floury" has in `{ say: Round, floury }`. */
function followsComma(text: string, name: Event | undefined): boolean {
  if (name?.type !== EVENT_ID.SCALAR) return false;
  const before = text.slice(Math.max(0, name.valueStart - NEARBY), name.valueStart);
  const after = text.slice(name.valueEnd, name.valueEnd + NEARBY);
  return /,\s*["']?$/.test(before) && /^["']?\s*[,}]/.test(after);
}

function build(text: string, events: readonly Event[]): Pick<YamlDocument, "value" | "doubts"> {
  const locate = locator(text);
  const doubts: Problem[] = [];
  const doubt = (lost: string, why: string, offset: number): void => {
    const message = `${quote(lost)} is left out: in YAML, ${why}. Put quotes around the text to keep it.`;
    doubts.push({ code: "dropped-text", message, ...locate(offset) });
  };
  /** The anchors on plain text that no alias has used, with their places. */
  const idle = new Map<string, number>();
  const anchors = new Map<string, { value: unknown; size: number }>();
  let at = 0;
  let size = 0;
  let aliased = 0;
  const ends = (): boolean => (events[at]?.type ?? EVENT_ID.POP) === EVENT_ID.POP && ++at > 0;

  const alias = (name: string, offset: number): unknown => {
    const anchor = anchors.get(name);
    if (!anchor)
      throw new Fault(
        "syntax",
        `There is no anchor ${quote(name)} above. Put quotes around text that starts with *.`,
        offset,
      );
    idle.delete(name);
    size += anchor.size;
    aliased += anchor.size;
    if (aliased <= MAX_ALIASED) return anchor.value;
    throw new Fault(
      "too-many-aliases",
      "The aliases in this story repeat more than the limit of 1,000,000 letters and values.",
      offset,
    );
  };
  const mapping = (isData: boolean): unknown => {
    const fields: Record<string, unknown> = {};
    const merged: unknown[] = [];
    while (!ends()) {
      const first = events[at];
      const offset = offsetOf(first);
      const key = node();
      const value = node(isData || key === "with");
      if (typeof key !== "string") throw new Fault("syntax", "A field's name should be plain text.", offset);
      if (value === null && followsComma(text, first)) {
        doubt(key, "a comma inside { } ends the text", offset);
        if (Object.hasOwn(fields, key)) continue;
      }
      if (Object.hasOwn(fields, key))
        throw new Fault("duplicate-field", `The field ${quote(key)} is given twice.`, offset);
      if (key === "__proto__") Object.defineProperty(fields, key, { value, enumerable: true });
      else if (key !== "<<") fields[key] = value;
      else for (const source of value === null ? [] : [value].flat()) merged.push(source);
      if (key === "<<" && !merged.every(isRecord))
        throw new Fault("syntax", 'Only groups of fields can be merged with "<<".', offset);
    }
    if (merged.length === 0) return fields;
    const sources = [...merged.reverse(), fields];
    return Object.fromEntries(sources.flatMap((source) => Object.entries(source ?? {})));
  };
  /** In data for a program, plain numbers and truths are what they seem. */
  const node = (isData = false): unknown => {
    const event = events[at++];
    if (!event || event.type === EVENT_ID.DOCUMENT || event.type === EVENT_ID.POP) return null;
    const anchor = event.anchorStart < 0 ? undefined : text.slice(event.anchorStart, event.anchorEnd);
    if (event.type === EVENT_ID.ALIAS) return alias(anchor ?? "", event.anchorStart);
    const tag = event.tagStart < 0 ? undefined : text.slice(event.tagStart, event.tagEnd);
    if (tag !== undefined && !CORE_TAG.test(tag)) {
      const message = `YAML takes ${quote(tag)} for a tag, and a story has none. Put quotes around text that starts with !.`;
      throw new Fault("syntax", message, event.tagStart);
    }
    const before = size++;
    let value: unknown;
    if (event.type === EVENT_ID.SCALAR) {
      const scalar = getScalarValue(text, event);
      size += scalar.length;
      const plain = event.style === SCALAR_STYLE.PLAIN;
      // "Room #3" ends at the #, but nobody writes a comment that way.
      const cut =
        plain && scalar !== "" && /^[ \u00a0](#[^\s#].*)/.exec(text.slice(event.valueEnd, event.valueEnd + 100));
      if (cut) doubt(cut[1] ?? "", "a # after a space starts a comment", event.valueEnd);
      if (plain && anchor !== undefined) idle.set(anchor, event.anchorStart);
      value = plain && tag !== "!!str" && (scalar === "" || scalar === "null" || scalar === "~") ? null : scalar;
      if (isData && plain && tag !== "!!str" && JSON_LITERAL.test(scalar)) value = JSON.parse(scalar);
    } else if (event.type === EVENT_ID.MAPPING) value = mapping(isData);
    else {
      const items: unknown[] = [];
      while (!ends()) items.push(node(isData));
      value = items;
    }
    if (anchor !== undefined) anchors.set(anchor, { value, size: size - before });
    return value;
  };

  let world: unknown = null;
  while (events[at++]?.type === EVENT_ID.DOCUMENT) {
    const offset = offsetOf(events[at]);
    const value = node();
    if (world !== null && value !== null)
      throw new Fault("syntax", "A second document starts here, but a file holds one story.", offset);
    world ??= value;
    ends();
  }
  for (const [name, offset] of idle) doubt(`&${name}`, "& starts an anchor", offset);
  return { value: world, doubts };
}

/** Tells `visit` where each value starts; for a field, where its name does. */
function walk(
  text: string,
  events: readonly Event[],
  visit: (path: readonly (string | number)[], offset: number) => void,
): void {
  const path: (string | number)[] = [];
  let at = 1;
  const node = (offset: number): void => {
    const type = events[at++]?.type;
    if (offset >= 0) visit(path, offset);
    if (type !== EVENT_ID.SEQUENCE && type !== EVENT_ID.MAPPING) return;
    for (let index = 0; at < events.length && events[at]?.type !== EVENT_ID.POP; index++) {
      const next = events[type === EVENT_ID.MAPPING ? at++ : at];
      path.push(type === EVENT_ID.MAPPING && next?.type === EVENT_ID.SCALAR ? getScalarValue(text, next) : index);
      node(offsetOf(next));
      path.pop();
    }
    at++;
  };
  // An empty value has no offset, and at the top there is no enclosing one to stand for it.
  node(Math.max(0, offsetOf(events[at])));
}

/** Turns the `//` comments of JSON into YAML's, keeping every offset. */
function withoutSlashes(spaced: string): string {
  return /^\s*(?:\{|\/\/)/.test(spaced) ? spaced.replace(/^([ \t]*)\/\//gm, "$1# ") : spaced;
}

// Text that was copied from a web page may be laid out with no-break spaces. Inside a value they are the author's own.
const INDENT = /^[ \u00a0]+/gm;
// French puts them round a colon, as in "Il dit : non". That ends a field's name only after the first word of an entry.
const SPACE_OR_FRENCH_COLON = /:\u00a0(?<=[\u00a0\u202f]..)(?<!(?:^[ \u00a0-]{0,200}|\{\s?)\w{1,20}...)|\u00a0/gm;

export function readYaml(original: string): Either<Problems, YamlDocument> {
  // Values are taken from the first of these texts, at the places that the parser finds in the second.
  const spaced = original.includes("\u00a0") ? original.replace(INDENT, ({ length }) => " ".repeat(length)) : original;
  const text = withoutSlashes(spaced.replace(SPACE_OR_FRENCH_COLON, (found) => (found.length === 1 ? " " : found)));
  try {
    const events = parseEvents(text, { maxDepth: MAX_DEPTH });
    return right({
      ...build(spaced, events),
      placer: (problems) => placer(text, problems, (visit) => walk(text, events, visit)),
    });
  } catch (error) {
    if (error instanceof Fault) return fail(error.code, error.message, locator(text)(Math.max(0, error.offset)));
    if (error instanceof YAMLException) return syntaxProblems(text, error);
    throw error;
  }
}
