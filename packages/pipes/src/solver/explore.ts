// The depth-first walk over the classic pipes. It keeps its own stack, as a path can be far longer than the call stack.
import type { Budget } from "@kit/core/internal";
import { at, type Board, CROSS, EMPTY, LEFT, LR, SHAPES, TB } from "./board.js";
import type { Path, Visitor, Walker } from "./sketch.js";

const TURNS = 3;

export class Explorer implements Walker {
  private readonly headings: Uint8Array;
  private readonly covered: Uint8Array;
  /** For each step, the turn tried first times four, plus how many have been tried. */
  private readonly tried: Uint8Array;

  constructor(
    private readonly board: Board,
    longest: number,
  ) {
    this.headings = new Uint8Array(longest + 1);
    this.covered = new Uint8Array(longest + 1);
    this.tried = new Uint8Array(longest + 1);
  }

  explore(from: number, leaving: number, visitor: Visitor, budget: Budget): boolean {
    const { board, headings, covered, tried } = this;
    const { offsets, used } = board;
    let depth = 0;
    let heading = leaving;
    let tile = from + at(offsets, leaving);
    let complete = true;
    tried[0] = visitor.visit(0, tile, heading, headings) ? visitor.firstTurn(TURNS) << 2 : TURNS;
    for (;;) {
      const progress = at(tried, depth);
      complete &&= (progress & 3) === TURNS || budget.left > 0;
      if ((progress & 3) === TURNS || !complete) {
        if (depth === 0) return complete;
        tile -= at(offsets, heading);
        board.lay(tile, at(covered, --depth));
        heading = depth === 0 ? leaving : at(headings, depth - 1);
        continue;
      }
      tried[depth] = progress + 1;
      const turn = ((progress >> 2) + (progress & 3)) % TURNS;
      const out = turn === 0 ? heading : (heading < LEFT ? LEFT : 0) + turn - 1;
      const before = at(used, tile);
      const crosses = turn === 0 && before === (heading < LEFT ? LR : TB);
      if (before !== EMPTY && !crosses) continue;
      const shape = crosses ? CROSS : at(SHAPES, heading * 4 + out);
      board.lay(tile, shape);
      if (!board.affords(shape)) {
        board.lay(tile, before);
        continue;
      }
      budget.left--;
      covered[depth] = before;
      headings[depth++] = out;
      heading = out;
      tile += at(offsets, out);
      tried[depth] = visitor.visit(depth, tile, heading, headings) ? visitor.firstTurn(TURNS) << 2 : TURNS;
    }
  }
}

/** Lays a path on the board. Returns its tiles. */
export function layPath(board: Board, from: number, leaving: number, path: Path): number[] {
  let tile = from;
  let heading = leaving;
  return path.map((out) => {
    tile += at(board.offsets, heading);
    board.lay(tile, at(board.used, tile) === EMPTY ? at(SHAPES, heading * 4 + out) : CROSS);
    heading = out;
    return tile;
  });
}

/** Takes a stretch of path off the board. Where the rest of the path crosses it, that pass stays. */
export function liftPath(board: Board, tiles: readonly number[], path: Path): void {
  tiles.forEach((tile, i) => {
    board.lay(tile, at(board.used, tile) !== CROSS ? EMPTY : (path[i] ?? 0) < LEFT ? LR : TB);
  });
}
