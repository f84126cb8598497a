import { type Either, left, right } from "fp-ts/lib/Either.js";

/** Why the rules forbid an action: a code for programs and a message for players. */
export interface Refusal<Code extends string = string> {
  readonly code: Code;
  readonly message: string;
}

/** The outcome of an action: the new state and what happened, or the old state and a refusal. */
export type Step<State, Event, Code extends string = string> =
  | { readonly ok: true; readonly state: State; readonly events: readonly Event[] }
  | { readonly ok: false; readonly state: State; readonly refusal: Refusal<Code> };

/** An accepted step. */
export function accept<State, Event = never>(state: State, events: readonly Event[] = []): Step<State, Event, never> {
  return { ok: true, state, events };
}

/** A refused step. Pass the state that you were given. */
export function refuse<State, Code extends string>(
  state: State,
  code: Code,
  message: string,
): Step<State, never, Code> {
  return { ok: false, state, refusal: { code, message } };
}

/** The refusal that every game gives once it has ended. */
export function gameOver<State>(state: State): Step<State, never, "game-over"> {
  return refuse(state, "game-over", "The game is over.");
}

/** Chains steps, gathering their events. It stops at the first refusal; the steps before that stay applied. */
export function andThen<State, Event, Code extends string, Earlier = Event, EarlierCode extends string = Code>(
  next: (state: State) => Step<State, Event, Code>,
): (step: Step<State, Earlier, EarlierCode>) => Step<State, Earlier | Event, EarlierCode | Code> {
  return (step) => {
    if (!step.ok) return step;
    const after = next(step.state);
    return after.ok ? accept(after.state, [...step.events, ...after.events]) : after;
  };
}

/** A step as an fp-ts `Either`, with the refusal on the left. */
export function toEither<State, Event, Code extends string>(
  step: Step<State, Event, Code>,
): Either<Refusal<Code>, { readonly state: State; readonly events: readonly Event[] }> {
  return step.ok ? right({ state: step.state, events: step.events }) : left(step.refusal);
}
