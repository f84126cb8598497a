/** @module @kit/adventure */

export { createRoom, type Direction, type Exit, type GameMap, type Room } from "@kit/mapfile";
export type { Action, Event, RefusalCode } from "./action.js";
export { completions } from "./parser/complete.js";
export {
  type Context,
  type ConverseOptions,
  converse,
  type Exchange,
  newContext,
  type Request,
} from "./parser/converse.js";
export { type Execution, execute, type Outcome } from "./parser/execute.js";
export { commandFor } from "./parser/wording.js";
export { arrival } from "./play/arrival.js";
export { type AdventureDefinition, defineAdventure, defineWorld } from "./play/define.js";
export type { EffectWorld, Functions, World } from "./play/functions.js";
export { type AdventureGame, type AdventureTimeline, adventure, loadMap } from "./play/game.js";
export { viewToImage } from "./play/picture.js";
export {
  applyItem,
  drop,
  examine,
  give,
  introduction,
  move,
  pickup,
  type Step,
  startAdventure,
  talk,
  unlock,
} from "./play/step.js";
export { counter, flag } from "./play/values.js";
export { currentRoom, inventory, type SeenItem, type SeenRoom, type View } from "./play/view.js";
export type { State } from "./state/state.js";
export { listInventory, look } from "./text/describe.js";
export { narrate } from "./text/narrate.js";
export { appText } from "./text/remark.js";
export { displayRoom } from "./text/table.js";
