import { directions } from "@kit/core/grid";
import { makeDice, requireObject, requireWhole } from "@kit/core/internal";
import type { Setup } from "./classic.js";
import { MAX_DIM } from "./grid.js";
import { PLAYER_PIPES } from "./pipe.js";

/** Two setups to start from. In `crossing` the goo can cross itself. */
export const examples: { readonly firstGame: Setup; readonly crossing: Setup } = {
  firstGame: { dim: 5, x: 1, y: 1, direction: "right", incoming: ["LR", "BL", "TB", "TL", "LR", "TR"], target: 5 },
  crossing: {
    dim: 6,
    x: 1,
    y: 2,
    direction: "right",
    incoming: ["TBLR", "TL", "BL", "BR", "TB", "TR", "LR"],
    target: 8,
  },
};

/** Options for `dealPipes`. */
export interface DealOptions {
  readonly seed: string | number;
  /** Default 7. */
  readonly dim?: number;
  /** How many pipes are dealt, at most a million. Default 30. */
  readonly count?: number;
}

const MAX_DEALT = 1_000_000;

/** A random deal, the same for the same options. The goo starts away from the edge, and must fill a tile for every third pipe. */
export function dealPipes(options: DealOptions): Setup {
  requireObject("options", options);
  const { seed, dim = 7, count = 30 } = options;
  requireWhole("dim", dim, 2, MAX_DIM);
  requireWhole("count", count, 1, MAX_DEALT);
  const dice = makeDice(seed);
  const [x, y] = [0, 0].map(() => (dim === 2 ? 0 : 1 + dice.below(dim - 2)));
  const direction = dim === 2 ? "right" : dice.pick(directions);
  const incoming = Array.from({ length: count }, () => dice.pick(PLAYER_PIPES));
  return {
    dim,
    x: x ?? 0,
    y: y ?? 0,
    direction,
    incoming,
    target: Math.max(2, Math.floor(Math.min(count, dim * dim) / 3)),
  };
}
