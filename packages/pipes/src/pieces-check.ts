// Checks a definition's pieces.
import type { Problems } from "@kit/core";
import { badArgument, check, deepFreeze, fields, formatPath, isRecord, sameJson, whole } from "@kit/core/internal";
import type { Either } from "fp-ts/lib/Either.js";
import * as v from "valibot";
import { compile, type Piece, type Pieces, SIDES, sidesOf, type Table } from "./pieces.js";

const MOST_PIECES = 250;
const MOST_POINTS = 1_000_000;
const SLOWEST = 1000;
const ROUTE = /^([TBLR])(>?(?!\1)[TBLR])?$/;

/** The value, or a `RangeError` for a programmer's mistake. */
export function required<Value>(checked: Either<Problems, Value>): Value {
  if (checked._tag === "Left") throw new RangeError(checked.left[0].message);
  return checked.right;
}

export function requireId(id: string): void {
  if (typeof id !== "string" || id === "") badArgument("id", "some text", id);
  if (id === "pipes" || id === "pipes-arcade") badArgument("id", "the variant's own, since saves go by it", id);
}

function checkedPiece(name: string, raw: unknown): Piece {
  const path = ["pieces", name];
  const wrong = (why: string): never => {
    throw new RangeError(`${formatPath(path)} ${why}.`);
  };
  if (SIDES.some((side) => side === name)) wrong("needs another name: T, B, L and R are the starting pipes");
  if (name === "" || name === "__proto__") wrong("needs another name");
  const route = 'a route such as "TL", "L>R" or "L"';
  const pace = `more than 0 and at most ${SLOWEST}`;
  const schema = fields({
    routes: v.array(v.pipe(v.string(route), v.regex(ROUTE, route)), "a list of routes"),
    points: v.optional(whole(0, MOST_POINTS)),
    slow: v.optional(v.pipe(v.number(pace), v.gtValue(0, pace), v.maxValue(SLOWEST, pace))),
  });
  const { routes, points, slow } = required(check(schema, raw, "The piece", path));
  if (routes.length === 0) wrong("needs at least one route");
  const sides = routes.flatMap(sidesOf);
  if (new Set(sides).size < sides.length) wrong(`has routes that share a side: ${routes.slice(0, 5).join(", ")}`);
  return { routes, ...(points ? { points } : {}), ...(slow === undefined ? {} : { slow }) };
}

/** A frozen copy, so that later changes to the caller's table cannot change a game. */
export function checkedPieces<Name extends string>(pieces: Pieces<Name>): Pieces<Name> {
  if (!isRecord(pieces)) badArgument("pieces", "a table of pieces by name", pieces);
  // A view's pieces include the four starting pipes, and will do for a definition too.
  const given: Readonly<Record<string, unknown>> = pieces;
  const starts: readonly string[] = SIDES.every((side) => sameJson(given[side], { routes: [side] })) ? SIDES : [];
  const names = namesOf(pieces).filter((name) => !starts.includes(name));
  if (names.length === 0 || names.length > MOST_PIECES)
    badArgument("pieces", `a table of 1 to ${MOST_PIECES} pieces`, names.length);
  const copy: Record<Name, Piece> = { ...pieces };
  for (const side of starts) Reflect.deleteProperty(copy, side);
  for (const name of names) copy[name] = checkedPiece(name, pieces[name]);
  deepFreeze(copy);
  return copy;
}

export function namesOf<Name extends string>(pieces: Pieces<Name>): readonly Name[] {
  const names: Name[] = [];
  for (const name in pieces) names.push(name);
  return names;
}

/** Checks and compiles pieces. Equal pieces give equal tables, so this one reads the states of any game defined on them. */
export const tableOf = <Name extends string>(pieces: Pieces<Name>): Table<Name> => compile(checkedPieces(pieces));
