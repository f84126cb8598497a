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
