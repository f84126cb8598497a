// The shape of a world file. Validation and the JSON Schema for editors both come from here.
import { fields as exactly, isRecord, oneOf, type Synonyms, whole } from "@kit/core/internal";
import * as v from "valibot";
import { type Direction, directions, SHORT } from "../direction.js";
import type { Detail, Exit, GameMap, Item, Person, Room } from "../map.js";
import { tidy } from "../names.js";
import type { Condition, Effect, Rule, Trigger } from "../rule.js";

type Schema<Value> = v.GenericSchema<unknown, Value>;
type WithoutId<Value> = Omit<Value, "id"> & { readonly id?: string };

export interface WrittenRoom extends Omit<WithoutId<Room>, "exits" | "contents"> {
  readonly exits?: Readonly<Partial<Record<Direction, Exit | string>>>;
  readonly contents?: readonly string[];
}

/** A world as its author wrote it: defaults left out, references not yet checked. */
export interface WrittenWorld extends Omit<GameMap, "start" | "rooms" | "items" | "people"> {
  readonly start?: string;
  readonly rooms: readonly WrittenRoom[];
  readonly items?: readonly WithoutId<Item>[];
  readonly people?: readonly WithoutId<Person>[];
}

export const FORMAT_VERSION = 1;
export const MAX_POINTS = 1_000_000;
const { optional } = v;

// biome-ignore format: reads as a table
const SYNONYMS: Synonyms = new Map(Object.entries({
  ...Object.fromEntries(directions.map((direction) => [SHORT[direction], [direction]])),
  items: ["contents"], location: ["room", "in"], room: ["in", "to"], points: ["score"], text: ["say"],
  take: ["pickup"], get: ["pickup"], has: ["carrying"], have: ["carrying"],
}));

/** Reads a value in any of the ways that people write it. `json-schema.ts` says which, for editors. */
const lenient = <Value>(mend: (raw: unknown) => unknown, schema: v.GenericSchema<unknown, Value>): Schema<Value> =>
  v.pipe(v.unknown(), v.transform(mend), schema);
const fromText =
  (mend: (text: string) => unknown) =>
  (raw: unknown): unknown =>
    typeof raw === "string" ? mend(raw) : typeof raw === "number" ? mend(String(raw)) : raw;

/** A field left empty counts as absent, unless it is misspelt, or is a `key`: that would unlock an exit in silence. */
function fields<const Entries extends v.ObjectEntries>(entries: Entries): ReturnType<typeof exactly<Entries>> {
  const counts = ([key, value]: [string, unknown]): boolean =>
    value !== null || key === "key" || !Object.hasOwn(entries, key);
  const withoutBlanks = (raw: unknown): unknown =>
    isRecord(raw) && Object.values(raw).includes(null) ? Object.fromEntries(Object.entries(raw).filter(counts)) : raw;
  return lenient(withoutBlanks, exactly(entries, SYNONYMS));
}

const NAME = "a name";
export const name = lenient(fromText(tidy), v.pipe(v.string(NAME), v.nonEmpty(NAME)));
export const prose = lenient(
  fromText((text) => text.replaceAll("\u00a0", " ").trim()),
  v.string('text (put quotes around any that has ": " in it)'),
);
export const truth = lenient(
  fromText((text) =>
    /^\s*(?:true|yes|on)\s*$/i.test(text) ? true : /^\s*(?:false|no|off)\s*$/i.test(text) ? false : text,
  ),
  v.boolean("true or false"),
);
export const points = lenient(
  fromText((text) => (/^\s*[+-]?\d+(?:\.0*)?\s*$/.test(text) ? Number(text) || 0 : text)),
  whole(-MAX_POINTS, MAX_POINTS),
);
export const version = lenient(fromText(Number), whole(1, FORMAT_VERSION));
const word = <const Word extends string>(words: readonly Word[]): Schema<Word> =>
  lenient(
    fromText((text) => text.trim().toLowerCase()),
    oneOf(words),
  );
const list = <Value>(item: Schema<Value>): Schema<Value[]> => v.array(item, "a list, such as [a, b]");
const about = <Value>(schema: Schema<Value>, text: string): v.OptionalSchema<Schema<Value>, undefined> =>
  v.pipe(optional(schema), v.description(text));

