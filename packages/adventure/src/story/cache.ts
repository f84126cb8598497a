import { badArgument } from "@kit/core/internal";
import type { GameMap } from "@kit/mapfile";

/** The value for a key, which is made and stored the first time. */
export function entryOf<Key, Value>(map: Map<Key, Value>, key: Key, make: () => NoInfer<Value>): Value {
  const known = map.get(key);
  if (known !== undefined) return known;
  const made = make();
  map.set(key, made);
  return made;
}

export function addTo<Key, Value>(groups: Map<Key, Value[]>, key: Key, value: Value): void {
  const group = groups.get(key);
  if (group) group.push(value);
  else groups.set(key, [value]);
}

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
