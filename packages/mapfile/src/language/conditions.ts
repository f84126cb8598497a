import { type Table, type Tagged, tag } from "./tables.js";

/** The kinds of condition, each as it is written. @inline */
export interface ConditionKinds {
  flag: { readonly flag: string };
  carrying: { readonly carrying: string };
  following: { readonly following: string };
  itemIn: { readonly item: string; readonly in: string };
  personIn: { readonly person: string; readonly in: string };
  playerIn: { readonly in: string };
  counter: { readonly counter: string; readonly atLeast?: number; readonly atMost?: number; readonly equals?: number };
  /** Directly in or on it. */
  inside: { readonly item: string; readonly inside: string };
  /** In view, or it would be with a light. */
  here: { readonly here: string };
  open: { readonly open: string };
  locked: { readonly locked: string };
  switchedOn: { readonly switchedOn: string };
  wearing: { readonly wearing: string };
  /** The player is in this seat or vehicle. */
  aboard: { readonly aboard: string };
  dark: { readonly dark: boolean };
  any: { readonly any: readonly Condition[] };
  not: { readonly not: Condition };
  /** Out of the game, by itself or inside something that is. */
  gone: { readonly gone: string };
  /** A percentage. */
  chance: { readonly chance: number };
  /** A function of the program that plays the story. `with` is any JSON. */
  call: { readonly call: string; readonly with?: unknown };
}

/** Shorthand for a condition on the members of a kind. In `holds`, `$it` is each member in turn. @inline */
export interface QuantifierKinds {
  every: { readonly every: string; readonly holds: Condition };
  some: { readonly some: string; readonly holds: Condition };
}

/** A fact about the game. `{ in }` alone is about the player. More kinds may be added. */
export type Condition = ConditionKinds[keyof ConditionKinds] | QuantifierKinds[keyof QuantifierKinds];

/** Holds when all of `if` are true and none of `unless` is. */
export interface Conditions {
  readonly if?: readonly Condition[];
  readonly unless?: readonly Condition[];
}

export const CONDITIONS: Table<ConditionKinds> = {
  flag: { flag: "flag" },
  carrying: { carrying: "item" },
  following: { following: "person" },
  itemIn: { item: "item", in: "room" },
  personIn: { person: "person", in: "room" },
  playerIn: { in: "room" },
  counter: { counter: "counter", atLeast: ["number"], atMost: ["number"], equals: ["number"] },
  inside: { item: "item", inside: "holder" },
  here: { here: "thing" },
  open: { open: "openable" },
  locked: { locked: "openable" },
  switchedOn: { switchedOn: "switchable" },
  wearing: { wearing: "item" },
  aboard: { aboard: "enterable" },
  dark: { dark: "truth" },
  any: { any: "conditions" },
  not: { not: "condition" },
  gone: { gone: "item" },
  chance: { chance: "percent" },
  call: { call: "name", with: ["json"] },
};

export const WRITTEN_CONDITIONS: Table<ConditionKinds & QuantifierKinds> = {
  ...CONDITIONS,
  every: { every: "kind", holds: "condition" },
  some: { some: "kind", holds: "condition" },
};

/** A condition of an expanded story. */
export type TaggedCondition = Tagged<ConditionKinds>;

export const tagCondition = (condition: Condition): TaggedCondition => tag<ConditionKinds>(CONDITIONS, condition);

function innerOf(condition: TaggedCondition): readonly Condition[] {
  if (condition.kind === "not") return [condition.not];
  return condition.kind === "any" ? condition.any : [];
}

/** Every condition of a holder, those inside an `any` or a `not` too. */
export function conditionsIn(holder: Conditions): TaggedCondition[] {
  const tagged = [...(holder.if ?? []), ...(holder.unless ?? [])].map(tagCondition);
  return tagged.flatMap((condition) => [condition, ...conditionsIn({ if: innerOf(condition) })]);
}
