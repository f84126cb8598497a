// A game of two players whose payoffs add up to 1, as its solvers see it. A value is player 0's payoff.
import { badArgument } from "../argument.js";
import type { Budget } from "../budget.js";
import { type Payoffs, payoffsIn } from "../game/payoffs.js";
import { keyIn, type Searchable, turnIn } from "./searchable.js";

/** The value of best play, and a best action unless the game is over. */
export interface Outcome<Action> {
  readonly value: number;
  readonly action: Action | undefined;
}

const ROUNDING = 1e-9;

export class Duel<State, Action> {
  /** As the game gave them, since 1 less the first may round differently from the second. */
  private readonly payoffsByValue = new Map<number, Payoffs>();

  constructor(
    private readonly game: Searchable<State, Action>,
    readonly budget: Budget,
  ) {}

  /** `undefined` while the game goes on. */
  valueOf(state: State): number | undefined {
    const payoffs = payoffsIn(this.game, state);
    if (!payoffs) return undefined;
    const [first = -1, second = -1] = payoffs;
    const isSplit = payoffs.length === 2 && Math.min(first, second) >= 0 && Math.abs(first + second - 1) < ROUNDING;
    if (!isSplit) badArgument("payoffs(state)", "two numbers that add up to 1", `[${payoffs}]`);
    this.payoffsByValue.set(first, payoffs);
    return first;
  }

  payoffsFor(value: number): Payoffs {
    return this.payoffsByValue.get(value) ?? [value, 1 - value];
  }

  turnOf(state: State): number {
    const turn = turnIn(this.game, state);
    return turn === 0 || turn === 1 ? turn : badArgument("turn(state)", "0 or 1, in a game of two players", turn);
  }

  actionsOf(state: State): readonly Action[] {
    const actions = this.game.actions(state);
    return actions.length > 0 ? actions : badArgument("actions(state)", "some action, while the game goes on", "[]");
  }

  after(state: State, action: Action): State {
    return this.game.step(state, action).state;
  }

  keyOf(state: State): string {
    return keyIn(this.game, state);
  }
}
