import type { Either } from "fp-ts/lib/Either.js";
import type { Option } from "fp-ts/lib/Option.js";
import type { Refusal } from "../game/step.js";
import { formatProblem, type Problem } from "./problem.js";

/** The value inside an `Option`, or `null`. */
export function orNull<Value>(option: Option<Value>): Value | null {
  return option._tag === "Some" ? option.value : null;
}

/** The value inside an `Either`. Otherwise throws an error that lists the problems, which are also its `cause`. */
export function orThrow<Value>(either: Either<readonly Problem[] | Refusal, Value>): Value {
  if (either._tag === "Right") return either.right;
  const problems = "message" in either.left ? [either.left] : either.left;
  throw new Error(problems.map((problem) => formatProblem(problem)).join("\n"), { cause: either.left });
}
