import { type Either, left, right } from "fp-ts/lib/Either.js";
import { printable } from "../text/text.js";

/** What is wrong with outside data, and where. Lines and columns count from 1. */
export interface Problem {
  readonly code: string;
  readonly message: string;
  readonly line?: number;
  readonly column?: number;
  /** The field at fault, such as `rooms[2].exits.north`. */
  readonly path?: string;
}

/** A list of problems, never empty. */
export type Problems = readonly [Problem, ...Problem[]];

/** A problem as a person reads it: `file:line: message`, leaving out what is not known. */
export function formatProblem(problem: Problem, file?: string): string {
  const { line, message } = problem;
  if (file !== undefined) return printable(`${file}${line === undefined ? "" : `:${line}`}: ${message}`);
  return printable(line === undefined ? message : `line ${line}: ${message}`);
}

/** A parser's reasons, as one text. */
export const reasonOf = (problems: readonly Problem[]): string => problems.map(({ message }) => message).join(" ");

export function fail(
  code: string,
  message: string,
  place?: Omit<Problem, "code" | "message">,
): Either<Problems, never> {
  return left([{ code, message, ...place }]);
}

/** Listing more than this would only use up memory. */
export const MOST_PROBLEMS = 1000;

/** A list cut to `MOST_PROBLEMS`, whose last entry then says so. `more` is for a search that gave up early. */
export function capped(problems: readonly Problem[], more = false): readonly Problem[] {
  if (!more && problems.length <= MOST_PROBLEMS) return problems;
  const shown = problems.slice(0, MOST_PROBLEMS - 1);
  const {
    code: _code,
    message: _message,
    ...place
  } = problems[shown.length] ?? shown.at(-1) ?? { code: "", message: "" };
  return [...shown, { code: "too-many", message: "There are more problems from here on than are listed.", ...place }];
}

/** The value, unless there are problems. */
export function unlessProblems<Value>(problems: readonly Problem[], value: Value): Either<Problems, Value> {
  const [first, ...rest] = capped(problems);
  return first ? left([first, ...rest]) : right(value);
}

export function mapProblems([first, ...rest]: Problems, change: (problem: Problem) => Problem): Problems {
  return [change(first), ...rest.map(change)];
}
