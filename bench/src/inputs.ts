import { readFileSync } from "node:fs";
import { loadMap } from "@kit/adventure";
import { orThrow, randomInt, seedRandom } from "@kit/core";
import { createRoom, type GameMap } from "@kit/mapfile";
import { dealPipes, type Setup, type Tile } from "@kit/pipes";

export const shipped = (name: string): GameMap =>
  orThrow(loadMap(readFileSync(new URL(`../../examples/worlds/${name}`, import.meta.url))));

export function randomInts(seed: string, count: number, bound: number): number[] {
  let random = seedRandom(seed);
  return Array.from({ length: count }, () => {
    const [value, next] = randomInt(random, bound);
    random = next;
    return value;
  });
}

/** A game with the start in a corner, and a click on any other tile for each of its pipes but the last. */
export function clicking(dim: number, count: number): { setup: Setup; clicks: Tile[] } {
  const clicks = randomInts("clicks", count, dim * dim - 1).map((at) => ({
    x: (at + 1) % dim,
    y: Math.floor((at + 1) / dim),
  }));
  const { incoming } = dealPipes({ seed: 1, count });
  return { setup: { dim, x: 0, y: 0, direction: "right", incoming: [...incoming, "LR"] }, clicks };
}

/** Rooms in a ring, north to south, each with an item of its own. */
export function ring(size: number): GameMap {
  const name = (i: number): string => `Room ${(i + size) % size}`;
  return {
    start: name(0),
    rooms: Array.from({ length: size }, (_, i) =>
      createRoom([name(i), name(i + 1), null, name(i - 1), null, null, null, `item ${i}`]),
    ),
  };
}
