import { type Table, type Tagged, tag } from "./kinds.js";

/** The kinds of condition, each as it is written. */
export interface ConditionKinds {
  flag: { readonly flag: string };
  carrying: { readonly carrying: string };
  following: { readonly following: string };
  itemIn: { readonly item: string; readonly in: string };
  personIn: { readonly person: string; readonly in: string };
  playerIn: { readonly in: string };
}

/** A fact about the game. `{ in }` alone is about the player. More kinds may be added. */
export type Condition = ConditionKinds[keyof ConditionKinds];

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
};

export type TaggedCondition = Tagged<ConditionKinds>;

export const tagCondition = (condition: Condition): TaggedCondition => tag<ConditionKinds>(CONDITIONS, condition);
