import type { PlayerPipe, StartingPipe } from "./pieces.js";

/** A click on a tile. */
export interface Action {
  readonly type: "click";
  readonly x: number;
  readonly y: number;
}

/** What happened. More kinds may be added. */
export type Event<Name extends string = PlayerPipe> =
  | {
      readonly type: "placed";
      readonly x: number;
      readonly y: number;
      readonly pipe: Name;
      readonly replaced: boolean;
    }
  | {
      readonly type: "flowed";
      readonly x: number;
      readonly y: number;
      /** The side by which the goo came in. Like the next two it is always given, and is optional only for events made by hand. */
      readonly from?: StartingPipe;
      /** The side by which it will leave, or `null` where its path ends. */
      readonly to?: StartingPipe | null;
      readonly points?: number;
    }
  | { readonly type: "won" }
  | { readonly type: "lost" };

/** Why a click was refused. More codes may be added. */
export type RefusalCode = "game-over" | "outside-grid" | "holds-goo";

/** Why a click was refused in a defined game. More codes may be added. */
export type DefinedRefusalCode = RefusalCode | "blocked" | "fixed";

export const POINTS_PER_TILE = 50;
/** How many of the pipes to come a player sees, unless the setup says otherwise. */
export const PREVIEW = 5;
