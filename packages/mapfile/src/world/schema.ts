// The shape of a world file. Validation and the JSON Schema for editors both come from here.

import * as v from "valibot";
import { optional } from "valibot";
import { type Direction, directions } from "../direction.js";
import type { WrittenRule } from "../language/rule.js";
import type { Detail, Exit, GameMap, Item, Person, Room } from "../map.js";
import { conditions, rule, text } from "./rule-schema.js";
import {
  about,
  byName,
  coordinate,
  count,
  fields,
  groupOr,
  list,
  name,
  oneOrMore,
  points,
  prose,
  type Schema,
  seed,
  someOf,
  truth,
  turns,
  unlessList,
  version,
  word,
} from "./values.js";

/** @inline */
type WithoutId<Value> = Omit<Value, "id"> & { readonly id?: string };

/** A room as its author wrote it. An exit may be just the room that it leads to, and a direction may have a list of exits. */
export interface WrittenRoom extends Omit<WithoutId<Room>, "exits" | "contents"> {
  readonly exits?: Readonly<Partial<Record<Direction, Exit | string | readonly (Exit | string)[]>>>;
  readonly contents?: readonly string[];
}

/** A world as its author wrote it: defaults left out, references not yet checked. */
export interface WrittenWorld extends Omit<GameMap, "start" | "rooms" | "items" | "people" | "rules"> {
  readonly start?: string;
  readonly rooms: readonly WrittenRoom[];
  readonly items?: readonly WithoutId<Item>[];
  readonly people?: readonly WithoutId<Person>[];
  readonly rules?: readonly WrittenRule[];
}

const exitFields = {
  to: name,
  ...conditions,
  key: about(name, "The item that unlocks this exit."),
  consumesKey: about(truth, "Unlocking uses the key up."),
  door: about(name, "Exits with the same door share one lock."),
  locked: about(
    v.pipe(
      prose,
      v.check(
        (text) => !/^(?:true|false|yes|no)$/i.test(text),
        "the message that the player reads (it is the key that locks an exit)",
      ),
    ),
    "What the player reads on walking into it while it is locked.",
  ),
  by: about(name, 'The vehicle that the player must be in, or "foot" for none.'),
};
export const listedExit: Schema<Exit> = fields(exitFields);
export const fullExit: Schema<Exit> = fields({
  ...exitFields,
  otherwise: about(list(listedExit), "The rest of a list of exits, as a program holds it."),
});
const exitList = someOf(groupOr(listedExit, name));
const oneExit = groupOr(fullExit, name);
const exit = optional(
  v.lazy(
    (raw): Schema<Exit | string | (Exit | string)[]> =>
      raw === undefined ? v.union([oneExit, exitList]) : Array.isArray(raw) ? exitList : oneExit,
  ),
);

const detail: Schema<Detail> = fields({ ...conditions, say: prose });

const named = { id: about(name, "How the file refers to it. Default: its name."), name };
const described = {
  description: optional(prose),
  details: about(list(detail), "Sentences that join the description while their conditions hold."),
  article: about(prose, 'Replaces "the" before its name. It may be "".'),
};
const thing = {
  ...described,
  aliases: about(list(name), "Other names that a player may type."),
  plural: about(truth, 'Its name is plural, as "oars" is.'),
};
const kind = about(oneOrMore(name), "The kind that it is a member of, or a list of kinds.");

const room: Schema<WrittenRoom> = fields({
  ...named,
  ...described,
  dark: about(groupOr(fields(conditions), truth), "Without a light in view, only what is carried can be named."),
  scenery: about(byName(prose), "Things that are never listed or taken, with their descriptions."),
  position: about(
    fields({ x: coordinate, y: coordinate }),
    "Where it is drawn. Neighbours are 1 apart; x grows to the east and y to the south.",
  ),
  contents: about(list(name), "The items that lie here at the start."),
  exits: optional(fields(Object.fromEntries(directions.map((direction) => [direction, exit])))),
});

