import { type Either, left, right } from "fp-ts/lib/Either.js";
import { badArgument } from "../argument.js";
import { printable } from "../text/text.js";
import { capped, type Problem, type Problems } from "./problem.js";
import { formatPath } from "./shape.js";

/** @inline */
interface Issue {
  readonly message: string;
  readonly path?: readonly (PropertyKey | { readonly key: PropertyKey })[] | undefined;
}

/** @inline */
type Result<Value> = { readonly value: Value; readonly issues?: undefined } | { readonly issues: readonly Issue[] };

/** A schema from any library that follows Standard Schema, such as zod or valibot. */
export interface StandardSchema<Value> {
  readonly "~standard": { readonly validate: (raw: unknown) => Result<Value> | Promise<Result<Value>> };
}

function problemOf({ message, path: steps = [] }: Issue): Problem {
  const keys = steps.map((step) => (typeof step === "object" ? step.key : step));
  const path = formatPath(keys.map((key) => (typeof key === "number" ? key : String(key))));
  return path === ""
    ? { code: "bad-value", message: printable(message) }
    : { code: "bad-value", message: printable(`${path}: ${message}`), path };
}

/** A game's `parseSetup` or `parseAction`, from a schema. The schema must validate synchronously. */
export function parserFor<Value>(schema: StandardSchema<Value>): (raw: unknown) => Either<Problems, Value> {
  if (typeof schema?.["~standard"]?.validate !== "function") badArgument("schema", "a Standard Schema", schema);
  return (raw) => {
    const result = schema["~standard"].validate(raw);
    if (result instanceof Promise) {
      // Left unhandled, a rejection would end the process. zod answers with one when a transform throws.
      result.catch(() => {});
      throw new RangeError("schema must not be asynchronous, and its transforms and checks must not throw");
    }
    if (!result.issues) return right(result.value);
    const [first = problemOf({ message: "The schema refused this value." }), ...rest] = capped(
      result.issues.map(problemOf),
    );
    return left([first, ...rest]);
  };
}
