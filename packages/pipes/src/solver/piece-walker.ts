// The depth-first walk over any pieces. It keeps its own stack, as a path can be far longer than the call stack.
import type { Budget } from "@kit/core/internal";
import { at } from "./board.js";
import { headingOf, type Visitor, type Walker } from "./sketch.js";

interface Moves {
  readonly offsets: Int32Array;
  ways(tile: number, heading: number): number;
  move(tile: number, heading: number, way: number): number | undefined;
  mark(tile: number, move: number, change: number): void;
}

export class PieceWalker implements Walker {
  // For each step: the move made, how many ways on there are, the way tried last, and how many are still to try.
  private readonly moves: Int32Array;
  private readonly ways: Int32Array;
  private readonly tried: Int32Array;
  private readonly untried: Int32Array;

  constructor(
    private readonly board: Moves,
    longest: number,
  ) {
    this.moves = new Int32Array(longest + 1);
    this.ways = new Int32Array(longest + 1);
    this.tried = new Int32Array(longest + 1);
    this.untried = new Int32Array(longest + 1);
  }

  private arrive(depth: number, tile: number, heading: number, visitor: Visitor): void {
    const ways = visitor.visit(depth, tile, heading, this.moves) ? this.board.ways(tile, heading) : 0;
    this.ways[depth] = ways;
    this.untried[depth] = ways;
    if (ways > 0) this.tried[depth] = visitor.firstTurn(ways) - 1;
  }

  explore(from: number, leaving: number, visitor: Visitor, budget: Budget): boolean {
    const { board, moves, ways, tried, untried } = this;
    let depth = 0;
    let heading = leaving;
    let tile = from + at(board.offsets, leaving);
    let complete = true;
    this.arrive(depth, tile, heading, visitor);
    for (;;) {
      complete &&= at(untried, depth) === 0 || budget.left > 0;
      if (at(untried, depth) === 0 || !complete) {
        if (depth === 0) return complete;
        tile -= at(board.offsets, heading);
        board.mark(tile, at(moves, --depth), -1);
        heading = depth === 0 ? leaving : headingOf(at(moves, depth - 1));
        continue;
      }
      untried[depth] = at(untried, depth) - 1;
      tried[depth] = (at(tried, depth) + 1) % at(ways, depth);
      const move = board.move(tile, heading, at(tried, depth));
      if (move === undefined) continue;
      budget.left--;
      board.mark(tile, move, 1);
      moves[depth++] = move;
      heading = headingOf(move);
      tile += at(board.offsets, heading);
      this.arrive(depth, tile, heading, visitor);
    }
  }
}
