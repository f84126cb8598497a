// Every field of a state, as the text that tells two states apart. A field that is left out here does not compile.
// `null` is for one that no rule reads, or that the setup decides.
import { entriesOf } from "@kit/core/internal";
import { type Config, shareOf } from "./config.js";
import type { Rules } from "./rules.js";
import type { State, Worm } from "./state.js";

type Variant = NonNullable<State["variant"]>;

/** Only worms and creatures go by the count of moves. */
const countsTurns = ({ creatures }: Rules, { wormSize, likelihood }: Config): boolean =>
  (wormSize > 0 && likelihood.worm > 0) || [...creatures.keys()].some((name) => shareOf(likelihood, name) > 0);

const wormFacts = ({ tiles, sinking }: Worm): Record<keyof Worm, unknown> => ({
  tiles: tiles.flatMap(({ x, y }) => [x, y]),
  sinking,
  bounds: null,
});

const variantFacts = ({ creatures, fate }: Variant): Record<keyof Variant, unknown> => ({
  id: null,
  creatures: creatures.map(({ creature, x, y }) => [creature, x, y]),
  fate,
});

/** A text that is equal for two states of one config that play on alike. */
export function stateKey(rules: Rules, state: State): string {
  const facts: Record<keyof State, unknown> = {
    config: null,
    position: [state.position.x, state.position.y],
    water: state.water,
    treasures: null,
    collected: entriesOf(state.collected)
      .map(([place]) => place)
      .sort(),
    worms: state.worms.map((worm) => Object.values(wormFacts(worm))),
    turn: countsTurns(rules, state.config) ? state.turn : null,
    ending: state.ending,
    variant: state.variant ? Object.values(variantFacts(state.variant)) : null,
  };
  return JSON.stringify(Object.values(facts));
}
