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
  /** Shown under the title. */
  readonly author?: string;
  /** Shown before the first room. */
  readonly intro?: string;
  /** More about some items. An item needs no entry here. */
  readonly items?: readonly Item[];
  readonly people?: readonly Person[];
  readonly rules?: readonly Rule[];
  readonly goal?: Goal;
  /** Verbs of the author's own, and more ways to type the standard ones. */
  readonly verbs?: readonly OwnVerb[];
  /** New wordings for the engine's messages, by their keys. */
  readonly messages?: Readonly<Record<string, string>>;
  /** A language tag. With any but `en`, the English ways to type the standard verbs are left out. */
  readonly language?: string;
  /** What the player starts with. */
  readonly inventory?: readonly string[];
  readonly wearing?: readonly string[];
  /** How many things the player can hold, not counting what is worn or inside something. */
  readonly carryLimit?: number;
  /** The score that the game counts up to. Default: the sum of all scores. */
  readonly maxScore?: number;
  /** Commands that win, as a player would type them. The check and the hints use them. */
  readonly walkthrough?: readonly string[];
  /** Whole numbers by name, each as its start or with its bounds. */
  readonly counters?: Readonly<Record<string, number | Counter>>;
  /** For `chance` and `wander`. Default 1. */
  readonly seed?: string | number;
  /** Where one of these holds, the author means the game to be beyond winning. */
  readonly deadEnds?: readonly DeadEnd[];
  /** Plays by the rules of this version of the adventure. An old save gets it when today's rules would change its game. */
  readonly rulesVersion?: number;
}

/** A whole number that is held within bounds: by default 0, and the greater of its start and 1,000. */
export interface Counter {
  /** Default: 0, or `min` if that is more. */
  readonly start?: number;
  readonly min?: number;
  readonly max?: number;
}

/** A verb that a world adds or extends. */
export interface OwnVerb {
  readonly name: string;
  /** The ways to type it, such as `dig THING with TARGET`. */
  readonly patterns: readonly string[];
  /** What the player reads when no rule answers. */
  readonly refuse?: string;
  /** Leaves these patterns out of help, completion and buttons. */
  readonly secret?: boolean;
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
  /** Without a light in view, only what is carried can be named here. */
  readonly dark?: boolean | Conditions;
  /** Replaces "the" before its name. */
  readonly article?: string;
  /** Things that are never listed or taken: their names, each with any others after commas, and their descriptions. */
  readonly scenery?: Readonly<Record<string, string>>;
  /** Where it is drawn. Default: where its exits suggest. */
  readonly position?: Position;
}

/** The centre of a room on a drawing, in steps: neighbours are 1 apart, `x` grows to the east and `y` to the south. */
export interface Position {
  readonly x: number;
  readonly y: number;
}

/** A sentence about a room or a thing that is true only sometimes. */
export interface Detail extends Conditions {
  readonly say: string;
}

/** A way from one room to another. It goes one way only. While its conditions do not hold, it is not there. */
export interface Exit extends Conditions {
  /** A room's id. */
  readonly to: string;
  /** The id of the item that unlocks it. An exit with a key starts locked. */
  readonly key?: string;
  /** Whether unlocking uses the key up. */
  readonly consumesKey?: boolean;
  /** Exits with the same `door` share one lock. If it names an openable item, that item bars the way while closed. */
  readonly door?: string;
  /** What the player reads on walking into it while it is locked. */
  readonly locked?: string;
}

/** What items and people have in common. */
export interface Thing {
  readonly id: string;
  readonly name: string;
  readonly description?: string;
  /** Sentences that join the description while their conditions hold. */
  readonly details?: readonly Detail[];
  /** Other names that a player may type. */
  readonly aliases?: readonly string[];
  /** What stands before its name. Default: "the" for an item, and nothing for a person. */
  readonly article?: string;
}

/** Something that lies in a room or is carried. */
export interface Item extends Thing {
  /** True for what cannot be carried. */
  readonly fixed?: boolean;
  /** It is fixed, and never listed. */
  readonly scenery?: boolean;
  /** Things go in it. */
  readonly container?: boolean;
  /** Things go on it. */
  readonly supporter?: boolean;
  /** What starts in it or on it. */
  readonly contents?: readonly string[];
  readonly openable?: boolean;
  readonly open?: boolean;
  /** The item that locks and unlocks it. */
  readonly key?: string;
  /** Whether it starts locked. Default: when it has a key and is not open. */
  readonly locked?: boolean;
  readonly switchable?: boolean;
  readonly switchedOn?: boolean;
  /** It shines always or, if switchable, while on. */
  readonly light?: boolean;
  readonly wearable?: boolean;
  readonly edible?: boolean;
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
  /** A name for this ending. */
  readonly ending?: string;
}

/** A way to lose that the author means. It has either conditions or a clock. */
export interface DeadEnd extends Conditions {
  /** A counter that `turn` rules move one way. The story is judged as if they left it alone. */
  readonly clock?: string;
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

export function sceneryOf(room: Pick<Room, "scenery">): readonly Item[] {
  // Sorted, as the fields of a map may come back from JSON in any order.
  return Object.entries(room.scenery ?? {})
    .sort()
    .map(([names, description]) => {
      const [name = names, ...aliases] = names
        .split(",")
        .map((part) => part.trim())
        .filter(Boolean);
      return { id: name, name, aliases, description, fixed: true };
    });
}

export const isTranslated = ({ language = "en" }: GameMap): boolean => !/^en(?:glish|[-_].*)?$/i.test(language);

const USUAL_MAX = 1000;

export function boundsOf(counter: number | Counter): Required<Counter> {
  const {
    min = 0,
    start = Math.max(min, 0),
    max = Math.max(start, USUAL_MAX),
  }: Counter = typeof counter === "number" ? { start: counter } : counter;
  return { start, min, max };
}

/** What is worn is carried too, whether or not `inventory` lists it. */
export function startingInventory({
  inventory = [],
  wearing = [],
}: Pick<GameMap, "inventory" | "wearing">): readonly string[] {
  return [...inventory, ...wearing.filter((item) => !inventory.includes(item))];
}
