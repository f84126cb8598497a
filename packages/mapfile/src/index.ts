/** @module @kit/mapfile */

export { type Call, callsOf } from "./calls.js";
export { type Direction, directions, opposite } from "./direction.js";
export { endingsOf } from "./endings.js";
export { formatMap, type MapFormat } from "./format.js";
export type { Condition, Conditions } from "./language/conditions.js";
export type { Effect } from "./language/effects.js";
export type { Rule, RuleCondition, Say, WrittenRule } from "./language/rule.js";
export type { Trigger } from "./language/triggers.js";
export { maxMapBytes } from "./limits.js";
export { createRoom } from "./list/room.js";
export {
  type Counter,
  type DeadEnd,
  type Detail,
  type Exit,
  exitsOf,
  type GameMap,
  type Goal,
  type Item,
  type Kind,
  type OwnVerb,
  type ParsedMap,
  type Person,
  type Position,
  type Room,
  type Route,
  type Thing,
  type Voice,
} from "./map.js";
export { parseMap } from "./parse.js";
export { type MapImageOptions, mapToImage } from "./picture/draw.js";
export { worldJsonSchema } from "./world/json-schema.js";
export { checkMap } from "./world/link.js";
export { defaultMessages } from "./world/messages.js";
export { locateProblems } from "./world/read.js";
export type { WrittenRoom, WrittenWorld } from "./world/schema.js";
