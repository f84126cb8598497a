/** Everything that decides a desert. */
export interface Config {
  /** How many steps away the player sees: 1 to 100. */
  readonly sight: number;
  /** 1 or more. */
  readonly maxWater: number;
  /** 7 and "7" give the same desert. */
  readonly seed: number | string;
  /** The longest that a worm gets; 0 means no worms. */
  readonly wormSize: number;
  readonly likelihood: Likelihoods;
}

/** Whole percentages, from 1 to 99. */
export interface Likelihoods {
  /** That sand hides a treasure. */
  readonly treasure: number;
  readonly water: number;
  readonly portal: number;
  readonly lava: number;
  /** In place of `lava`, when the tile to the left or the one above is lava. */
  readonly lavaAdjacent: number;
  /** That a worm surfaces after a move. */
  readonly worm: number;
}

/** A desert that is fair but not safe. */
export const defaultConfig: Config = {
  sight: 5,
  maxWater: 15,
  seed: 1,
  wormSize: 6,
  likelihood: { treasure: 20, water: 6, portal: 1, lava: 5, lavaAdjacent: 40, worm: 20 },
};

export const MAX_SIGHT = 100;
export const LIKELIHOODS = ["treasure", "water", "portal", "lava", "lavaAdjacent", "worm"] as const;

/** The lava likelihoods that leave no room for sand. */
export function crowding(likelihood: Likelihoods): readonly ("lava" | "lavaAdjacent")[] {
  return (["lava", "lavaAdjacent"] as const).filter(
    (lava) => likelihood.water + likelihood.portal + likelihood[lava] >= 100,
  );
}
