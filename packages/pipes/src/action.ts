import { refuse, type Step } from "@kit/core";
import type { PlayerPipe } from "./pipe.js";

/** A click on a tile. */
export interface Action {
  readonly type: "click";
  readonly x: number;
  readonly y: number;
}

/** What happened. More kinds may be added. */
export type Event =
  | {
      readonly type: "placed";
      readonly x: number;
      readonly y: number;
      readonly pipe: PlayerPipe;
      readonly replaced: boolean;
    }
  | { readonly type: "flowed"; readonly x: number; readonly y: number }
  | { readonly type: "won" }
  | { readonly type: "lost" };

/** Why a click was refused. More codes may be added. */
export type RefusalCode = "game-over" | "outside-grid" | "holds-goo";

export const POINTS_PER_TILE = 50;

export const outsideGrid = <State>(state: State): Step<State, never, "outside-grid"> =>
  refuse(state, "outside-grid", "That is outside the grid.");
export const fullOfGoo = <State>(state: State): Step<State, never, "holds-goo"> =>
  refuse(state, "holds-goo", "That pipe holds goo, so it cannot be replaced.");
