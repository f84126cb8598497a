// Improves a path by cutting out a dozen tiles at a time and finding another way between the cut ends.
import { type Budget, makeDice, mix } from "@kit/core/internal";
import type { Board } from "./board.js";
import { Explorer, layPath, liftPath, type Path, type Visitor } from "./explore.js";
import type { Rank } from "./rank.js";

export interface Best {
  path: Path;
  rank: number;
}

const LONGEST_CUT = 12;
const LONGEST_DETOUR = 8;
const NODES_PER_CUT = 200;
// Crossings are the hard part of a full path, so one is worth giving up a few tiles for; the tail wins those back.
const CROSSING_BONUS = 3;
const TAIL_ODDS = 5;
// After this many fruitless cuts, plus two for each tile, the path is cut short at random and grown again.
const PATIENCE = 50;

export class Rerouter implements Visitor {
  private readonly explorer: Explorer;
  private readonly dice = makeDice("reroute");
  private readonly path: number[] = [];
  private readonly tiles: number[] = [];
  private draws = 0;
  private idle = 0;
  // The cut being mended: the tile and heading to rejoin at (none for the tail), and the best patch so far.
  private goal = -1;
  private goalHeading = 0;
  private longest = 0;
  private merit = 0;
  private patch: Path = [];

  constructor(
    private readonly board: Board,
    private readonly rank: Rank,
  ) {
    this.explorer = new Explorer(board, LONGEST_CUT + LONGEST_DETOUR);
  }

  private meritOf(length: number): number {
    return this.board.worth(length) + CROSSING_BONUS * this.board.crossings;
  }

  firstTurn(): number {
    return (mix(this.draws++) >>> 8) % 3;
  }

  visit(length: number, ahead: number, heading: number, headings: Uint8Array): boolean {
    const { goal, board } = this;
    if (goal === -1 || (ahead === goal && heading === this.goalHeading)) {
      const merit = this.meritOf(length);
      if (merit > this.merit) {
        this.merit = merit;
        this.patch = Array.from(headings.subarray(0, length));
      }
      return goal === -1 && length < this.longest;
    }
    const { width } = board;
    return (
      length +
        Math.max(
          1,
          Math.abs((ahead % width) - (goal % width)) + Math.abs(((ahead / width) | 0) - ((goal / width) | 0)),
        ) <=
      this.longest
    );
  }

  private mend(first: number, end: number, shake: boolean, budget: Budget): void {
    const { board, path, tiles } = this;
    const from = tiles[first - 1] ?? board.start.tile;
    const leaving = path[first - 1] ?? board.start.heading;
    const old = path.slice(first, end);
    // A patch that is only as good replaces the old one too: drifting is how the path gets out of corners.
    this.merit = shake ? -Infinity : this.meritOf(old.length) - 0.5;
    this.patch = old;
    this.goal = tiles[end] ?? -1;
    this.goalHeading = path[end - 1] ?? leaving;
    this.longest = Math.min(old.length, LONGEST_CUT) + LONGEST_DETOUR;
    liftPath(board, tiles.slice(first, end), old);
    const effort = { left: Math.min(NODES_PER_CUT, budget.left) };
    // Splicing a very long path is work too.
    budget.left -= effort.left + old.length + 1 + (path.length >> 8);
    this.explorer.explore(from, leaving, this, effort);
    budget.left += effort.left;
    tiles.splice(first, old.length, ...layPath(board, from, leaving, this.patch));
    path.splice(first, old.length, ...this.patch);
  }

  /** Improves on `best` until the budget is spent or `bound` is reached. */
  improve(best: Best, bound: number, budget: Budget): void {
    const { board, dice, path } = this;
    while (budget.left > 0 && best.rank < bound) {
      const cut = 1 + dice.below(LONGEST_CUT);
      const shake = ++this.idle > PATIENCE + 2 * path.length;
      const first = shake
        ? dice.below(path.length + 1)
        : dice.below(TAIL_ODDS) === 0
          ? Math.max(0, path.length - cut)
          : dice.below(path.length + 1);
      const before = this.meritOf(path.length);
      this.mend(first, shake ? path.length : Math.min(first + cut, path.length), shake, budget);
      if (shake || this.meritOf(path.length) > before) this.idle = 0;
      const rank = this.rank(path.length, board.worth(path.length));
      if (rank > best.rank && board.isPlayable()) {
        best.rank = rank;
        best.path = [...path];
      }
    }
  }
}
