import { isRecord } from "./json/record.js";

/** Throws the `RangeError` for a programmer's mistake. */
export function badArgument(name: string, wanted: string, value: unknown): never {
  throw new RangeError(
    `${name} must be ${wanted}, not ${typeof value === "string" ? JSON.stringify(value) : String(value)}`,
  );
}

/** For what is not a whole state of the game with this id. */
export function badState(game: string): never {
  throw new RangeError(`state must be a state of "${game}", such as the .state of a step or timeline`);
}

/** For what is not a view of the game with this id. */
export function badView(game: string): never {
  throw new RangeError(`view must be a view of "${game}": what game.view(state) gives`);
}

/** For a step that holds no such state. */
export function badStep(game: string): never {
  throw new RangeError(
    `step.state must be a state of "${game}". For a step from play, give { ...step, state: step.state.state }`,
  );
}

/** For a timeline that holds no such state. */
export function badTimeline(game: string): never {
  throw new RangeError(`timeline must be a timeline of "${game}": what startTimeline gives, or the .state of a play`);
}

/** Tells a timeline from a state, for a function that takes either. */
export const isTimeline = (value: unknown): value is { readonly cursor: number } =>
  isRecord(value) && "cursor" in value && "game" in value;

export function requireWhole(name: string, value: number, min: number, max: number = Infinity): void {
  if (Number.isInteger(value) && value >= min && value <= max) return;
  badArgument(
    name,
    max === Infinity ? `a whole number, ${min} or more` : `a whole number from ${min} to ${max}`,
    value,
  );
}

/** For options that cannot be left out. */
export function requireObject(name: string, value: unknown): void {
  if (!isRecord(value)) badArgument(name, "an object", value);
}
