// JSON.parse reads the values. It cannot limit nesting, and says nothing dependable about places, so jsonc-parser does.
import { type Either, right } from "fp-ts/lib/Either.js";
import { type JSONVisitor, visit as visitJson } from "jsonc-parser";
import { locator } from "../input/decode.js";
import { fail, type Problem, type Problems } from "../input/problem.js";
import { formatPath, type Path } from "../input/shape.js";
import { quote } from "../text/text.js";

/** How deep lists and groups may nest in any file that we read. */
export const MAX_DEPTH = 100;

const STOP = Symbol("stop");

/** Visits a text until the visitor calls `stop`. */
function scan(text: string, visitor: (stop: () => never) => JSONVisitor): void {
  const stop = (): never => {
    throw STOP;
  };
  try {
    visitJson(text, visitor(stop), { disallowComments: true });
  } catch (thrown) {
    if (thrown !== STOP) throw thrown;
  }
}

/** The first place where a text is not JSON, or nests too deep. */
function firstFault(
  text: string,
): { readonly offset: number; readonly end: number; readonly deep: boolean } | undefined {
  let fault: ReturnType<typeof firstFault>;
  let depth = 0;
  scan(text, (stop) => {
    const found = (offset: number, length: number): void => {
      fault = { offset, end: offset + length, deep: depth > MAX_DEPTH };
      stop();
    };
    const open = (offset: number): void => void (++depth > MAX_DEPTH && found(offset, 1));
    const close = (): void => void depth--;
    return {
      onArrayBegin: open,
      onObjectBegin: open,
      onArrayEnd: close,
      onObjectEnd: close,
      onError: (_, offset, length) => found(offset, length),
    };
  });
  return fault;
}

/** Parses JSON, or says where it goes wrong. `what` names the text in messages. */
export function parseJson(text: string, what: string): Either<Problems, unknown> {
  const fault = firstFault(text);
  if (!fault) return right(JSON.parse(text));
  const place = locator(text)(fault.offset);
  if (fault.deep) return fail("too-deep", `This ${what} nests deeper than the limit of ${MAX_DEPTH} levels.`, place);
  const [stray] = text.slice(fault.offset, fault.offset + 20).split("\n");
  const cutShort = fault.end >= text.length && !/^[,:\]}]/.test(stray ?? "");
  const found = text.trim() === "" ? "it is empty" : cutShort ? "it ends too soon" : `${quote(stray)} is out of place`;
  return fail("syntax", `This ${what} is not valid JSON: ${found}.`, place);
}

/** Hears where a value starts. Returns true when it needs to hear of no more. */
type Visit = (path: Path, offset: number) => boolean;

function walk(text: string, visit: Visit): void {
  scan(text, (stop) => {
    const start = (offset: number, path: () => Path): void => void (visit(path(), offset) && stop());
    return {
      onArrayBegin: (offset, _length, _line, _column, path) => start(offset, path),
      onObjectBegin: (offset, _length, _line, _column, path) => start(offset, path),
      onLiteralValue: (_value, offset, _length, _line, _column, path) => start(offset, path),
    };
  });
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
