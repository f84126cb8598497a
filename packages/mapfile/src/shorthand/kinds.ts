// Kinds: their default fields, `each`, `every` and `some`.

import { fold } from "@kit/core/internal";
import type { Condition, QuantifierKinds } from "../language/conditions.js";
import type { Effect } from "../language/effects.js";
import type { Rule, RuleCondition } from "../language/rule.js";
import { agreeing, articled, capitalised } from "../language/text.js";
import type { GameMap, Kind, Room, Thing } from "../map.js";
import { exitPath, mapExits } from "../map.js";
import type { Expansion } from "./expansion.js";
import type { PlainRule, Traced } from "./plain.js";
import { originOf } from "./plain.js";

/** In a form for each member of a kind, the member. */
export const IT = "$it";

export const kindsOf = ({ kind = [] }: Pick<Thing, "kind">): readonly string[] =>
  typeof kind === "string" ? [kind] : kind;

/** The members of each kind, by its folded name: the items in their order, and then the people. */
export function membersByKind({ items = [], people = [] }: Pick<GameMap, "items" | "people">): Map<string, Thing[]> {
  const members = new Map<string, Thing[]>();
  for (const thing of [...items, ...people]) {
    for (const kind of new Set(kindsOf(thing).map(fold))) {
      const own = members.get(kind) ?? [];
      own.push(thing);
      members.set(kind, own);
    }
  }
  return members;
}

/** Makes the function that gives the default fields of a thing. Of its kinds, the first to have a field gives it. */
export function defaultsBy(kinds: GameMap["kinds"] = {}): (thing: Pick<Thing, "kind">) => Kind {
  const byName = new Map(Object.entries(kinds).map(([name, kind]) => [fold(name), kind]));
  return (thing) =>
    Object.assign(
      {},
      ...kindsOf(thing)
        .map((name) => byName.get(fold(name)))
        .reverse(),
    );
}

/** What `{it}` shows, with any "the" that stands before it. A member's own article takes the place of that. */
function nameIn(gap: string, the: string | undefined, { name, article }: Thing): string {
  const text = the === undefined ? name : articled(article ?? "the", name);
  return /^T|^\{I/.test(gap) ? capitalised(text) : text;
}

class Unroller {
  private readonly members: ReadonlyMap<string, readonly Thing[]>;
  private readonly defaultsOf: (thing: Thing) => Kind;

  constructor(
    story: GameMap,
    private readonly expansion: Expansion,
  ) {
    this.members = membersByKind(story);
    this.defaultsOf = defaultsBy(story.kinds);
  }

  conditions<Holder extends Pick<Rule, "if" | "unless">>(holder: Holder, path: string): Holder {
    if (!holder.if && !holder.unless) return holder;
    // An `every` under `if` is a plain list of conditions, and so is a `some` under `unless`.
    const listed = (field: "if" | "unless") => (entry: RuleCondition) => {
      const isList = field === "if" ? "every" in entry : "some" in entry;
      const parts = isList && "holds" in entry ? this.cases(entry, path) : [this.condition(entry, path)];
      return parts.map((part) => (entry.else === undefined ? part : { ...part, else: entry.else }));
    };
    return {
      ...holder,
      ...(holder.if && { if: holder.if.flatMap(listed("if")) }),
      ...(holder.unless && { unless: holder.unless.flatMap(listed("unless")) }),
    };
  }

  rule(written: PlainRule, index: number): Traced[] {
    const origin = originOf(written, index);
    const { each, ...rule } = this.conditions(written, origin.path);
    const plain = { ...rule, ...(rule.do && { do: this.effects(rule.do, origin.path) }) };
    if (each === undefined) return [{ ...plain, origin }];
    return this.forEach(each, plain, origin.path).map((copy) => ({ ...copy, origin: { ...origin } }));
  }

  room(room: Room, index: number): Room {
    const plain = mapExits(room, (exit, direction, nth) =>
      exit.if || exit.unless ? this.conditions(exit, exitPath(index, direction, nth)) : exit,
    );
    if (!room.details && typeof room.dark !== "object") return plain;
    const path = `rooms[${index}]`;
    const dark = typeof room.dark === "object" ? this.conditions(room.dark, path) : room.dark;
    return { ...this.withParts(plain, path), dark };
  }

  thing<Named extends Thing>(written: Named, path: string): Named {
    if (written.kind === undefined) return this.withParts(written, path);
    const own = { ...this.withParts(written, path), kind: undefined };
    const [defaults] = this.copies([written], this.withParts(this.defaultsOf(written), path), path);
    return { ...defaults, ...own };
  }

  private withParts<Owner extends Pick<Kind, "details" | "route">>(owner: Owner, path: string): Owner {
    const { details, route } = owner;
    return {
      ...owner,
      ...(details && { details: details.map((detail) => this.conditions(detail, path)) }),
      ...(route && { route: this.conditions(route, path) }),
    };
  }

  private condition(condition: Condition, path: string): Condition {
    if ("not" in condition) return { not: this.condition(condition.not, path) };
    if ("any" in condition) return { any: condition.any.map((inner) => this.condition(inner, path)) };
    if ("some" in condition) return { any: this.cases(condition, path) };
    if ("every" in condition) return { not: { any: this.cases(condition, path).map((not) => ({ not })) } };
    return condition;
  }

  private cases(quantifier: QuantifierKinds[keyof QuantifierKinds], path: string): Condition[] {
    const kind = "every" in quantifier ? quantifier.every : quantifier.some;
    return this.forEach(kind, this.condition(quantifier.holds, path), path);
  }

  private effects(effects: readonly Effect[], path: string): Effect[] {
    return effects.flatMap((effect) =>
      "each" in effect ? this.forEach(effect.each, this.effects(effect.do, path), path).flat() : effect,
    );
  }

  private forEach<Value>(kind: string, value: Value, path: string): Value[] {
    return this.copies(this.members.get(fold(kind)) ?? [], value, path);
  }

  /** A copy for each member. Forms inside the value must be written out first, since each has an `$it` of its own. */
  private copies<Value>(members: readonly Thing[], value: Value, path: string): Value[] {
    const json = JSON.stringify(value);
    this.expansion.spend(json.length * members.length, path);
    const counted = (text: string): string => {
      this.expansion.spend(text.length, path);
      return text;
    };
    return members.map((written) => {
      const member = { ...this.defaultsOf(written), ...written };
      return JSON.parse(json, (_, part: unknown) => {
        if (typeof part !== "string") return part;
        if (part === IT) return counted(member.id);
        const named = agreeing(part, member.plural);
        return named.replace(/(\b[Tt]he )?\{[Ii]t\}/g, (gap, the?: string) => counted(nameIn(gap, the, member)));
      });
    });
  }
}

/** The story with each member given its defaults, and each form for a kind written out for its members. */
export function withoutKinds(
  story: GameMap,
  expansion: Expansion,
): Omit<GameMap, "rules"> & { readonly rules: readonly Traced[] } {
  const unroller = new Unroller(story, expansion);
  const { rooms, items, people, rules = [], goal, deadEnds } = story;
  return {
    ...story,
    rooms: rooms.map((room, index) => unroller.room(room, index)),
    items: items?.map((item, index) => unroller.thing(item, `items[${index}]`)),
    people: people?.map((person, index) => unroller.thing(person, `people[${index}]`)),
    rules: rules.flatMap((rule, index) => unroller.rule(rule, index)),
    goal: goal && unroller.conditions(goal, "goal"),
    deadEnds: deadEnds?.map((end, index) => unroller.conditions(end, `deadEnds[${index}]`)),
  };
}
