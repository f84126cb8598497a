// The parts of a TextWorld game's JSON that we read.
import * as v from "valibot";

/** A predicate and the ids of its arguments; in a rule, the names of its variables. */
export interface Fact {
  readonly name: string;
  readonly args: readonly string[];
}

export const show = ({ name, args }: Fact): string => `${name}(${args.join(", ")})`;

const text = v.string("text");
const group = <const Entries extends v.ObjectEntries>(entries: Entries): v.ObjectSchema<Entries, string> =>
  v.object(entries, "a group of fields");
const list = <Item extends v.GenericSchema>(item: Item): v.ArraySchema<Item, string> => v.array(item, "a list");

const fact = v.pipe(
  group({ name: text, arguments: list(group({ name: text })) }),
  v.transform(({ name, arguments: args }): Fact => ({ name, args: args.map((arg) => arg.name) })),
);
const event = v.pipe(
  group({ condition: group({ preconditions: list(fact) }) }),
  v.transform(({ condition }) => condition.preconditions),
);
const flag = v.nullish(v.boolean("true or false"));
const info = group({
  id: text,
  type: text,
  name: v.nullish(text),
  noun: v.nullish(text),
  desc: v.nullish(text),
  synonyms: v.nullish(list(text)),
});

export const gameSchema = group({
  world: list(fact),
  infos: list(
    v.pipe(
      v.tuple([text, info], "an id and its information"),
      v.transform(([, entity]) => entity),
    ),
  ),
  quests: list(
    group({
      reward: v.number("a number"),
      win_events: list(event),
      fail_events: list(event),
      optional: flag,
      repeatable: flag,
    }),
  ),
  KB: group({ logic: text }),
  objective: v.nullish(text),
});

export type Game = v.InferOutput<typeof gameSchema>;
export type Entity = Game["infos"][number];
