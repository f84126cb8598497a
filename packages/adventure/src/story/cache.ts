import { badArgument, cached } from "@kit/core/internal";
import type { GameMap } from "@kit/mapfile";
import type { PlainMap } from "@kit/mapfile/language";
import { expand } from "@kit/mapfile/language";

/** Makes a function of a map that works its answer out once, from the map with its shorthand written out. */
export function perMap<Value>(make: (map: PlainMap) => Value): (map: GameMap) => Value {
  const ofMap = cached((map: GameMap): Value => {
    if (!Array.isArray(map?.rooms)) return badArgument("map", "a GameMap, such as orThrow(loadMap(text)) gives", map);
    const plain = expand(map);
    return plain === map ? make(plain) : ofMap(plain);
  });
  return ofMap;
}
