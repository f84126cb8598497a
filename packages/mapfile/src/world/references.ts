// Turns the names that a world mentions into ids, and reports those that mean nothing.

import type { Problem } from "@kit/core";
import { fold, quote } from "@kit/core/internal";
import { directions, SHORT } from "../direction.js";
import { type Conditions, WRITTEN_CONDITIONS } from "../language/conditions.js";
import type { Effect } from "../language/effects.js";
import { WRITTEN_EFFECTS } from "../language/effects.js";
import { type Rule, speechOf, type WrittenRule } from "../language/rule.js";
import { type Fields, type Reference, type Sort, sortOf, tagOf } from "../language/tables.js";
import { deedsOf, isList, TRIGGERS, type Trigger } from "../language/triggers.js";
import type { DeadEnd, GameMap, Item, Person, Thing } from "../map.js";
import { isEnterable } from "../map.js";
import { type Names, namesOf } from "../names.js";
import { IT, kindsOf, membersByKind } from "../shorthand/kinds.js";
import { verbNames } from "./verbs.js";

/** Gives the id that a reference at this path means. */
type Refer = (reference: string, path: string) => string;

export interface References extends Readonly<Record<Reference | "verb", Refer>> {
  /** Like `room`, but silent. */
  readonly findRoom: (reference: string) => string | undefined;
  readonly findCounter: (reference: string) => string | undefined;
  readonly vehicle: Refer;
  /** The same, where `$it` stands for each member of a kind. */
  readonly within: (kind: string) => References;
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
  readonly kinds?: readonly string[];
  /** A program may set any flag, so a condition may name one that no rule sets. */
  readonly acceptsNewFlags?: boolean;
}

const STRAY_IT = `${IT} stands for a member of a kind, so it needs an "each", "every" or "some" around it.`;

