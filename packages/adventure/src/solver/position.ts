// A real state, with the way to it and its values of the solver's variables.
import type { Action } from "../action.js";
import type { State } from "../state/state.js";
import type { Budget } from "./budget.js";
import { type Mark, marksBefore, playTurn, type Turn } from "./marks.js";

export const STEP_COST = 30;

/** Turns real states into the values of a planning problem's variables. */
export interface Encoder {
  valuesOf(state: State, earlier?: Int32Array): Int32Array;
  readonly barred: Mark | undefined;
}

export class Position implements Turn {
  readonly state: State;
  /** Those of the last turn, up to any that is barred. */
  readonly marks: readonly Mark[];
  /** Whether the game has ended, or a barred mark has been made. */
  readonly isOver: boolean;
  readonly values: Int32Array;
  /** How many actions led here. */
  readonly depth: number;
  readonly last: { readonly from: Position; readonly action: Action } | undefined;
  private readonly encoder: Encoder;

  constructor(encoder: Encoder, { state, marks }: Turn, last?: Position["last"]) {
    this.encoder = encoder;
    this.state = state;
    this.marks = marksBefore(marks, encoder.barred);
    this.isOver = state.status !== "playing" || this.marks !== marks;
    this.last = last;
    this.depth = last ? last.from.depth + 1 : 0;
    this.values = encoder.valuesOf(state, last?.from.values);
  }

  /** `undefined` when the action is refused. */
  after(action: Action, budget: Budget): Position | undefined {
    if (this.isOver) return undefined;
    budget.spend(STEP_COST + this.values.length / 2);
    const turn = playTurn(this.state, action);
    return turn.ok ? new Position(this.encoder, turn, { from: this, action }) : undefined;
  }

  /** Refused actions are passed over. */
  afterAll(actions: readonly Action[], budget: Budget): Position {
    return actions.reduce((position: Position, action) => position.after(action, budget) ?? position, this);
  }

  /** The positions from the first to this one. */
  trail(): Position[] {
    const positions: Position[] = [this];
    for (let last = this.last; last; last = last.from.last) positions.push(last.from);
    return positions.reverse();
  }

  /** The actions that led here from the first position. */
  way(): Action[] {
    return this.trail().flatMap(({ last }) => last?.action ?? []);
  }
}
