// The steps of the relaxed game.

import type { Action } from "../../action.js";
import type { Blame, Mark } from "../marks.js";
import type { Rooms } from "./rooms.js";

/** One way in which an action, or a later stage of a turn, can go. */
export interface Step {
  /** None for a later stage. */
  readonly action: Action | undefined;
  /** Where the player must be. */
  readonly rooms: Rooms;
  /** A `walk` changes nothing but the room. A `chore` is done along the way: a `turn` rule, or lighting a lamp that burns down. */
  readonly kind: "walk" | "chore" | "deed" | "refusal";
  readonly marks: readonly Mark[];
  readonly blame: Blame;
  /** The node for all that it needs. */
  readonly needs: number;
}

/** A step, the further needs of one of its effects, and the node for both. */
export interface Firing {
  readonly step: Step;
  readonly needs: number;
  readonly node: number;
}
