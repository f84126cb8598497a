// Checks the effects that a program gives in the middle of a game, as those of a file are checked.

import type { Problem, Problems } from "@kit/core";
import { check, unlessProblems } from "@kit/core/internal";
import { type Either, flatMap } from "fp-ts/lib/Either.js";
import { type TaggedEffect, tagEffect } from "../language/effects.js";
import { type Known, linkEffect, makeReferences } from "./references.js";
import { plainEffect } from "./rule-schema.js";

/** Makes the function that checks an effect, and turns its names into ids. */
export function effectChecker(known: Known): (raw: unknown) => Either<Problems, TaggedEffect> {
  const problems: Problem[] = [];
  const to = makeReferences(known, problems);
  return (raw) =>
    flatMap(check(plainEffect, raw, "The effect"), (written) => {
      const linked = tagEffect(linkEffect(written, "", to));
      return unlessProblems(problems.splice(0), linked);
    });
}
