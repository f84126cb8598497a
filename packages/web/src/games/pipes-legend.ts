// The legend of a pipes board, made from its game's table of pieces.
import {
  type AnyView,
  classicPieces,
  describePiece,
  type Pieces,
  pieceToImage,
  startingPipes,
  viewToImage,
} from "@kit/pipes";
import type { LegendEntry } from "../shell/Legend.js";

interface Board {
  readonly width: number;
  readonly height: number;
  readonly pieces: Pieces;
}

export const boardOf = (view: AnyView): Board =>
  "dim" in view ? { width: view.dim, height: view.dim, pieces: classicPieces } : view;

function pipeEntry(pieces: Pieces, pipe: string): LegendEntry {
  const { kind, effect } = describePiece<string>(pieces, pipe);
  return { name: kind, effect, svg: pieceToImage<string>(pieces, pipe) };
}

/** A rock is no piece, so its picture is that of a board with one tile. */
function rockEntries(view: AnyView): LegendEntry[] {
  if (!("blocked" in view) || view.blocked.length === 0) return [];
  const oneRock = { ...view, width: 1, height: 1, pipes: [], goo: [], blocked: [{ x: 0, y: 0 }] };
  const svg = viewToImage<string>(oneRock, { panel: false });
  return [{ name: "rock", effect: "No pipe can go here, so build around it.", svg }];
}

/** One entry for each kind of thing on a board or among the pipes `dealt`, in the order of the game's table. */
export function legendOf(view: AnyView, dealt: readonly string[]): LegendEntry[] {
  const { pieces } = boardOf(view);
  const present = new Set([...view.pipes.map(({ pipe }) => pipe), ...dealt]);
  const names = [...startingPipes, ...Object.keys(pieces)].filter((pipe) => present.has(pipe));
  const entries = [...names.map((pipe) => pipeEntry(pieces, pipe)), ...rockEntries(view)];
  return entries.filter((entry, at) => entries.findIndex(({ name }) => name === entry.name) === at);
}
