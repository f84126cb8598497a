import type { ScoredGame } from "@kit/core";
import { versionOf } from "@kit/core/internal";
import type { Action, VariantEvent, VariantRefusalCode } from "./action.js";
import { type Config, LIKELIHOODS, type VariantConfig } from "./config.js";
import { compile, type DesertDefinition, requireFields } from "./definition.js";
import { type Distances, distancesBy } from "./distances.js";
import { gameOf } from "./game.js";
import { addedNames } from "./rules.js";
import { type State, startBy, type VariantState } from "./state.js";
import { tileBy } from "./terrain.js";
import type { Tile } from "./tiles.js";
import type { VariantView } from "./view.js";

/** A game from `defineDesert`. */
export interface DesertGame<Tiles extends string = never, Creatures extends string = never>
  extends ScoredGame<
    VariantConfig<Tiles | Creatures>,
    VariantState<Tiles | Creatures>,
    Action,
    VariantEvent<Tiles, Creatures>,
    VariantView<Tiles, Creatures>,
    VariantRefusalCode
  > {
  /** A text that is equal for states of one config that play on alike. */
  readonly key: (state: VariantState<Tiles | Creatures>) => string;
  /** A tile of the untouched desert. */
  readonly tileAt: (config: VariantConfig<Tiles | Creatures>, x: number, y: number) => Tile | Tiles;
  /** The fewest moves to a tile that gives water, one that gives treasure, and one that wins. */
  readonly distances: (state: VariantState<Tiles | Creatures>) => Distances;
}

/** The desert with more tiles and creatures, and likelihoods that may be 0. A wrong entry throws a `RangeError` that names it. */
export function defineDesert<Tiles extends string = never, Creatures extends string = never>(
  definition: DesertDefinition<Tiles, Creatures>,
): DesertGame<Tiles, Creatures>;
// The engine knows names only as text. Those that it gives out are the definition's, which `compile` has checked.
export function defineDesert(definition: DesertDefinition<string, string>): object {
  const rules = compile(definition);
  const likelihoods = [...LIKELIHOODS, ...addedNames(rules)];
  const extras: Pick<DesertGame<string>, "tileAt" | "distances"> & { start(config: Config): State } = {
    start(config) {
      requireFields("likelihood", config.likelihood, likelihoods);
      return startBy(rules, config);
    },
    tileAt: (config, x, y) => tileBy(rules, config, x, y),
    distances: (state) => distancesBy(rules, state),
  };
  return { ...gameOf(rules), ...versionOf(definition), ...extras };
}
