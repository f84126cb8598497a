// Turns the names that a world mentions into ids, and reports those that mean nothing.

import type { Problem } from "@kit/core";
import { fold, quote } from "@kit/core/internal";
import { directions, SHORT } from "../direction.js";
import { CONDITIONS, type Conditions } from "../language/conditions.js";
import type { Effect } from "../language/effects.js";
import { EFFECTS } from "../language/effects.js";
import type { Rule } from "../language/rule.js";
import { type Fields, kindOf, type Reference, type Sort, sortOf } from "../language/tables.js";
import { deedsOf, isList, TRIGGERS, type Trigger } from "../language/triggers.js";
import type { DeadEnd, GameMap, Item, Person, Thing } from "../map.js";
import { type Names, namesOf } from "../names.js";
import { verbNames } from "./language.js";

/** Gives the id that a reference at this path means. */
type Refer = (reference: string, path: string) => string;

export interface References extends Readonly<Record<Reference | "verb", Refer>> {
  /** Like `room`, but silent. */
  readonly findRoom: (reference: string) => string | undefined;
}

/** All that a story's names may mean. */
export interface Known {
  readonly rooms: readonly Thing[];
  readonly items: readonly Item[];
  readonly scenery: readonly Item[];
  readonly people: readonly Person[];
  readonly flags: readonly string[];
  readonly verbs: GameMap["verbs"];
  readonly counters: readonly string[];
  /** A program may set any flag, so a condition may name one that no rule sets. */
  readonly acceptsNewFlags?: boolean;
}

export function makeReferences(known: Known, problems: Problem[]): References {
  const items = namesOf(known.items);
  const adviceOn = (kind: string, reference: string): string => {
    if (kind === "item" && namesOf(known.scenery).find(reference))
      return ` That is a room's scenery, which never moves. Put it in the room's contents instead, and list it under "items" with scenery: true.`;
    if (kind === "item") return ' An item must be listed under "items", or in the contents of a room.';
    return kind === "room" && items.find(reference) ? ' That is an item: what is in or on one is "inside" it.' : "";
  };
  const refer =
    (kind: string, names: Names, missing = `There is no ${kind}`): Refer =>
    (reference, path) => {
      const id = names.find(reference);
      if (id === undefined)
        problems.push({
          code: `unknown-${kind}`,
          message: `${missing} ${quote(reference)}.${names.hint(reference) || adviceOn(kind, reference)}`,
          path,
        });
      return id ?? reference;
    };
  const flags = new Map<string, { id: string }>();
  const declareFlag = (name: string): string => {
    const flag = flags.get(fold(name)) ?? { id: name };
    flags.set(fold(name), flag);
    return flag.id;
  };
  for (const name of known.flags) declareFlag(name);
  let verbs: Names | undefined;
  const item = refer("item", items);
  let byId: ReadonlyMap<string, Item> | undefined;
  const itemThat =
    (fault: string, test: (item: Item) => boolean | undefined): Refer =>
    (reference, path) => {
      byId ??= new Map(known.items.map((one) => [one.id, one]));
      const id = item(reference, path);
      const found = byId.get(id);
      if (found && !test(found))
        problems.push({ code: "unknown-property", message: `The item ${quote(id)} ${fault}.`, path });
      return id;
    };
  const rooms = namesOf(known.rooms);
  return {
    room: refer("room", rooms),
    item,
    person: refer("person", namesOf(known.people)),
    thing: refer("item", namesOf([...known.items, ...known.scenery, ...known.people]), "There is no item or person"),
    flag: known.acceptsNewFlags ? declareFlag : refer("flag", namesOf([...flags.values()]), "No rule sets the flag"),
    object: refer("item", namesOf([...known.items, ...known.scenery])),
    holder: itemThat("is no container or supporter", ({ container, supporter }) => container || supporter),
    openable: itemThat("is not openable", ({ openable }) => openable),
    switchable: itemThat("is not switchable", ({ switchable }) => switchable),
    counter: refer("counter", namesOf(known.counters.map((id) => ({ id }))), 'Nothing under "counters" declares'),
    verb: (reference, path) => {
      verbs ??= namesOf(verbNames(known.verbs));
      return refer("verb", verbs)(reference, path);
    },
    direction: refer("direction", namesOf(directions.map((id) => ({ id, name: SHORT[id] })))),
    findRoom: rooms.find,
  };
}

function linkKind<Written extends object>(
  table: Readonly<Record<string, Fields>>,
  written: Written,
  path: string,
  to: References,
): Written {
  const fields = table[kindOf(table, written) ?? ""] ?? {};
  const linked = Object.entries(written).map(([field, value]) => [
    field,
    linkField(sortOf(fields[field] ?? "name"), value, path, to),
  ]);
  return { ...written, ...Object.fromEntries(linked) };
}

function linkField(sort: Sort, value: unknown, path: string, to: References): unknown {
  switch (sort) {
    case "room":
    case "item":
    case "person":
    case "thing":
    case "object":
    case "holder":
    case "openable":
    case "switchable":
    case "counter":
    case "flag":
    case "direction":
      return to[sort](String(value), path);
    case "verbs":
      return Array.isArray(value) ? value.map((name) => to.verb(name, path)) : to.verb(String(value), path);
    case "pair":
      return [value].flat().map((item) => to.item(String(item), path));
    case "condition":
      return linkKind(CONDITIONS, Object(value), `${path}.not`, to);
    case "conditions":
      return [value].flat().map((condition, i) => linkKind(CONDITIONS, Object(condition), `${path}.any[${i}]`, to));
    case "number":
    case "percent":
    case "truth":
    case "name":
    case "json":
    case "ending":
      return value;
  }
}

function linkTrigger(when: Trigger, path: string, to: References): Trigger {
  if (typeof when === "string") return when;
  // The thing of a move is a direction, and the target of a talk is a topic.
  const verbs = deedsOf(when).map(({ verb }) => fold(verb));
  const only = (name: string): boolean => verbs.every((verb) => verb === name);
  const verb: Fields = {
    ...TRIGGERS.verb,
    ...(only("move") && { thing: ["direction"] }),
    ...(only("talk") && { target: ["name"] }),
  };
  return linkKind({ ...TRIGGERS, verb }, when, path, to);
}

export function linkConditions<Holder extends Conditions>(holder: Holder, path: string, to: References): Holder {
  const link = (field: "if" | "unless"): Conditions =>
    holder[field]
      ? { [field]: holder[field].map((condition, i) => linkKind(CONDITIONS, condition, `${path}.${field}[${i}]`, to)) }
      : {};
  return { ...holder, ...link("if"), ...link("unless") };
}

export function linkDeadEnd(end: DeadEnd, path: string, to: References): DeadEnd {
  return {
    ...linkConditions(end, path, to),
    ...(end.clock !== undefined && { clock: to.counter(end.clock, `${path}.clock`) }),
  };
}

export const linkEffect = (effect: Effect, path: string, to: References): Effect => linkKind(EFFECTS, effect, path, to);

export function linkRule(rule: Rule, path: string, to: References): Rule {
  return {
    ...linkConditions(rule, path, to),
    ...(rule.when && {
      when: isList(rule.when)
        ? rule.when.map((when, i) => linkTrigger(when, `${path}.when[${i}]`, to))
        : linkTrigger(rule.when, `${path}.when`, to),
    }),
    ...(rule.in !== undefined && { in: to.room(rule.in, `${path}.in`) }),
    ...(rule.do && { do: rule.do.map((effect, i) => linkEffect(effect, `${path}.do[${i}]`, to)) }),
  };
}
