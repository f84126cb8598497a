// What each kind of effect writes.
import type { TaggedEffect } from "@kit/mapfile/internal";
import type { Rule } from "../../model/compile.js";
import { NOWHERE, WITH_PLAYER } from "../../model/world.js";
import { isDenial, type Literal, type Logic, NEAR, type Variable } from "./logic.js";

/** A new value. One that depends on the state is `"up"` or `"down"` for a counter, `"here"` for the player's room, or `"any"`. */
export interface Write {
  readonly variable: Variable;
  readonly value: number | "up" | "down" | "here" | "any";
}

export interface Change {
  readonly writes: Write[];
  /** The variables that decide what is written. */
  readonly senses: Variable[];
}

export const set = (variable: Variable, value: Write["value"] | boolean): Write => ({
  variable,
  value: typeof value === "boolean" ? Number(value) : value,
});

/** An item that leaves the player is no longer worn. */
export function moving(logic: Logic, item: string, to: Write["value"]): Write[] {
  const { items, map } = logic.world;
  const wearable = to !== WITH_PLAYER && (items.get(item)?.wearable || map.wearing?.includes(item));
  return [set(logic.thing(item), to), ...(wearable ? [set(logic.switch(item, "worn"), false)] : [])];
}

function changeOf(logic: Logic, effect: TaggedEffect): Change {
  const { holders, doors } = logic.world;
  const only = (...writes: Write[]): Change => ({ writes, senses: [] });
  // A move of a holder into itself is left out, so where the holders are decides.
  const nesting = (...items: string[]): Variable[] =>
    items.some((item) => holders.has(item)) ? [...holders.keys()].map((id) => logic.thing(id)) : [];
  switch (effect.kind) {
    case "set":
      return only(set(logic.variable("flag", effect.set), true));
    case "clear":
      return only(set(logic.variable("flag", effect.clear), false));
    case "give":
      return only(...moving(logic, effect.give, WITH_PLAYER));
    case "remove":
      return only(...moving(logic, effect.remove, NOWHERE));
    case "itemTo":
      return only(...moving(logic, effect.item, logic.room(effect.to)));
    case "inside":
      return {
        writes: moving(logic, effect.item, holders.get(effect.inside) ?? NOWHERE),
        senses: nesting(effect.item),
      };
    case "swap":
      return {
        writes: effect.swap.flatMap((item) => moving(logic, item, "any")),
        senses: [...effect.swap.map((item) => logic.thing(item)), ...nesting(...effect.swap)],
      };
    case "personTo":
      return only(set(logic.thing(effect.person), logic.room(effect.to)));
    case "follow":
      return only(set(logic.thing(effect.follow), WITH_PLAYER));
    case "dismiss":
      return only(set(logic.thing(effect.dismiss), NOWHERE));
    case "stay":
      return { writes: [set(logic.thing(effect.stay), "here")], senses: [logic.thing(effect.stay)] };
    case "wander": {
      const locks = logic.variables.filter(({ sort }) => sort === "lock");
      const lids = [...doors.values()].map((door) => logic.switch(door, "open"));
      return {
        writes: [set(logic.thing(effect.wander), "any")],
        senses: [logic.thing(effect.wander), logic.variable("luck", ""), ...locks, ...lids],
      };
    }
    case "go":
      return only(set(logic.here, logic.room(effect.go)));
    case "end":
      return only();
    case "add":
      return effect.add === 0
        ? only()
        : only(set(logic.variable("counter", effect.counter), effect.add > 0 ? "up" : "down"));
    case "counterTo": {
      const { min = 0, max = 0 } = logic.world.counters.get(effect.counter) ?? {};
      return only(set(logic.variable("counter", effect.counter), Math.max(min, Math.min(max, effect.to))));
    }
    case "open":
      return only(set(logic.switch(effect.open, "open"), true), set(logic.switch(effect.open, "locked"), false));
    case "close":
      return only(set(logic.switch(effect.close, "open"), false));
    case "switchOn":
      return only(set(logic.switch(effect.switchOn, "on"), true));
    case "switchOff":
      return only(set(logic.switch(effect.switchOff, "on"), false));
    default:
      return effect satisfies never;
  }
}

export function changeBy(logic: Logic, rule: Rule): Change {
  const changes = rule.effects.map((effect) => changeOf(logic, effect));
  const spent = rule.once ? [set(logic.variable("fired", rule.key), true)] : [];
  return {
    writes: [...changes.flatMap(({ writes }) => writes), ...spent],
    senses: changes.flatMap(({ senses }) => senses),
  };
}

/** Whether a write can make a literal about its variable true. */
export function canMake(logic: Logic, { variable, value }: Write, literal: Literal): boolean {
  const fact = logic.factOf(literal);
  if (fact?.variable !== variable) return false;
  const wanted = !isDenial(literal);
  if (value === "any") return true;
  if (value === "up" || value === "down") {
    const { min = 0, max = 0 } = logic.world.counters.get(variable.name) ?? {};
    return wanted === (value === "up") && fact.value > min && fact.value <= max;
  }
  if (fact.value === NEAR && variable.sort !== "counter") return wanted ? value !== NOWHERE : value !== WITH_PLAYER;
  if (value === "here") return !wanted || (fact.value >= 0 && fact.value < logic.world.map.rooms.length);
  return (variable.sort === "counter" ? value >= fact.value : value === fact.value) === wanted;
}
