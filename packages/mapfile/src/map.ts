import type { Problem } from "@kit/core";
import { type Direction, directions } from "./direction.js";
import type { Conditions } from "./language/conditions.js";
import type { Rule } from "./language/rule.js";

/** A world to play in. A room list fills in only `start` and `rooms`. */
export interface GameMap {
  /** The id of the first room. */
  readonly start: string;
  readonly rooms: readonly Room[];
  readonly title?: string;
  /** Shown before the first room. */
  readonly intro?: string;
  /** More about some items. An item needs no entry here. */
  readonly items?: readonly Item[];
  readonly people?: readonly Person[];
  readonly rules?: readonly Rule[];
  readonly goal?: Goal;
}

/** A place. Its `contents` are item ids. */
export interface Room {
  readonly id: string;
  readonly name: string;
  readonly exits: Readonly<Partial<Record<Direction, Exit>>>;
  readonly contents: readonly string[];
  readonly description?: string;
  /** Sentences that join the description while their conditions hold. */
  readonly details?: readonly Detail[];
}

/** A sentence about a room that is true only sometimes. */
export interface Detail extends Conditions {
  readonly say: string;
}

/** A way from one room to another. It goes one way only. */
export interface Exit {
  /** A room's id. */
  readonly to: string;
  /** The id of the item that unlocks it. An exit with a key starts locked. */
  readonly key?: string;
  /** Whether unlocking uses the key up. */
  readonly consumesKey?: boolean;
  /** Exits with the same `door` share one lock. */
  readonly door?: string;
  /** What the player reads on walking into it while it is locked. */
  readonly locked?: string;
}

/** What items and people have in common. */
export interface Thing {
  readonly id: string;
  readonly name: string;
  readonly description?: string;
  /** Other names that a player may type. */
  readonly aliases?: readonly string[];
}

/** Something that lies in a room or is carried. */
export interface Item extends Thing {
  /** True for what cannot be carried. */
  readonly fixed?: boolean;
}

/** Someone to talk to. What they say and do is in the rules. */
export interface Person extends Thing {
  /** Where they start. Without it they are nowhere until a rule brings them in. */
  readonly room?: string;
}

/** The game is won when the conditions hold; with a `room`, only on entering it. */
export interface Goal extends Conditions {
  readonly room?: string;
  readonly say?: string;
}

/** A map that was read, with what its author should know about it. */
export interface ParsedMap {
  readonly map: GameMap;
  readonly warnings: readonly Problem[];
}

/** A room's exits, in the order in which they are shown. */
export function exitsOf(room: Room): readonly (readonly [Direction, Exit])[] {
  const found: [Direction, Exit][] = [];
  for (const direction of directions) {
    const exit = room.exits[direction];
    if (exit) found.push([direction, exit]);
  }
  return found;
}
