/** @module @kit/desert */

export type { Action, Event, RefusalCode, Step, VariantEvent, VariantRefusalCode } from "./action.js";
export { type Config, defaultConfig, type Likelihoods, type VariantConfig } from "./config.js";
export type { Creature, SeenCreature, Surroundings } from "./creature-kind.js";
export { type DesertGame, defineDesert } from "./define.js";
export type { DesertDefinition } from "./definition.js";
export { type DescribedEntry, describeLegend } from "./describe.js";
export { type Closest, type Distances, distances } from "./distances.js";
export {
  type ConfigField,
  type ConfigForm,
  configAnswer,
  configFields,
  configForm,
  type FormField,
  parseConfigForm,
} from "./form.js";
export { desert } from "./game.js";
export { hudLines, narrate } from "./hud.js";
export type { LegendEntry } from "./legend.js";
export { move } from "./move.js";
export { parseConfig } from "./parse.js";
export type { Theme } from "./pen.js";
export { type ImageOptions, legendEntryToImage, viewToImage } from "./picture.js";
export type { Direction, Position } from "./position.js";
export { type Death, type State, startDesert, type VariantState } from "./state.js";
export { tileAt } from "./terrain.js";
export type { Look, Tile, TileKind } from "./tiles.js";
export { legendOf, rememberedTiles, type SeenTile, type VariantView, type View } from "./view.js";
export { worms } from "./worms.js";
