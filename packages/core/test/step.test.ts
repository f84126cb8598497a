import { andThen, formatProblem, orNull, orThrow, printable, randomInt, seedRandom, toEither } from "@kit/core";
import * as E from "fp-ts/lib/Either.js";
import { pipe } from "fp-ts/lib/function.js";
import * as O from "fp-ts/lib/Option.js";
import { expect, test } from "vitest";
import { add, counter } from "./counter.js";

const adding = (by) => andThen((state) => counter.step(state, add(by)));

test("andThen gathers events, and stops at a refusal with the earlier steps applied", () => {
  const first = counter.step(counter.start(4), add(1));
  expect(pipe(first, adding(2), toEither).right.events.map(({ by }) => by)).toEqual([1, 2]);
  const refused = pipe(first, adding(2), adding(2), adding(1));
  expect(refused).toMatchObject({ ok: false, state: { total: 3 } });
  expect(toEither(refused).left.code).toBe("too-far");
  expect(() => orThrow(toEither(refused))).toThrow("That is too far.");
});

test("orNull and orThrow unwrap fp-ts values, and problems are formatted with their lines", () => {
  expect([orNull(O.some(0)), orNull(O.none), orThrow(E.right(1))]).toEqual([0, null, 1]);
  const problems = [
    { code: "a", message: "One.", line: 3 },
    { code: "b", message: "Two." },
  ];
  expect(() => orThrow(E.left(problems))).toThrow("line 3: One.\nTwo.");
  expect(formatProblem(problems[0], "map.txt")).toBe("map.txt:3: One.");
});

test("printable replaces control characters, but keeps newlines and tabs", () => {
  expect(printable("a\x1b[2J\x9b\r\n\té")).toBe("a\ufffd[2J\ufffd\ufffd\n\té");
});

test("a random generator gives the same draws for the same seed, and after a round trip through JSON", () => {
  const [first, next] = randomInt(seedRandom(7), 1e6);
  expect(randomInt(seedRandom("7"), 1e6)[0]).toBe(first);
  expect(randomInt(JSON.parse(JSON.stringify(next)), 1e6)).toEqual(randomInt(next, 1e6));
  expect(randomInt(next, 1e6)[0]).not.toBe(first);
});
