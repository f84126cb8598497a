import { directions, type Direction as GridDirection } from "@kit/core/grid";
import { badArgument } from "@kit/core/internal";
import {
  classicPieces,
  classicTable,
  type Piece,
  type Pieces,
  type PlayerPipe,
  SIDES,
  type StartingPipe,
  sidesOf,
} from "./pieces.js";

/** A way across the grid. `up` is towards row 0. */
export type Direction = GridDirection;

/** Any pipe. */
export type Pipe = PlayerPipe | StartingPipe;

export const PLAYER_PIPES: readonly PlayerPipe[] = ["TL", "TR", "BL", "BR", "TB", "LR", "TBLR"];

export const SIDE: Readonly<Record<Direction, StartingPipe>> = { up: "T", down: "B", left: "L", right: "R" };

/** A piece as it looks. A starting pipe is named by its one side. */
export function pieceNamed(pieces: Pieces, pipe: string): Piece {
  return (Object.hasOwn(pieces, pipe) && pieces[pipe]) || { routes: [pipe] };
}

/** The sides on which a pipe is open, in the order of its name. */
export function openings(pipe: Pipe): readonly Direction[] {
  requirePipe(pipe);
  return pieceNamed(classicPieces, pipe).routes.flatMap(sidesOf);
}

export function requirePipe(pipe: Pipe): void {
  const { names } = classicTable;
  if (!names.includes(pipe)) badArgument("pipe", `one of ${names.join(", ")}`, pipe);
}

export function requireDirection(direction: Direction): void {
  if (!directions.includes(direction)) badArgument("direction", "up, down, left or right", direction);
}

export const isStart = (pipe: string): boolean => SIDES.some((side) => side === pipe);

export function requirePiece(pieces: Pieces, what: string, pipe: string): void {
  if (!Object.hasOwn(pieces, pipe) && !isStart(pipe))
    badArgument(what, `one of ${[...Object.keys(pieces), ...SIDES].join(", ")}`, pipe);
}
