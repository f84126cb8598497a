// A real state, with the way to it and its values of the solver's variables.
import type { Action } from "../../action.js";
import { step } from "../../play/step.js";
import type { State } from "../../state/state.js";
import type { Budget } from "../budget.js";

export const STEP_COST = 30;

type Reader = (state: State, earlier?: Int32Array) => Int32Array;

export class Position {
  readonly state: State;
  readonly values: Int32Array;
  /** How many actions led here. */
  readonly depth: number;
  private readonly valuesOf: Reader;
  private readonly last: { readonly from: Position; readonly action: Action } | undefined;

  constructor(valuesOf: Reader, state: State, last?: Position["last"]) {
    this.valuesOf = valuesOf;
    this.state = state;
    this.last = last;
    this.depth = last ? last.from.depth + 1 : 0;
    this.values = valuesOf(state, last?.from.values);
  }

  get lastAction(): Action | undefined {
    return this.last?.action;
  }

  /** `undefined` when the action is refused. */
  after(action: Action, budget: Budget): Position | undefined {
    budget.spend(STEP_COST + this.values.length / 2);
    const outcome = step(this.state, action);
    return outcome.ok ? new Position(this.valuesOf, outcome.state, { from: this, action }) : undefined;
  }

  /** Refused actions are passed over. */
  afterAll(actions: readonly Action[], budget: Budget): Position {
    return actions.reduce((position: Position, action) => position.after(action, budget) ?? position, this);
  }

  /** The actions that led here from the first position. */
  way(): Action[] {
    const actions: Action[] = [];
    for (let last = this.last; last; last = last.from.last) actions.push(last.action);
    return actions.reverse();
  }
}