/** One of several shapes, told apart by the first of their fields that is present. `companions` are their second fields. */
function byField<Value>(
  companions: readonly string[],
  variants: Readonly<Record<string, Schema<Value>>>,
): Schema<Value> {
  const keys = Object.keys(variants);
  const wanted = `a group with one of the fields ${keys.join(", ")}`;
  const anyField = fields(Object.fromEntries([...keys, ...companions].map((key) => [key, optional(v.unknown())])));
  const neither = v.pipe(
    anyField,
    v.check(() => false, wanted),
    v.rawTransform(({ NEVER }) => NEVER),
  );
  return v.lazy((raw) => {
    // With no input, the caller is the JSON Schema's maker.
    if (raw === undefined) return v.union(Object.values(variants), wanted);
    return isRecord(raw)
      ? (variants[keys.find((key) => key in raw) ?? ""] ?? neither)
      : v.custom<Value>(() => false, wanted);
  });
}

const trigger = byField<Trigger>(["about", "to"], {
  move: fields({ move: word(directions) }),
  pickup: fields({ pickup: name }),
  drop: fields({ drop: name }),
  use: fields({ use: name }),
  examine: fields({ examine: name }),
  talk: fields({ talk: name, about: optional(name) }),
  give: fields({ give: name, to: name }),
});

const condition = byField<Condition>([], {
  flag: fields({ flag: name }),
  carrying: fields({ carrying: name }),
  following: fields({ following: name }),
  item: fields({ item: name, in: name }),
  person: fields({ person: name, in: name }),
  in: fields({ in: name }),
});

const effect = byField<Effect>(["to"], {
  set: fields({ set: name }),
  clear: fields({ clear: name }),
  give: fields({ give: name }),
  remove: fields({ remove: name }),
  item: fields({ item: name, to: name }),
  person: fields({ person: name, to: name }),
  follow: fields({ follow: name }),
  stay: fields({ stay: name }),
  go: fields({ go: name }),
  end: fields({ end: word(["won", "lost"]) }),
});

const conditions = {
  if: about(list(condition), "All of these must be true."),
  unless: about(list(condition), "None of these may be true."),
};

export const rule: Schema<Rule> = fields({
  when: about(
    trigger,
    "The action that the rule answers. Without it, the rule fires once, as soon as its conditions hold.",
  ),
  in: about(name, "The room that the player must be in."),
  ...conditions,
  refuse: about(prose, "Refuses the action with this message."),
  instead: about(truth, "Skips what the action ordinarily does."),
  do: about(list(effect), "Effects, in order."),
  say: about(prose, "What the player reads."),
  score: about(points, "Points, awarded the first time."),
  once: about(truth, "The rule is spent after it has fired."),
});

export const fullExit: Schema<Exit> = fields({
  to: name,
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
});
const exit = optional(
  v.lazy(
    (raw): Schema<Exit | string> => (raw === undefined ? v.union([name, fullExit]) : isRecord(raw) ? fullExit : name),
  ),
);

const thing = { id: about(name, "How the file refers to it. Default: its name."), name, description: optional(prose) };
const aliases = about(list(name), "Other names that a player may type.");
const detail: Schema<Detail> = fields({ ...conditions, say: prose });

const room: Schema<WrittenRoom> = fields({
  ...thing,
  details: about(list(detail), "Sentences that join the description while their conditions hold."),
  contents: about(list(name), "The items that lie here at the start."),
  exits: optional(fields(Object.fromEntries(directions.map((direction) => [direction, exit])))),
});

export const goal = fields({
  room: about(name, "The game is won on entering this room."),
  ...conditions,
  say: optional(prose),
});

export const worldSchema: Schema<WrittenWorld> = fields({
  $schema: optional(prose),
  formatVersion: about(version, "The version of this file format. Default: 1."),
  title: optional(prose),
  intro: about(prose, "Shown before the first room."),
  start: about(name, "The room where the player starts. Default: the first."),
  rooms: list(room),
  items: optional(list(fields({ ...thing, aliases, fixed: about(truth, "It cannot be carried.") }))),
  people: optional(list(fields({ ...thing, aliases, room: about(name, "Where they start.") }))),
  rules: optional(list(rule)),
  goal: optional(goal),
});
