import { formatProblem, type Problem } from "@kit/core";

/** Something that the user can put right. It is printed as it is, with no stack trace. */
export class Failure extends Error {
  constructor(
    message: string,
    readonly problems: readonly Problem[] = [{ code: "failed", message }],
  ) {
    super(message);
  }
}

/** A file that cannot be read or written. */
export class FileFailure extends Failure {
  constructor(
    file: string,
    readonly reason: string,
  ) {
    super(`${file}: ${reason}`);
  }
}

const MOST_SHOWN = 200;

export function problemLines(problems: readonly Problem[], file: string): string[] {
  const more = problems.length > MOST_SHOWN ? ["… and more"] : [];
  return [...problems.slice(0, MOST_SHOWN).map((problem) => formatProblem(problem, file)), ...more];
}

export type Result<Value> =
  { readonly _tag: "Left"; readonly left: readonly Problem[] } | { readonly _tag: "Right"; readonly right: Value };

export function orFail<Value>(result: Result<Value>, file: string): Value {
  if (result._tag === "Left") throw new Failure(problemLines(result.left, file).join("\n"), result.left);
  return result.right;
}
