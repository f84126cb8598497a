import { fieldOfView } from "@kit/core/grid";
import { keyOf, type Position, stepsBetween } from "./position.js";
import type { Terrain } from "./terrain.js";

/** A test for whether a tile is in sight from any of some places. */
export function sightFrom(terrain: Terrain, places: readonly Position[], sight: number): (tile: Position) => boolean {
  if (!terrain.hides) return (tile) => places.some((from) => stepsBetween(from, tile) <= sight);
  const seen = new Set<string>();
  for (const from of places) {
    for (const tile of fieldOfView(from, sight, (x, y) => terrain.at(x, y).opaque))
      if (stepsBetween(from, tile) <= sight) seen.add(keyOf(tile.x, tile.y));
  }
  return ({ x, y }) => seen.has(keyOf(x, y));
}
