// Turns the names that a world mentions into ids, and reports those that mean nothing.
import type { Problem } from "@kit/core";
import { fold, quote } from "@kit/core/internal";
import type { Item, Person } from "../map.js";
import { type Names, namesOf } from "../names.js";
import type { Condition, Conditions, Effect, Rule, Trigger } from "../rule.js";

/** Gives the id that a reference at this path means. */
type Refer = (reference: string, path: string) => string;

export interface References {
  readonly room: Refer;
  readonly item: Refer;
  readonly person: Refer;
  readonly thing: Refer;
  readonly flag: Refer;
  /** Like `room`, but silent. */
  readonly findRoom: (reference: string) => string | undefined;
}

export function makeReferences(
  known: { rooms: readonly Item[]; items: readonly Item[]; people: readonly Person[]; rules: readonly Rule[] },
  problems: Problem[],
): References {
  const refer =
    (kind: string, names: Names, missing = `There is no ${kind}`): Refer =>
    (reference, path) => {
      const id = names.find(reference);
      const advice = kind === "item" ? ' An item must be listed under "items", or in the contents of a room.' : "";
      if (id === undefined)
        problems.push({
          code: `unknown-${kind}`,
          message: `${missing} ${quote(reference)}.${names.hint(reference) || advice}`,
          path,
        });
      return id ?? reference;
    };
  const flags = new Map<string, { id: string }>();
  for (const effect of known.rules.flatMap((rule) => rule.do ?? [])) {
    if ("set" in effect && !flags.has(fold(effect.set))) flags.set(fold(effect.set), { id: effect.set });
  }
  const rooms = namesOf(known.rooms);
  return {
    room: refer("room", rooms),
    item: refer("item", namesOf(known.items)),
    person: refer("person", namesOf(known.people)),
    thing: refer("item", namesOf([...known.items, ...known.people]), "There is no item or person"),
    flag: refer("flag", namesOf([...flags.values()]), "No rule sets the flag"),
    findRoom: rooms.find,
  };
}

function linkTrigger(when: Trigger, path: string, to: References): Trigger {
  if ("move" in when) return when;
  if ("pickup" in when) return { pickup: to.item(when.pickup, path) };
  if ("drop" in when) return { drop: to.item(when.drop, path) };
  if ("use" in when) return { use: to.item(when.use, path) };
  if ("examine" in when) return { examine: to.thing(when.examine, path) };
  if ("talk" in when) return { ...when, talk: to.person(when.talk, path) };
  return { give: to.item(when.give, path), to: to.person(when.to, path) };
}

function linkCondition(condition: Condition, path: string, to: References): Condition {
  if ("flag" in condition) return { flag: to.flag(condition.flag, path) };
  if ("carrying" in condition) return { carrying: to.item(condition.carrying, path) };
  if ("following" in condition) return { following: to.person(condition.following, path) };
  const place = { in: to.room(condition.in, path) };
  if ("item" in condition) return { item: to.item(condition.item, path), ...place };
  return "person" in condition ? { person: to.person(condition.person, path), ...place } : place;
}

function linkEffect(effect: Effect, path: string, to: References): Effect {
  if ("set" in effect) return { set: to.flag(effect.set, path) };
  if ("clear" in effect) return { clear: to.flag(effect.clear, path) };
  if ("give" in effect) return { give: to.item(effect.give, path) };
  if ("remove" in effect) return { remove: to.item(effect.remove, path) };
  if ("item" in effect) return { item: to.item(effect.item, path), to: to.room(effect.to, path) };
  if ("person" in effect) return { person: to.person(effect.person, path), to: to.room(effect.to, path) };
  if ("follow" in effect) return { follow: to.person(effect.follow, path) };
  if ("stay" in effect) return { stay: to.person(effect.stay, path) };
  return "go" in effect ? { go: to.room(effect.go, path) } : effect;
}

export function linkConditions<Holder extends Conditions>(holder: Holder, path: string, to: References): Holder {
  const link = (field: "if" | "unless"): Conditions =>
    holder[field]
      ? { [field]: holder[field].map((condition, i) => linkCondition(condition, `${path}.${field}[${i}]`, to)) }
      : {};
  return { ...holder, ...link("if"), ...link("unless") };
}

export function linkRule(rule: Rule, path: string, to: References): Rule {
  return {
    ...linkConditions(rule, path, to),
    ...(rule.when && { when: linkTrigger(rule.when, `${path}.when`, to) }),
    ...(rule.in !== undefined && { in: to.room(rule.in, `${path}.in`) }),
    ...(rule.do && { do: rule.do.map((effect, i) => linkEffect(effect, `${path}.do[${i}]`, to)) }),
  };
}
