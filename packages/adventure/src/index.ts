/** @module @kit/adventure */

export { createRoom, type Direction, type Exit, type GameMap, type Room } from "@kit/mapfile";
export type { Action, Event, RefusalCode, Step } from "./action.js";
export { completions } from "./commands/complete.js";
export { type Execution, execute, type Outcome } from "./commands/execute.js";
export { commandFor } from "./commands/wording.js";
export {
  type AdventureTimeline,
  type Context,
  converse,
  type Exchange,
  newContext,
  type Request,
} from "./conversation/converse.js";
export { adventure, loadMap } from "./game.js";
export { currentRoom, inventory, type State } from "./model/state.js";
export { viewToImage } from "./picture.js";
export { startAdventure } from "./rules/settle.js";
export { listInventory, look } from "./text/describe.js";
export { introduction, narrate } from "./text/narrate.js";
export { appText } from "./text/remark.js";
export { displayRoom } from "./text/table.js";
export { move, unlock } from "./verbs/exits.js";
export { applyItem, drop, examine, pickup } from "./verbs/items.js";
export { give, talk } from "./verbs/people.js";
export type { SeenItem, SeenRoom, View } from "./view.js";
