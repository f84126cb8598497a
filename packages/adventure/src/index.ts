/** @module @kit/adventure */

export { createRoom, type Direction, type Exit, type GameMap, type Room } from "@kit/mapfile";
export type { Action, Event, RefusalCode, Step } from "./action.js";
export {
  type AdventureTimeline,
  type Context,
  converse,
  type Exchange,
  newContext,
  type Request,
} from "./commands/converse.js";
export { type Execution, execute } from "./commands/execute.js";
export { commandFor, completions } from "./commands/wording.js";
export { adventure, loadMap } from "./game.js";
export { viewToImage } from "./picture.js";
export { move, unlock } from "./rules/exits.js";
export { applyItem, drop, examine, pickup } from "./rules/items.js";
export { give, talk } from "./rules/people.js";
export { startAdventure } from "./rules/turn.js";
export { currentRoom, inventory, type State } from "./state.js";
export { displayRoom, listInventory, look } from "./text/describe.js";
export { introduction, narrate } from "./text/narrate.js";
export type { SeenItem, SeenRoom, View } from "./view.js";
