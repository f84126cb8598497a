import type { Direction } from "./direction.js";

/** When this action, if these conditions, then these effects and this text. */
export interface Rule extends Conditions {
  /** The action that the rule answers. A rule without one fires once, as soon as its conditions hold. */
  readonly when?: Trigger;
  /** The room that the player must be in. */
  readonly in?: string;
  /** Refuses the action with this message. Such a rule does nothing else. */
  readonly refuse?: string;
  /** Skips what the action ordinarily does: moving, picking up, dropping or handing over. */
  readonly instead?: boolean;
  readonly do?: readonly Effect[];
  readonly say?: string;
  /** Points, awarded the first time that the rule fires. */
  readonly score?: number;
  /** Whether the rule is spent after it has fired. */
  readonly once?: boolean;
}

/** An action of the player's. */
export type Trigger =
  | { readonly move: Direction }
  | { readonly pickup: string }
  | { readonly drop: string }
  | { readonly use: string }
  | { readonly examine: string }
  | { readonly talk: string; readonly about?: string }
  | { readonly give: string; readonly to: string };

/** Holds when all of `if` are true and none of `unless` is. */
export interface Conditions {
  readonly if?: readonly Condition[];
  readonly unless?: readonly Condition[];
}

/** A fact about the game. `{ in }` alone is about the player. */
export type Condition =
  | { readonly flag: string }
  | { readonly carrying: string }
  | { readonly following: string }
  | { readonly item: string; readonly in: string }
  | { readonly person: string; readonly in: string }
  | { readonly in: string };

/** A change to the game. `give` hands an item to the player, and `go` moves the player. */
export type Effect =
  | { readonly set: string }
  | { readonly clear: string }
  | { readonly give: string }
  | { readonly remove: string }
  | { readonly item: string; readonly to: string }
  | { readonly person: string; readonly to: string }
  | { readonly follow: string }
  | { readonly stay: string }
  | { readonly go: string }
  | { readonly end: "won" | "lost" };