export const goal = fields({
  room: about(name, "The game is won on entering this room."),
  ...conditions,
  say: optional(prose),
  ending: about(name, "A name for this ending."),
});

const deadEnd = fields({
  ...conditions,
  clock: about(name, "A counter that turn rules move one way. Running out of time is then no trap."),
});

export const ITEM_FIELDS = {
  fixed: about(truth, "It cannot be carried."),
  scenery: about(truth, "It is fixed, and never listed."),
  container: about(truth, "Things go in it."),
  supporter: about(truth, "Things go on it."),
  contents: about(list(name), "What starts in it or on it."),
  openable: optional(truth),
  open: about(truth, "It starts open."),
  key: about(name, "The item that locks and unlocks it."),
  locked: about(truth, "Whether it starts locked. Default: when it has a key and is not open."),
  switchable: optional(truth),
  switchedOn: about(truth, "It starts on."),
  light: about(truth, "It shines always or, if switchable, while on."),
  wearable: optional(truth),
  edible: optional(truth),
  price: about(count, "Until it is bought, it can only be looked at."),
  enterable: about(truth, "The player can get in it, or on it if it is a supporter."),
  vehicle: about(truth, "It is enterable, and goes along when the player moves."),
};

const routeFields = fields({
  rooms: someOf(name),
  every: about(turns, "How many turns pass before each move. Default: 1."),
  loop: about(truth, "Whether it starts over after the last room. Default: true."),
  ...conditions,
});

const route = unlessList(routeFields, "a group such as { rooms: [Hall, Yard] }");

export const PERSON_FIELDS = {
  room: about(name, "Where they start."),
  route: about(route, "The rooms that they walk to, in order."),
  topics: about(byName(text), "What they say where no rule answers, by topic."),
};

export const item = fields({ ...named, ...thing, kind, ...ITEM_FIELDS });
const person = fields({ ...named, ...thing, kind, ...PERSON_FIELDS });
const defaults = fields({ ...thing, ...ITEM_FIELDS, ...PERSON_FIELDS });

const counter = groupOr(fields({ start: optional(points), min: optional(points), max: optional(points) }), points);

const verb = fields({
  name,
  patterns: list(name),
  refuse: about(prose, "What the player reads when no rule answers."),
  secret: about(truth, "Leaves these patterns out of help, completion and buttons."),
});

export const worldSchema: Schema<WrittenWorld> = fields({
  $schema: optional(prose),
  $comment: about(prose, "Is ignored. JSON has no other comments."),
  formatVersion: about(version, "The version of this file format. Default: 1."),
  rulesVersion: about(version, "Plays by the rules of this version of the adventure. Only old saves need it."),
  title: optional(prose),
  author: about(prose, "Shown under the title."),
  intro: about(prose, "Shown before the first room."),
  start: about(name, "The room where the player starts. Default: the first."),
  inventory: about(list(name), "What the player starts with."),
  wearing: about(list(name), "What the player starts out wearing."),
  carryLimit: about(count, "How many things the player can hold."),
  maxScore: about(count, "The score that the game counts up to. Default: the sum of all scores."),
  counters: about(byName(counter), "Whole numbers by name."),
  currency: about(name, "The counter from which prices are paid."),
  seed: about(seed, "For chance and wander. Default: 1."),
  deadEnds: about(list(deadEnd), "Where one holds, the game is meant to be beyond winning."),
  rooms: list(room),
  items: optional(list(item)),
  people: optional(list(person)),
  kinds: about(byName(defaults), "Default fields for the members of each kind."),
  rules: optional(list(rule)),
  goal: optional(goal),
  walkthrough: about(list(prose), "Commands that win, as a player would type them. The check and the hints use them."),
  verbs: about(list(verb), "Verbs of your own, and more ways to type the standard ones."),
  messages: about(byName(prose), "New wordings for the engine's messages, by their keys."),
  voice: about(word(["classic", "prose"]), "Which set of messages the engine starts from. Default: classic."),
  language: about(name, "With any but en, the English ways to type the standard verbs are left out."),
});
