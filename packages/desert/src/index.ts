/** @module @kit/desert */

export type { Action, Event, RefusalCode, Step } from "./action.js";
export { type Config, defaultConfig, type Likelihoods } from "./config.js";
export { type Closest, distances } from "./distances.js";
export { type ConfigField, configAnswer, configFields, parseConfigForm } from "./form.js";
export { desert } from "./game.js";
export { hudLines, narrate } from "./hud.js";
export { move } from "./move.js";
export { parseConfig } from "./parse.js";
export { type ImageOptions, viewToImage } from "./picture.js";
export type { Direction, Position } from "./position.js";
export { type Death, type State, startDesert } from "./state.js";
export { type Tile, tileAt } from "./terrain.js";
export { rememberedTiles, type SeenTile, type View } from "./view.js";
export { worms } from "./worms.js";
