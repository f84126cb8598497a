/** Every way out of a room, in the order in which exits are shown. */
export const directions = [
  "north",
  "east",
  "south",
  "west",
  "up",
  "down",
  "northeast",
  "southeast",
  "southwest",
  "northwest",
  "in",
  "out",
] as const;

/** A way out of a room. */
export type Direction = (typeof directions)[number];

// biome-ignore format: reads as pairs
const OPPOSITES: Readonly<Record<Direction, Direction>> = {
  north: "south", south: "north", east: "west", west: "east", up: "down", down: "up", in: "out", out: "in",
  northeast: "southwest", southwest: "northeast", southeast: "northwest", northwest: "southeast",
};

/** The direction that leads back. */
export function opposite(direction: Direction): Direction {
  return OPPOSITES[direction];
}

/** The directions that lie flat on a map, clockwise from north. */
export const COMPASS: readonly Direction[] = [
  "north",
  "northeast",
  "east",
  "southeast",
  "south",
  "southwest",
  "west",
  "northwest",
];

// biome-ignore format: reads as a table
export const SHORT: Readonly<Record<Direction, string>> = {
  north: "n", east: "e", south: "s", west: "w", up: "u", down: "d", in: "in", out: "out",
  northeast: "ne", southeast: "se", southwest: "sw", northwest: "nw",
};

/** The direction that a word such as `north`, `NE` or `south-west` names, if any. */
export function directionNamed(word: string): Direction | undefined {
  const plain = word.toLowerCase().replace(/[\s-]/g, "");
  return directions.find((direction) => direction === plain || SHORT[direction] === plain);
}
