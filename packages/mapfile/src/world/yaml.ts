// YAML, and so JSON too, to plain values. js-yaml parses; the values are built here so that every scalar stays text
// (a room may be called 101 or No), aliases are counted, and each problem can be given its line.
import type { Problem, Problems } from "@kit/core";
import { fail, locator, MAX_DEPTH, parseJson, placer, quote } from "@kit/core/internal";
import { type Either, left, right } from "fp-ts/lib/Either.js";
import { EVENT_ID, type Event, getScalarValue, parseEvents, SCALAR_STYLE, YAMLException } from "js-yaml";

/** How much aliases may repeat in all, counting a letter or a value as one. */
const MAX_ALIASED = 1_000_000;

export interface YamlDocument {
  readonly value: unknown;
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

function build(text: string, events: readonly Event[]): unknown {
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
    size += anchor.size;
    aliased += anchor.size;
    if (aliased <= MAX_ALIASED) return anchor.value;
    throw new Fault(
      "too-many-aliases",
      "The aliases in this map repeat more than the limit of 1,000,000 letters and values.",
      offset,
    );
  };
  const mapping = (): unknown => {
    const fields: Record<string, unknown> = {};
    let merged: unknown;
    while (!ends()) {
      const offset = offsetOf(events[at]);
      const key = node();
      const value = node();
      if (typeof key !== "string") throw new Fault("syntax", "A field's name should be plain text.", offset);
      if (key === "__proto__") throw new Fault("unknown-field", 'There is no field "__proto__".', offset);
      if (Object.hasOwn(fields, key))
        throw new Fault("duplicate-field", `The field ${quote(key)} is given twice.`, offset);
      if (key === "<<" && typeof value === "object") merged = value;
      else fields[key] = value;
    }
    if (!merged) return fields;
    const sources = [...[merged].flat().reverse(), fields];
    return Object.fromEntries(sources.flatMap((source) => Object.entries(source ?? {})));
  };
  const node = (): unknown => {
    const event = events[at++];
    if (!event || event.type === EVENT_ID.DOCUMENT || event.type === EVENT_ID.POP) return null;
    const anchor = event.anchorStart < 0 ? undefined : text.slice(event.anchorStart, event.anchorEnd);
    if (event.type === EVENT_ID.ALIAS) return alias(anchor ?? "", event.anchorStart);
    const before = size++;
    let value: unknown;
    if (event.type === EVENT_ID.SCALAR) {
      const scalar = getScalarValue(text, event);
      size += scalar.length;
      value =
        event.style === SCALAR_STYLE.PLAIN && (scalar === "" || scalar === "null" || scalar === "~") ? null : scalar;
    } else if (event.type === EVENT_ID.MAPPING) value = mapping();
    else {
      const items: unknown[] = [];
      while (!ends()) items.push(node());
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
      throw new Fault("syntax", "A second document starts here, but a file holds one world.", offset);
    world ??= value;
    ends();
  }
  return world;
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
  node(offsetOf(events[at]));
}

function syntaxProblems(text: string, error: YAMLException): Either<Problems, never> {
  const place = locator(text)(error.mark?.position ?? 0);
  if (error.reason.includes("maxDepth"))
    return fail("too-deep", `This map nests deeper than the limit of ${MAX_DEPTH} levels.`, place);
  const json = /^\s*\{\s*"/.test(text) ? parseJson(text, "map") : undefined;
  if (json?._tag === "Left") return left(json.left);
  const start = (error.mark?.position ?? 0) - place.column + 1;
  const [line = ""] = text.slice(start, start + 1000).split("\n");
  const spoken = /^[^:]*: "[^"]*" *[^ ,}#]/.test(line)
    ? " Put 'single quotes' around text that starts with a quotation."
    : "";
  const hint = /^[^:"'{[]*: [^"'{[]*: /.test(line) ? ' Put quotes around text that has ": " in it.' : spoken;
  return fail("syntax", `This map is not valid YAML: ${quote(error.reason).slice(1, -1)}.${hint}`, place);
}

/** Mends what YAML would stumble on, keeping every offset: no-break spaces, and `//` comments in JSON. */
function mended(text: string): string {
  const spaced = text.replaceAll("\u00a0", " ");
  return /^\s*(?:\{|\/\/)/.test(spaced) ? spaced.replace(/^([ \t]*)\/\//gm, "$1# ") : spaced;
}

export function readYaml(original: string): Either<Problems, YamlDocument> {
  const text = mended(original);
  try {
    const events = parseEvents(text, { maxDepth: MAX_DEPTH });
    return right({
      value: build(text, events),
      placer: (problems) => placer(text, problems, (visit) => walk(text, events, visit)),
    });
  } catch (error) {
    if (error instanceof Fault) return fail(error.code, error.message, locator(text)(Math.max(0, error.offset)));
    if (error instanceof YAMLException) return syntaxProblems(text, error);
    throw error;
  }
}
