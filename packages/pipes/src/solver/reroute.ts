// Improves a path by cutting out a dozen tiles at a time and finding another way between the cut ends.
import { type Budget, makeDice, mix } from "@kit/core/internal";
import { POINTS_PER_TILE } from "../action.js";
import { at } from "./board.js";
import type { Rank } from "./rank.js";
import { headingOf, type Path, type Sketch, type Visitor, type Walker } from "./sketch.js";

export interface Best {
  path: Path;
  rank: number;
}

const LONGEST_CUT = 12;
const LONGEST_DETOUR = 8;
const NODES_PER_CUT = 200;
// Crossings are the hard part of a full path, so one is worth giving up a few tiles for; the tail wins those back.
const CROSSING_BONUS = 3 * POINTS_PER_TILE;
// On the way to an end pipe, a step nearer is worth this many tiles of detour.
const END_PULL = 8;
const ARRIVAL_BONUS = 2 ** 48;
const TAIL_ODDS = 5;
// After this many fruitless cuts, plus two for each tile, the path is cut short at random and grown again.
const PATIENCE = 50;

export class Rerouter implements Visitor {
  private readonly explorer: Walker;
  private readonly dice = makeDice("reroute");
  private readonly path: number[] = [];
  private readonly tiles: number[] = [];
  private draws = 0;
  private idle = 0;
  /** Whether a path that falls short of the end pipe heads straight for it, and leaves the score till later. */
  private homing = false;
  // The cut being mended: the tile and heading to rejoin at (none for the tail), and the best patch so far.
  private goal = -1;
  private goalHeading = 0;
  private longest = 0;
  private merit = 0;
  private patch: Path = [];

  constructor(
    private readonly board: Sketch,
    private readonly rank: Rank,
    private readonly seeksEnd: boolean,
  ) {
    this.explorer = board.walker(LONGEST_CUT + LONGEST_DETOUR);
  }

  private meritOf(length: number, ahead: number): number {
    const { board } = this;
    const merit = board.worth(length) + CROSSING_BONUS * board.crossings;
    if (!this.seeksEnd) return merit;
    const toEnd = board.toEnd(ahead);
    if (toEnd === 0) return merit + ARRIVAL_BONUS;
    return this.homing ? -length - END_PULL * toEnd : merit;
  }

  /** The tile that the path's first so many tiles lead to. */
  private aheadOf(length: number): number {
    const { start, offsets } = this.board;
    return (this.tiles[length - 1] ?? start.tile) + at(offsets, headingOf(this.path[length - 1] ?? start.heading));
  }

  private arrives(): boolean {
    return this.board.toEnd(this.aheadOf(this.path.length)) === 0;
  }

  firstTurn(ways: number): number {
    return (mix(this.draws++) >>> 8) % ways;
  }

  visit(length: number, ahead: number, heading: number, moves: Uint8Array | Int32Array): boolean {
    const { goal, board } = this;
    if (goal === -1 || (ahead === goal && heading === this.goalHeading)) {
      const merit = this.meritOf(length, ahead);
      if (merit > this.merit) {
        this.merit = merit;
        this.patch = Array.from(moves.subarray(0, length));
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
    const leaving = headingOf(path[first - 1] ?? board.start.heading);
    const old = path.slice(first, end);
    // A patch that is only as good replaces the old one too: drifting is how the path gets out of corners.
    this.merit = shake ? -Infinity : this.meritOf(old.length, this.aheadOf(end)) - 0.5;
    this.patch = old;
    this.goal = tiles[end] ?? -1;
    this.goalHeading = headingOf(path[end - 1] ?? leaving);
    this.longest = Math.min(old.length, LONGEST_CUT) + LONGEST_DETOUR;
    board.liftPath(tiles.slice(first, end), old);
    const effort = { left: Math.min(NODES_PER_CUT, budget.left) };
    // Splicing a very long path is work too.
    budget.left -= effort.left + old.length + 1 + (path.length >> 8);
    this.explorer.explore(from, leaving, this, effort);
    budget.left += effort.left;
    tiles.splice(first, old.length, ...board.layPath(from, leaving, this.patch));
    path.splice(first, old.length, ...this.patch);
  }

  /** Improves on `best` until the budget is spent or `bound` is reached. */
  improve(best: Best, bound: number, budget: Budget): void {
    const { board, dice, path } = this;
    // The end may be out of reach, so every other round plays for the score.
    this.homing = this.seeksEnd && !this.homing;
    while (budget.left > 0 && best.rank < bound) {
      const cut = 1 + dice.below(LONGEST_CUT);
      const shake = ++this.idle > PATIENCE + 2 * path.length;
      const tailOdds = this.homing && !this.arrives() ? 2 : TAIL_ODDS;
      const first = shake
        ? dice.below(path.length + 1)
        : dice.below(tailOdds) === 0
          ? Math.max(0, path.length - cut)
          : dice.below(path.length + 1);
      const before = this.meritOf(path.length, this.aheadOf(path.length));
      this.mend(first, shake ? path.length : Math.min(first + cut, path.length), shake, budget);
      if (shake || this.meritOf(path.length, this.aheadOf(path.length)) > before) this.idle = 0;
      const rank = this.rank(path.length, board.worth(path.length), this.arrives());
      if (rank > best.rank && board.isPlayable()) {
        best.rank = rank;
        best.path = [...path];
      }
    }
  }
}
