import { badArgument, cached } from "@kit/core/internal";
import type { GameMap } from "@kit/mapfile";

/** Makes a function of a map that works its answer out once. */
export const perMap = <Value>(make: (map: GameMap) => Value): ((map: GameMap) => Value) =>
  cached((map: GameMap) =>
    Array.isArray(map?.rooms) ? make(map) : badArgument("map", "a GameMap, such as orThrow(loadMap(text)) gives", map),
  );
