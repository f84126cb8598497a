// JSON.parse reads the values. It cannot limit nesting, and says nothing dependable about places, so this file does.
import { type Either, right } from "fp-ts/lib/Either.js";
import { locator } from "../input/decode.js";
import { fail, type Problem, type Problems } from "../input/problem.js";
import { formatPath } from "../input/shape.js";
import { quote } from "../text/text.js";

/** How deep lists and groups may nest in any file that we read. */
export const MAX_DEPTH = 100;

const QUOTE = 34;
const BACKSLASH = 92;
const OPEN_LIST = 91;
const CLOSE_LIST = 93;
const OPEN_GROUP = 123;
const CLOSE_GROUP = 125;

/** The offset just past the string that opens at `start`. */
function endOfString(text: string, start: number): number {
  let at = start + 1;
  while (at < text.length && text.charCodeAt(at) !== QUOTE) at += text.charCodeAt(at) === BACKSLASH ? 2 : 1;
  return at + 1;
}

function tooDeepAt(text: string): number | undefined {
  let depth = 0;
  for (let at = 0; at < text.length; at++) {
    const code = text.charCodeAt(at);
    if (code === QUOTE) at = endOfString(text, at) - 1;
    else if (code === CLOSE_LIST || code === CLOSE_GROUP) depth--;
    else if ((code === OPEN_LIST || code === OPEN_GROUP) && ++depth > MAX_DEPTH) return at;
  }
  return undefined;
}

function parseString(token: string): string | undefined {
  try {
    return String(JSON.parse(token));
  } catch {
    return undefined;
  }
}

/** Hears where a value starts. Returns true when it needs to hear of no more. */
type Visit = (path: readonly (string | number)[], offset: number) => boolean;

/** Walks the text, telling `visit` where each value starts. Returns the offset of the first mistake, or the end. */
function walk(text: string, visit: Visit): number {
  const space = /[ \t\n\r]*/y;
  const literal = /true|false|null|-?(?:0|[1-9]\d*)(?:\.\d+)?(?:[eE][+-]?\d+)?/y;
  const path: (string | number)[] = [];
  let at = 0;
  const match = (pattern: RegExp): boolean => {
    pattern.lastIndex = at;
    const found = pattern.test(text);
    if (found) at = pattern.lastIndex;
    return found;
  };
  const eat = (sign: string): boolean => match(space) && text[at] === sign && ++at > 0;
  const string = (): string | undefined => {
    match(space);
    const end = text[at] === '"' ? endOfString(text, at) : at;
    const parsed = end > at ? parseString(text.slice(at, end)) : undefined;
    const cutShort = end > text.length && !text.includes("\n", at);
    if (parsed !== undefined || cutShort) at = Math.min(end, text.length);
    return parsed;
  };
  const members = (close: string, keyOf: (index: number) => string | number | undefined): boolean => {
    if (eat(close)) return true;
    let index = 0;
    do {
      const key = keyOf(index++);
      if (key === undefined) return false;
      path.push(key);
      if (!value()) return false;
      path.pop();
    } while (eat(","));
    return eat(close);
  };
  const field = (): string | undefined => {
    const key = string();
    return key !== undefined && eat(":") ? key : undefined;
  };
  const value = (): boolean => {
    match(space);
    if (visit(path, at)) return false;
    if (eat("[")) return members("]", (index) => index);
    return eat("{") ? members("}", field) : match(literal) || string() !== undefined;
  };
  if (value()) match(space);
  return at;
}

/** Parses JSON, or says where it goes wrong. `what` names the text in messages. */
export function parseJson(text: string, what: string): Either<Problems, unknown> {
  const deep = tooDeepAt(text);
  if (deep !== undefined)
    return fail("too-deep", `This ${what} nests deeper than the limit of ${MAX_DEPTH} levels.`, locator(text)(deep));
  try {
    return right(JSON.parse(text));
  } catch {
    const at = walk(text, () => false);
    const found =
      at < text.length ? `${quote(text.slice(at, at + 20).split("\n")[0])} is out of place` : "it ends too soon";
    return fail(
      "syntax",
      `This ${what} is not valid JSON: ${text.trim() === "" ? "it is empty" : found}.`,
      locator(text)(at),
    );
  }
}

/** The path of the value that holds the one at `path`. */
function parentPath(path: string): string {
  return path.slice(0, Math.max(0, path.lastIndexOf("."), path.lastIndexOf("[")));
}

/**
 * Gives each problem the line of its path, or of the nearest enclosing value that the text has.
 * `walkValues` tells its argument where each value of the text starts.
 */
export function placer(
  text: string,
  problems: readonly Problem[],
  walkValues: (visit: Visit) => void = (visit) => walk(text, visit),
): (problem: Problem) => Problem {
  if (problems.length === 0) return (problem) => problem;
  const places = new Map<string, { line: number; column: number } | undefined>([["", undefined]]);
  for (const problem of problems) {
    for (let path = problem.path ?? ""; !places.has(path); path = parentPath(path)) places.set(path, undefined);
  }
  const locate = locator(text);
  // Nothing inside a value is wanted unless the value itself is.
  let wantedDepth = 0;
  let missing = places.size;
  walkValues((keys, offset) => {
    if (keys.length > wantedDepth) return false;
    const path = formatPath(keys);
    const wanted = places.has(path);
    wantedDepth = keys.length + (wanted ? 1 : 0);
    if (wanted && !places.get(path)) missing--;
    if (wanted) places.set(path, locate(offset));
    return missing === 0;
  });
  return (problem) => {
    let path = problem.path ?? "";
    while (path !== "" && !places.get(path)) path = parentPath(path);
    return { ...places.get(path), ...problem };
  };
}
