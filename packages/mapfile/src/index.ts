/** @module @kit/mapfile */

export { type Direction, directions, opposite } from "./direction.js";
export { formatMap, type MapFormat } from "./format.js";
export { maxMapBytes } from "./limits.js";
export { createRoom } from "./list/room.js";
export {
  type Detail,
  type Exit,
  exitsOf,
  type GameMap,
  type Goal,
  type Item,
  type ParsedMap,
  type Person,
  type Room,
  type Thing,
} from "./map.js";
export { parseMap } from "./parse.js";
export { type MapImageOptions, mapToImage } from "./picture/draw.js";
export type { Condition, Conditions, Effect, Rule, Trigger } from "./rule.js";
export { worldJsonSchema } from "./world/json-schema.js";
export { checkMap } from "./world/link.js";
