// Random games, and what they say about a move. Both kinds of tree search judge by these.

import { type Payoffs, payoffsIn } from "../game/payoffs.js";
import type { Dice } from "../random/random.js";
import type { Searchable } from "./searchable.js";

/** Sums over the rollouts that passed through a node. */
export interface Tally {
  /** Who chose the move to it, and so for whom its worth is counted. */
  readonly player: number;
  visits: number;
  worth: number;
  score: number;
}

const EXPLORATION = 0.4;
/** Payoffs differ more from one rollout to the next than a lone player's worths do. */
const CONTESTED_EXPLORATION = 0.8;
const UNDECIDED = 0.5;
// A loss is worth 0. The best score seen is worth `SCORE` more than the worst, which never makes up for a worse ending.
const UNFINISHED = 0.3;
const SCORE = 0.25;
const LATE_WIN = 0.6;
const HASTE = 0.98;

export class Rollouts<State, Action> {
  private lowest = Infinity;
  private highest = -Infinity;
  private readonly exploration: number;

  constructor(
    private readonly game: Searchable<State, Action>,
    private readonly dice: Dice,
    private readonly depth: number,
  ) {
    this.exploration = game.turn ? CONTESTED_EXPLORATION : EXPLORATION;
  }

  /** Plays on at random from a state that is `length` actions from the root, and adds the outcome to each tally. Returns whether a lone player won. */
  playOut(from: State, length: number, tallies: readonly Tally[]): boolean {
    const { game } = this;
    let state = from;
    let played = 0;
    for (; played < this.depth; played++) {
      const actions = game.actions(state);
      if (actions.length === 0) break;
      state = game.step(state, this.dice.pick(actions)).state;
    }
    if (game.turn) {
      this.addPayoffs(payoffsIn(game, state) ?? [], tallies);
      return false;
    }
    const status = game.status(state);
    const worths = { lost: 0, playing: UNFINISHED, won: LATE_WIN + (1 - LATE_WIN) * HASTE ** (length + played) };
    const score = game.score?.(state) ?? 0;
    this.lowest = Math.min(this.lowest, score);
    this.highest = Math.max(this.highest, score);
    for (const tally of tallies) {
      tally.visits++;
      tally.worth += worths[status];
      tally.score += score;
    }
    return status === "won";
  }

  /** A game that is not over has no payoffs. */
  addPayoffs(payoffs: Payoffs, tallies: readonly Tally[]): void {
    for (const tally of tallies) {
      tally.visits++;
      tally.worth += payoffs[tally.player] ?? UNDECIDED;
    }
  }

  mean({ worth, score, visits }: Tally): number {
    if (this.game.turn) return worth / visits;
    return worth / visits + (SCORE * (score / visits - this.lowest)) / (this.highest - this.lowest || 1);
  }

  /** The upper confidence bound of a move that could have been chosen so many times. */
  bound(tally: Tally, chances: number): number {
    return this.mean(tally) + (this.exploration * Math.sqrt(Math.log(chances))) / Math.sqrt(tally.visits);
  }

  /** For sorting, with the most visited first. */
  readonly byMerit = (a: Tally, b: Tally): number => b.visits - a.visits || this.mean(b) - this.mean(a);
}
