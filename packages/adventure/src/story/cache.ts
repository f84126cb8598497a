import { badArgument } from "@kit/core/internal";
import type { GameMap } from "@kit/mapfile";

/** Makes a function of a map that works its answer out once. */
export function perMap<Value>(make: (map: GameMap) => Value): (map: GameMap) => Value {
  const known = new WeakMap<GameMap, Value>();
  return (map) => {
    const found = known.get(map);
    if (found !== undefined) return found;
    if (!Array.isArray(map?.rooms)) badArgument("map", "a GameMap, such as orThrow(loadMap(text)) gives", map);
    const made = make(map);
    known.set(map, made);
    return made;
  };
}
