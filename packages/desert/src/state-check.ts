// Tells a state from what only claims to be one. Every move asks, so fields are read by name: a loop is far slower.
import { badState } from "@kit/core/internal";
import type { Rules } from "./rules.js";
import type { State } from "./state.js";

/** Whether it is a whole state of any desert. */
export const isState = (state: State): boolean =>
  state?.config?.likelihood !== undefined &&
  state.position?.x !== undefined &&
  state.position.y !== undefined &&
  state.water !== undefined &&
  state.treasures !== undefined &&
  state.collected !== undefined &&
  state.worms !== undefined &&
  state.turn !== undefined &&
  state.ending !== undefined &&
  (state.variant === undefined || (state.variant?.creatures !== undefined && state.variant.fate !== undefined));

/** One game's state would play on under another's rules, and give wrong answers in silence. */
export function requireOwnState(rules: Rules, state: State): void {
  const own = rules.variant ?? "desert";
  if (!isState(state)) badState(own);
  if (state.variant?.id === rules.variant) return;
  throw new RangeError(
    `state belongs to "${state.variant?.id ?? "desert"}", not to "${own}". Use that game's own functions, and give the solver { game }`,
  );
}
