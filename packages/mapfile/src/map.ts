import type { Problem } from "@kit/core";
import { type Direction, directions } from "./direction.js";
import type { Conditions } from "./language/conditions.js";
import type { Rule, Say } from "./language/rule.js";
import { splitList } from "./language/text.js";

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
  /** Default fields for the members of each kind. */
  readonly kinds?: Readonly<Record<string, Kind>>;
  readonly rules?: readonly Rule[];
  readonly goal?: Goal;
  /** Verbs of the author's own, and more ways to type the standard ones. */
  readonly verbs?: readonly OwnVerb[];
  /** New wordings for the engine's messages, by their keys. */
  readonly messages?: Readonly<Record<string, string>>;
  /** Which set of messages the engine starts from. Default: `classic`. */
  readonly voice?: Voice;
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
  /** The counter from which prices are paid. */
  readonly currency?: string;
  /** For `chance` and `wander`. Default 1. */
  readonly seed?: string | number;
  /** Where one of these holds, the author means the game to be beyond winning. */
  readonly deadEnds?: readonly DeadEnd[];
  /** Plays by the rules of this version of the adventure. An old save gets it when today's rules would change its game. */
  readonly rulesVersion?: number;
}

/** `prose` reads as parser games do today, and `classic` lists things one to a line. */
export type Voice = "classic" | "prose";

/** Fields of an item or a person. A member's own fields come first, and then those of its kinds, in its order. */
export type Kind = Omit<Item & Person, "id" | "name" | "kind">;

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

/**
 * The centre of a room on a drawing, in steps: neighbours are 1 apart, `x` grows to the east and `y` to the south.
 * A room that would overlap an earlier one is moved aside, and an empty band across the map is narrowed to 4 steps.
 */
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
  /** The id of the vehicle that the player must be in, or `foot` for none. */
  readonly by?: string;
  /** Other exits in the same direction. The first whose conditions hold is the one that is there. A file lists them all. */
  readonly otherwise?: readonly Exit[];
}

/** As an exit's `by`. */
export const ON_FOOT = "foot";

/** What items and people have in common. */
export interface Thing {
  readonly id: string;
  readonly name: string;
  readonly description?: string;
  /** Sentences that join the description while their conditions hold. */
  readonly details?: readonly Detail[];
  /** Other names that a player may type. */
  readonly aliases?: readonly string[];
  /** The kind that it is a member of, or several. */
  readonly kind?: string | readonly string[];
  /** Its name is plural, as "oars" is. */
  readonly plural?: boolean;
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
  /** Until it is bought, it can only be looked at. */
  readonly price?: number;
  /** The player can get in it, or on it if it is a supporter. */
  readonly enterable?: boolean;
  /** It is enterable, and goes along when the player moves. */
  readonly vehicle?: boolean;
}

/** Someone to talk to. What they say and do is in the rules. */
export interface Person extends Thing {
  /** Where they start. Without it they are nowhere until a rule brings them in. */
  readonly room?: string;
  readonly route?: Route;
  /** What they say where no rule answers, by topic. A topic's other names follow it after commas. */
  readonly topics?: Readonly<Record<string, Say>>;
}

/** A person's round. It pauses while its conditions fail, and while they follow the player or are out of the game. */
export interface Route extends Conditions {
  readonly rooms: readonly string[];
  /** How many turns pass before each move. Default: 1. */
  readonly every?: number;
  /** Whether it starts over after the last room. Default: true. */
  readonly loop?: boolean;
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

/** A room's exits, in the order in which they are shown. A direction with a list of exits comes once for each. */
export function exitsOf(room: Room): readonly (readonly [Direction, Exit])[] {
  const found: [Direction, Exit][] = [];
  for (const direction of directions) {
    const exit = room.exits[direction];
    if (exit) found.push([direction, exit]);
    if (exit?.otherwise) for (const other of exit.otherwise) found.push([direction, other]);
  }
  return found;
}

/** The exits in one direction, as a file lists them. */
export const choicesOf = ({ otherwise = [], ...first }: Exit): Exit[] => [first, ...otherwise];

export const exitPath = (room: number, direction: Direction, nth = 0): string =>
  `rooms[${room}].exits.${direction}${nth > 0 ? `[${nth}]` : ""}`;

/** A room with each of its exits changed. If none differs, it is the same room. */
export function mapExits(room: Room, change: (exit: Exit, direction: Direction, nth: number) => Exit): Room {
  let { exits } = room;
  for (const direction of directions) {
    const exit = exits[direction];
    if (!exit) continue;
    const first = change(exit, direction, 0);
    const otherwise = exit.otherwise?.map((other, nth) => change(other, direction, nth + 1));
    if (first !== exit || otherwise) exits = { ...exits, [direction]: { ...first, ...(otherwise && { otherwise }) } };
  }
  return exits === room.exits ? room : { ...room, exits };
}

/** Entries whose keys are names with commas between them. They are sorted, as fields may come back from JSON in any order. */
export function byNames<Value>(entries: Readonly<Record<string, Value>> = {}): [names: string[], value: Value][] {
  return Object.entries(entries)
    .sort()
    .map(([key, value]) => {
      const names = splitList(key);
      return [names.length > 0 ? names : [key], value];
    });
}

export const sceneryOf = (room: Pick<Room, "scenery">): readonly Item[] =>
  byNames(room.scenery).map(([[name = "", ...aliases], description]) => ({
    id: name,
    name,
    aliases,
    description,
    fixed: true,
  }));

export const isFixed = ({ fixed, scenery }: Item): boolean => fixed === true || scenery === true;

export const isEnterable = ({ enterable, vehicle }: Item): boolean => enterable === true || vehicle === true;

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

/** How many copies of each item there are at the start. */
export function copiesOf(map: GameMap): ReadonlyMap<string, number> {
  const copies = new Map<string, number>();
  for (const { contents = [] } of [...map.rooms, ...(map.items ?? []), { contents: startingInventory(map) }])
    for (const id of contents) copies.set(id, (copies.get(id) ?? 0) + 1);
  return copies;
}
