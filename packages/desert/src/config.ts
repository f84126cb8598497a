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

/** The config of a defined desert: each added tile and creature has a likelihood too. */
export interface VariantConfig<Added extends string = never> extends Config {
  readonly likelihood: Likelihoods & Readonly<Record<Added, number>>;
}

/** Whole percentages, from 1 to 99; in a defined desert, from 0. */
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

/** An entry of `likelihood` by name. `Terrain` has checked them all before any is used. */
export const shareOf = (likelihood: Likelihoods, name: string): number => Reflect.get(likelihood, name);

export const crowdingMessage = (names: readonly string[], sum: number): string =>
  `${names.slice(0, -1).join(", ")} and ${names.at(-1)} add up to ${sum}. They must stay under 100, to leave room for sand.`;

/** The tiles that take room from sand, besides lava. */
export const sandRivals = (added: readonly { readonly name: string }[]): string[] => [
  "water",
  "portal",
  ...added.map(({ name }) => name),
];

/** Each sum of likelihoods that leaves no room for sand, with the lava figure in it and the other names. */
export function crowding(
  added: readonly { readonly name: string }[],
  share: (name: string) => number,
): readonly { lava: string; others: readonly string[]; sum: number }[] {
  const others = sandRivals(added);
  return ["lava", "lavaAdjacent"]
    .map((lava) => ({ lava, others, sum: others.reduce((sum, name) => sum + share(name), share(lava)) }))
    .filter(({ sum }) => sum >= 100);
}
