// What the searches need of a scratch board. One kind knows the classic seven pipes, and the other any table of pieces.
import type { Budget } from "@kit/core/internal";
import type { Tile } from "../grid.js";

/** A move for each tile of a path. A move's lowest bits are the heading on leaving; the others are its sketch's own. */
export type Path = readonly number[];

/** The heading of goo that has come to an end. The others are places in `directions`. */
export const STOP = 4;

export const headingOf = (move: number): number => move & 7;

export interface Visitor {
  /** Called at the start and after each step, with the tile ahead. Returns whether to go deeper. */
  visit(length: number, ahead: number, heading: number, moves: Uint8Array | Int32Array): boolean;
  /** Which of so many ways on to try first. */
  firstTurn(ways: number): number;
}

export interface Walker {
  /** Tries the paths that leave a tile with a heading, and leaves the board as it was. Returns whether it tried them all. */
  explore(from: number, leaving: number, visitor: Visitor, budget: Budget): boolean;
}

export interface Sketch {
  /** Tiles are numbered row by row, with a wall all round. */
  readonly width: number;
  /** What a step adds to a tile's number, by heading. */
  readonly offsets: Int32Array;
  readonly start: { readonly tile: number; readonly heading: number };
  /** Nodes for a try at exhaustion before any rerouting. That settles a small board at once. */
  readonly headStart: number;
  /** The tiles that the path passes twice. */
  readonly crossings: number;
  /** The points that the path now laid, of this many tiles, adds to the score. */
  worth(length: number): number;
  /** No path that goes on from here can add more tiles than this. */
  mostToGain(heading: number): number;
  /** Nor, in that many tiles, more points than this. */
  mostToEarn(gain: number): number;
  /** The fewest tiles to the end that a win needs: 0 when it is reached, or when none is needed. */
  toEnd(ahead: number): number;
  /** Whether the pipes that the path does not need have somewhere to go. */
  isPlayable(): boolean;
  walker(longest: number): Walker;
  /** Returns the path's tiles. */
  layPath(from: number, leaving: number, path: Path): number[];
  /** Takes a stretch of path off. Where the rest of the path crosses it, that pass stays. */
  liftPath(tiles: readonly number[], path: Path): void;
  /** A click for each incoming pipe. `tiles` are those of the path now laid. */
  clicks(tiles: readonly number[]): Tile[];
}
