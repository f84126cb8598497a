// The schema of a rule, made from the tables of the language.

import { isRecord, notPlain } from "@kit/core/internal";
import * as v from "valibot";
import { directions } from "../direction.js";
import { type Condition, WRITTEN_CONDITIONS } from "../language/conditions.js";
import type { Effect } from "../language/effects.js";
import { EFFECTS, type EffectKinds, WRITTEN_EFFECTS } from "../language/effects.js";
import type { RuleCondition, Say, WrittenRule } from "../language/rule.js";
import { type Fields, type Sort, sortOf, type Table, tagOf } from "../language/tables.js";
import { TRIGGERS, type TriggerKinds } from "../language/triggers.js";
import { standardVerb } from "../language/verbs.js";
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
  someOf,
  truth,
  turns,
  unlessList,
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
  enterable: name,
  kind: name,
  counter: name,
  number: points,
  percent,
  truth,
  pair: v.pipe(list(name), v.length(2, "a list of two items")),
  condition: v.lazy(() => condition),
  conditions: list(v.lazy(() => condition)),
  effects: list(v.lazy(() => effect)),
  json: v.pipe(
    v.unknown(),
    v.check((value) => notPlain(value, "it", new WeakSet()) === undefined, "plain JSON"),
  ),
  verbs: oneOrMore(name),
  name,
  direction: word(directions),
  ending: word(["won", "lost"]),
};

function groupOf(kind: Fields, more: v.ObjectEntries): Schema<unknown> {
  const entries = Object.entries(kind).map(([field, sort]) => [
    field,
    typeof sort === "string" ? SORTS[sort] : v.optional(SORTS[sortOf(sort)]),
  ]);
  return fields({ ...Object.fromEntries(entries), ...more });
}

/** `more` is for optional fields that every kind may have. */
function oneKindOf<Kinds>(typed: Table<Kinds>, more: v.ObjectEntries = {}): Schema<Kinds[keyof Kinds]> {
  const table: Readonly<Record<string, Fields>> = typed;
  const groups = new Map(Object.entries(table).map(([kind, group]) => [kind, groupOf(group, more)]));
  const names = Object.values(table).map(Object.keys);
  const wanted = `a group with one of the fields ${[...new Set(names.map(([first]) => first))].join(", ")}`;
  const refused = v.custom(() => false, wanted);
  // This one names a misspelt field.
  const neither = v.pipe(
    fields({ ...Object.fromEntries(names.flat().map((field) => [field, v.optional(v.unknown())])), ...more }),
    v.check(() => false, wanted),
  );
  const schema = v.lazy((raw): Schema<unknown> => {
    // With no input, the caller is the JSON Schema's maker.
    if (raw === undefined) return v.union([...groups.values()], wanted);
    return isRecord(raw) ? (groups.get(tagOf(table, raw) ?? "") ?? neither) : refused;
  });
  // Whatever passes has the fields of one row of the table, and `Table` holds those to the kind's type.
  return schema as Schema<Kinds[keyof Kinds]>;
}

const deed = oneKindOf<TriggerKinds>(TRIGGERS);

/** Only a few verbs have a field of their own, so `{ buy: bun }` needs advice. */
const triggerGroup = v.lazy((raw): Schema<TriggerKinds[keyof TriggerKinds]> => {
  const [verb = ""] = isRecord(raw) && tagOf(TRIGGERS, raw) === undefined ? Object.keys(raw) : [];
  return standardVerb(verb) ? v.never(`written as { verb: ${verb}, thing: ... }`) : deed;
});
const trigger = oneOrMore(groupOr(triggerGroup, word(["any", "turn"])));
const condition: Schema<Condition> = oneKindOf(WRITTEN_CONDITIONS);
const ruleCondition: Schema<RuleCondition> = oneKindOf(WRITTEN_CONDITIONS, {
  else: about(prose, "Refuses the action when this is the first condition to fail."),
});
const effect: Schema<Effect> = oneKindOf(WRITTEN_EFFECTS);
export const plainEffect = oneKindOf<EffectKinds>(EFFECTS);

const cycle = fields({ cycle: someOf(prose) });
const sequence = fields({ sequence: someOf(prose) });
const varying = v.lazy(
  (raw): Schema<Say> =>
    raw === undefined ? v.union([cycle, sequence]) : isRecord(raw) && "sequence" in raw ? sequence : cycle,
);
/** In YAML, `say: Note: mind the gap` is a group too, and its author needs to hear about quotes. */
const isVarying = (raw: unknown): boolean => isRecord(raw) && Object.values(raw).some(Array.isArray);
const oneText = unlessList(prose, "one text, or { cycle: [...] } or { sequence: [...] }");
export const text = v.lazy(
  (raw): Schema<Say> => (raw === undefined ? v.union([prose, varying]) : isVarying(raw) ? varying : oneText),
);

export const conditions = {
  if: about(list(condition), "All of these must be true."),
  unless: about(list(condition), "None of these may be true."),
};

export const rule: Schema<WrittenRule> = fields({
  each: about(name, "A kind. The rule stands for one rule for each member, which it calls $it."),
  when: about(
    trigger,
    "The action that the rule answers. Without it, the rule fires once, as soon as its conditions hold.",
  ),
  in: about(name, "The room that the player must be in."),
  if: about(list(ruleCondition), "All of these must be true."),
  unless: about(list(ruleCondition), "None of these may be true."),
  else: about(prose, "Refuses the action with this message when a condition fails."),
  every: about(turns, "A turn rule fires on each Nth turn on which its conditions hold."),
  after: about(turns, "A turn rule fires once, on the Nth turn on which its conditions hold."),
  refuse: about(prose, "Refuses the action with this message."),
  instead: about(truth, "Skips what the action ordinarily does."),
  do: about(list(effect), "Effects, in order."),
  say: about(text, "What the player reads. It may be a cycle or a sequence of texts."),
  later: about(
    fields({ texts: list(prose), loops: truth }),
    "The rest of a cycle or a sequence, as a program holds it.",
  ),
  score: about(points, "Points, awarded the first time."),
  once: about(truth, "The rule is spent after it has fired."),
  ending: about(name, "A name for the ending, in a rule that ends the game."),
  hint: about(prose, "A nudge, which a hint gives when this rule is the next puzzle."),
});
