import type { Step as AnyStep } from "@kit/core";
import type { Direction, Position } from "./position.js";
import type { Death, State } from "./state.js";

/** A step in a direction. */
export interface Action {
  readonly type: "move";
  readonly direction: Direction;
}

/** What happened. More kinds may be added. */
export type Event =
  | { readonly type: "moved"; readonly position: Position }
  | { readonly type: "drank" }
  | { readonly type: "found-treasure" }
  | { readonly type: "worm-surfaced"; readonly position: Position }
  | { readonly type: "won"; readonly treasures: number }
  | { readonly type: "lost"; readonly cause: Death };

/** Why a move was refused. More codes may be added. */
export type RefusalCode = "game-over";

/** The outcome of a move. */
export type Step = AnyStep<State, Event, RefusalCode>;

/** What happened in a defined desert. An added tile's events name it, and say how much it gave or took. */
export type VariantEvent<Tiles extends string = string, Creatures extends string = string> =
  | Exclude<Event, { readonly type: "lost" }>
  | { readonly type: "drank"; readonly tile: Tiles; readonly amount: number }
  | { readonly type: "drained"; readonly tile: Tiles; readonly amount: number }
  | { readonly type: "found-treasure"; readonly tile: Tiles; readonly amount: number }
  | { readonly type: "creature-appeared"; readonly creature: Creatures; readonly position: Position }
  | { readonly type: "lost"; readonly cause: Death | Tiles | Creatures };

/** Why a move was refused in a defined desert. */
export type VariantRefusalCode = RefusalCode | "blocked";
