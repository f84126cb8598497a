// A piece in words, for legends and screen readers.
import { type Direction, opposite } from "@kit/core/grid";
import { POINTS_PER_TILE } from "./action.js";
import { endsPath, type Piece, type Pieces, type StartingPipe, sidesOf } from "./pieces.js";
import { isStart, pieceNamed, requirePiece } from "./pipe.js";

/** What to tell a player about a piece. The wording may change. */
export interface PieceDescription {
  /** What it has in common with its turned copies, such as `bend`. */
  readonly kind: string;
  /** The kind and its openings, such as `bend, top and left`. */
  readonly name: string;
  /** What it does and what it scores, in a sentence or two. */
  readonly effect: string;
}

const SIDE_NAMES: Readonly<Record<Direction, string>> = { up: "top", down: "bottom", left: "left", right: "right" };

const isOneWay = (route: string): boolean => route.includes(">");

function isStraight(route: string): boolean {
  const [from, to] = sidesOf(route);
  return from !== undefined && to === opposite(from);
}

function routeInWords(route: string): string {
  const sides = sidesOf(route).map((side) => SIDE_NAMES[side]);
  return sides.join(isOneWay(route) ? " to " : " and ");
}

function kindOf(piece: Piece): string {
  const { routes, points = 0, slow = 1 } = piece;
  if (endsPath(piece)) return "end pipe";
  if (routes.some(isOneWay)) return "one-way pipe";
  if (slow > 1) return "reservoir";
  if (points > 0) return "bonus pipe";
  if (routes.length > 1) return routes.every(isStraight) ? "cross" : "double bend";
  return routes.every(isStraight) ? "straight" : "bend";
}

function effectOf(piece: Piece): string {
  const { routes, points = 0, slow = 1 } = piece;
  const hasMany = routes.length > 1;
  const sentences = [
    endsPath(piece) && "The goo stops here.",
    routes.some(isOneWay) && "The goo must follow its arrow.",
    slow > 1 && `The goo passes through a tank, which takes ${slow} times as long to fill against the clock.`,
    kindOf(piece) === "bonus pipe" && "It joins like a plain pipe, and pays a bonus if the goo gets there.",
    hasMany && "The goo can use each way through once.",
    `Scores ${POINTS_PER_TILE + points}${hasMany ? " each time" : ""}.`,
  ];
  return sentences.filter(Boolean).join(" ");
}

/** Names one of a game's pieces, or a starting pipe, and says what it does. */
export function describePiece<Name extends string>(
  pieces: Pieces<Name>,
  pipe: NoInfer<Name> | StartingPipe,
): PieceDescription {
  requirePiece(pieces, "pipe", pipe);
  const piece = pieceNamed(pieces, pipe);
  const kind = isStart(pipe) ? "starting pipe" : kindOf(piece);
  return {
    kind,
    name: `${kind}, ${piece.routes.map(routeInWords).join("; ")}`,
    effect: isStart(pipe) ? `The goo starts here. Scores ${POINTS_PER_TILE}.` : effectOf(piece),
  };
}
