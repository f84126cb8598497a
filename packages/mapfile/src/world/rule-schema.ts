// The schema of a rule, made from the tables of the language.
import { isRecord, notPlain } from "@kit/core/internal";
import * as v from "valibot";
import { directions } from "../direction.js";
import { CONDITIONS, type Condition, type ConditionKinds } from "../language/conditions.js";
import { EFFECTS, type EffectKinds } from "../language/effects.js";
import type { Rule } from "../language/rule.js";
import { type Fields, kindOf, type Sort, sortOf, type Table } from "../language/tables.js";
import { TRIGGERS, type TriggerKinds } from "../language/triggers.js";
import {
  about,
  fields,
  groupOr,
  list,
  name,
  oneOrMore,
  percent,
  points,
  prose,
  type Schema,
  truth,
  word,
} from "./values.js";

const SORTS: Readonly<Record<Sort, Schema<unknown>>> = {
  room: name,
  item: name,
  person: name,
  thing: name,
  object: name,
  flag: name,
  holder: name,
  openable: name,
  switchable: name,
  counter: name,
  number: points,
  percent,
  truth,
  pair: v.pipe(list(name), v.length(2, "a list of two items")),
  condition: v.lazy(() => condition),
  conditions: list(v.lazy(() => condition)),
  json: v.pipe(
    v.unknown(),
    v.check((value) => notPlain(value, "it", new WeakSet()) === undefined, "plain JSON"),
  ),
  verbs: oneOrMore(name),
  name,
  direction: word(directions),
  ending: word(["won", "lost"]),
};

function groupOf(kind: Fields): Schema<unknown> {
  const entries = Object.entries(kind).map(([field, sort]) => [
    field,
    typeof sort === "string" ? SORTS[sort] : v.optional(SORTS[sortOf(sort)]),
  ]);
  return fields(Object.fromEntries(entries));
}

function oneKindOf<Kinds>(typed: Table<Kinds>): Schema<Kinds[keyof Kinds]> {
  const table: Readonly<Record<string, Fields>> = typed;
  const groups = new Map(Object.entries(table).map(([kind, group]) => [kind, groupOf(group)]));
  const names = Object.values(table).map(Object.keys);
  const wanted = `a group with one of the fields ${[...new Set(names.map(([first]) => first))].join(", ")}`;
  const refused = v.custom(() => false, wanted);
  // This one names a misspelt field.
  const neither = v.pipe(
    fields(Object.fromEntries(names.flat().map((field) => [field, v.optional(v.unknown())]))),
    v.check(() => false, wanted),
  );
  const schema = v.lazy((raw): Schema<unknown> => {
    // With no input, the caller is the JSON Schema's maker.
    if (raw === undefined) return v.union([...groups.values()], wanted);
    return isRecord(raw) ? (groups.get(kindOf(table, raw) ?? "") ?? neither) : refused;
  });
  // Whatever passes has the fields of one row of the table, and `Table` holds those to the kind's type.
  return schema as Schema<Kinds[keyof Kinds]>;
}

const trigger = oneOrMore(groupOr(oneKindOf<TriggerKinds>(TRIGGERS), word(["any", "turn"])));
const condition: Schema<Condition> = oneKindOf<ConditionKinds>(CONDITIONS);
export const effect = oneKindOf<EffectKinds>(EFFECTS);

export const conditions = {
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
  ending: about(name, "A name for the ending, in a rule that ends the game."),
});
