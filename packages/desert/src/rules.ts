import type { Creature } from "./creatures.js";
import type { State } from "./state.js";
import type { Terrain } from "./terrain.js";
import type { Kind } from "./tiles.js";

/** A definition, as the engine reads it. */
export interface Rules {
  /** The id of a defined desert. The released one has none, and its states and views hold no additions. */
  readonly variant: string | undefined;
  readonly tiles: readonly Kind[];
  readonly creatures: ReadonlyMap<string, Creature<string>>;
  /** The lowest likelihood that a config may give. */
  readonly least: number;
  /** The terrains last used, the latest first. */
  readonly recent: Terrain[];
}

export const CLASSIC: Rules = {
  variant: undefined,
  tiles: [],
  creatures: /* @__PURE__ */ new Map(),
  least: 1,
  recent: [],
};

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

/** One game's state would play on under another's rules, and give wrong answers in silence. */
export function requireOwnState(rules: Rules, { variant }: State): void {
  if (variant?.id === rules.variant) return;
  throw new RangeError(
    `state belongs to "${variant?.id ?? "desert"}", not to "${rules.variant ?? "desert"}". Use that game's own functions, and give the solver { game }`,
  );
}
