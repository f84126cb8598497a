import { requireWhole } from "@kit/core/internal";
import type { Creature } from "./creature-kind.js";
import type { Kind } from "./tiles.js";

/** A definition, as the engine reads it. */
export interface Rules {
  /** The id of a defined desert. The classic one has none, and its states and views hold no additions. */
  readonly variant: string | undefined;
  readonly tiles: readonly Kind[];
  readonly creatures: ReadonlyMap<string, Creature<string>>;
  /** The lowest likelihood that a config may give. */
  readonly least: number;
}

export const CLASSIC: Rules = {
  variant: undefined,
  tiles: [],
  creatures: /* @__PURE__ */ new Map(),
  least: 1,
};

export function requireLikelihood({ least }: Rules, name: string, value: number): void {
  if (value === 0 && least > 0)
    throw new RangeError(
      `likelihood.${name} must be a whole number from ${least} to 99, not 0. A game from defineDesert({ id }) allows 0`,
    );
  requireWhole(`likelihood.${name}`, value, least, 99);
}

/** The names that a definition adds to `likelihood`. */
export const addedNames = ({ tiles, creatures }: Rules): string[] => [
  ...tiles.map(({ name }) => name),
  ...creatures.keys(),
];

/** The rules of `desert`, or of a game from `defineDesert`. */
export function rulesOf(game: { readonly id: string; readonly rules?: Rules } | undefined): Rules {
  if (game === undefined) return CLASSIC;
  if (!game?.rules) throw new RangeError("game must be desert, or come from defineDesert");
  return game.rules;
}