export function makeReferences(known: Known, problems: Problem[]): References {
  const items = namesOf(known.items);
  const adviceOn = (kind: string, reference: string, path: string): string => {
    if (kind === "item" && namesOf(known.scenery).find(reference))
      return ` That is a room's scenery, which never moves. Put it in the room's contents instead, and list it under "items" with scenery: true.`;
    if (kind === "item") return ' An item must be listed under "items", or in the contents of a room.';
    if (kind !== "room" || !items.find(reference)) return "";
    if (path.includes(".when"))
      return ` That is an item. Getting into it is { verb: enter, thing: ${quote(reference)} }.`;
    return ' That is an item: what is in or on one is "inside" it.';
  };
  const refer =
    (kind: string, names: Names, missing = `There is no ${kind}`): Refer =>
    (reference, path) => {
      const id = names.find(reference);
      if (id === undefined)
        problems.push({
          code: `unknown-${kind}`,
          message:
            reference === IT
              ? STRAY_IT
              : `${missing} ${quote(reference)}.${names.hint(reference) || adviceOn(kind, reference, path)}`,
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
  const counters = namesOf(known.counters.map((id) => ({ id })));
  const members = membersByKind(known);
  const kinds = new Set([...(known.kinds ?? []), ...[...known.items, ...known.people].flatMap(kindsOf)].map(fold));
  const kind = refer("kind", namesOf([...kinds].map((id) => ({ id }))), "Nothing is of the kind");
  const scopes = new Map<string, References>();
  const references: References = {
    room: refer("room", rooms),
    item,
    person: refer("person", namesOf(known.people)),
    thing: refer("item", namesOf([...known.items, ...known.scenery, ...known.people]), "There is no item or person"),
    flag: known.acceptsNewFlags ? declareFlag : refer("flag", namesOf([...flags.values()]), "No rule sets the flag"),
    object: refer("item", namesOf([...known.items, ...known.scenery])),
    holder: itemThat("is no container or supporter", ({ container, supporter }) => container || supporter),
    openable: itemThat("is not openable", ({ openable }) => openable),
    switchable: itemThat("is not switchable", ({ switchable }) => switchable),
    enterable: itemThat("is not enterable", isEnterable),
    vehicle: itemThat("is no vehicle", ({ vehicle }) => vehicle),
    kind: (reference, path) => {
      kind(reference, path);
      return reference;
    },
    counter: refer("counter", counters, 'Nothing under "counters" declares'),
    verb: (reference, path) => {
      verbs ??= namesOf(verbNames(known.verbs));
      return refer("verb", verbs)(reference, path);
    },
    direction: refer("direction", namesOf(directions.map((id) => ({ id, name: SHORT[id] })))),
    findRoom: rooms.find,
    findCounter: counters.find,
    within(name) {
      const scope = scopes.get(fold(name)) ?? scoped(references, members.get(fold(name)) ?? [], problems);
      scopes.set(fold(name), scope);
      return scope;
    },
  };
  return references;
}

/** References in which `$it` is allowed wherever each of some members would be. */
function scoped(outer: References, members: readonly Thing[], problems: Problem[]): References {
  const allowingIt = (refer: Refer): Refer => {
    // The members are asked once, so that many uses of a large kind stay cheap.
    let isChecked = false;
    return (reference, path) => {
      if (reference !== IT) return refer(reference, path);
      const known = problems.length;
      for (const { id } of isChecked ? [] : members) if (problems.length === known) refer(id, path);
      isChecked = true;
      return IT;
    };
  };
  const notIt =
    (what: string, refer: Refer): Refer =>
    (reference, path) => {
      if (!reference.includes(IT)) return refer(reference, path);
      problems.push({
        code: "unknown-name",
        message: `${IT} is an item or a person, so it cannot name ${what}.`,
        path,
      });
      return reference;
    };
  return {
    ...outer,
    item: allowingIt(outer.item),
    person: allowingIt(outer.person),
    thing: allowingIt(outer.thing),
    object: allowingIt(outer.object),
    holder: allowingIt(outer.holder),
    openable: allowingIt(outer.openable),
    switchable: allowingIt(outer.switchable),
    enterable: allowingIt(outer.enterable),
    room: notIt("a room", outer.room),
    flag: notIt("a flag", outer.flag),
    counter: notIt("a counter", outer.counter),
  };
}

function linkKind<Written extends object>(
  table: Readonly<Record<string, Fields>>,
  written: Written,
  path: string,
  to: References,
): Written {
  const fields = table[tagOf(table, written) ?? ""] ?? {};
  const [, kind] = Object.entries(written).find(([field]) => fields[field] === "kind") ?? [];
  const scope = kind === undefined ? to : to.within(kind);
  const linked = Object.entries(written).map(([field, value]) => [
    field,
    linkField(sortOf(fields[field] ?? "name"), field, value, path, scope),
  ]);
  return { ...written, ...Object.fromEntries(linked) };
}

function linkField(sort: Sort, field: string, value: unknown, path: string, to: References): unknown {
  switch (sort) {
    case "room":
    case "item":
    case "person":
    case "thing":
    case "object":
    case "holder":
    case "openable":
    case "switchable":
    case "enterable":
    case "kind":
    case "counter":
    case "flag":
    case "direction":
      return to[sort](String(value), path);
    case "verbs":
      return Array.isArray(value) ? value.map((name) => to.verb(name, path)) : to.verb(String(value), path);
    case "pair":
      return [value].flat().map((item) => to.item(String(item), path));
    case "condition":
      return linkKind(WRITTEN_CONDITIONS, Object(value), `${path}.${field}`, to);
    case "conditions":
    case "effects": {
      const table = sort === "effects" ? WRITTEN_EFFECTS : WRITTEN_CONDITIONS;
      return [value].flat().map((inner, i) => linkKind(table, Object(inner), `${path}.${field}[${i}]`, to));
    }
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
      ? {
          [field]: holder[field].map((condition, i) =>
            linkKind(WRITTEN_CONDITIONS, condition, `${path}.${field}[${i}]`, to),
          ),
        }
      : {};
  return { ...holder, ...link("if"), ...link("unless") };
}

/** A clock may be a counter that shorthand makes, so one that is not found is left for the check of sense. */
export function linkDeadEnd(end: DeadEnd, path: string, to: References): DeadEnd {
  return {
    ...linkConditions(end, path, to),
    ...(end.clock !== undefined && { clock: to.findCounter(end.clock) ?? end.clock }),
  };
}

export const linkEffect = (effect: Effect, path: string, to: References): Effect =>
  linkKind(WRITTEN_EFFECTS, effect, path, to);

const hasOneText = (rule: WrittenRule): rule is Rule => typeof rule.say !== "object";

export function linkRule(written: WrittenRule, path: string, outer: References): Rule {
  const rule = hasOneText(written) ? written : { ...written, ...speechOf(written.say ?? "") };
  const to = rule.each === undefined ? outer : outer.within(outer.kind(rule.each, `${path}.each`));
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
