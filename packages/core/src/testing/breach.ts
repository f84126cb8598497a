// What the checks of `checkGame` share.
import type { Dice } from "../random/random.js";

/** Ends a check. */
export class Breach extends Error {
  constructor(
    readonly code: string,
    message: string,
  ) {
    super(message);
  }
}

export function demand(holds: boolean, code: string, message: () => string): asserts holds {
  if (!holds) throw new Breach(code, message());
}

export function sample<Value>(values: readonly Value[], most: number, dice: Dice): readonly Value[] {
  return values.length <= most ? values : Array.from({ length: most }, () => dice.pick(values));
}

export const show = (action: unknown): string => JSON.stringify(action);
