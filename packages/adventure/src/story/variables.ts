// All that can change in a story, besides where its items are, is a whole number in a variable.

import type { Direction, GameMap } from "@kit/mapfile";
import { boundsOf, isEnterable, type Switch } from "@kit/mapfile/language";
import { entryOf } from "../collections.js";

/** What a variable stands for. */
export type Meaning =
  /** The index of the player's room, and how many things the player holds. */
  | { readonly type: "room" | "load" }
  | { readonly type: "flag" | "counter"; readonly name: string }
  /** The place of an item or a person. */
  | { readonly type: "place"; readonly thing: string }
  | { readonly type: "switch"; readonly item: string; readonly which: Switch }
  | { readonly type: "unlocked"; readonly room: number; readonly direction: Direction }
  | { readonly type: "fired"; readonly path: string }
  /** Something that is remembered only until the turn ends. */
  | { readonly type: "note" };

export interface Variable {
  /** Its index among the story's variables. */
  readonly id: number;
  readonly meaning: Meaning;
  readonly start: number;
  readonly min: number;
  readonly max: number;
}

/** An item's variables for being open, locked, on or worn, and for the player's being in it. It has only those that its properties allow. */
export type Switches = Readonly<Record<Switch, Variable | undefined>>;

/** Hands out variables. The order must not depend on that of an object's fields, which JSON may change. */
export class Variables {
  readonly all: Variable[] = [];
  readonly flags = new Map<string, Variable>();

  /** With no bounds, it is true (1) or false (0). */
  add(meaning: Meaning, start = 0, min = 0, max = 1): Variable {
    const variable = { id: this.all.length, meaning, start, min, max };
    this.all.push(variable);
    return variable;
  }

  flag(name: string): Variable {
    return entryOf(this.flags, name, () => this.add({ type: "flag", name }));
  }
}

export function countersOf({ counters = {} }: GameMap, variables: Variables): Map<string, Variable> {
  const sorted = Object.entries(counters).sort(([a], [b]) => (a < b ? -1 : 1));
  return new Map(
    sorted.map(([name, counter]) => {
      const { start, min, max } = boundsOf(counter);
      return [name, variables.add({ type: "counter", name }, start, min, max)];
    }),
  );
}

export function switchesOf({ items = [], wearing = [] }: GameMap, variables: Variables): Map<string, Switches> {
  const switches = new Map<string, Switches>();
  const worn = new Set(wearing);
  const described = new Set(items.map(({ id }) => id));
  const plain = wearing.filter((id) => !described.has(id)).map((id): (typeof items)[number] => ({ id, name: id }));
  for (const item of [...items, ...plain]) {
    const { id, openable, open, key, locked = key !== undefined && !open, switchable, switchedOn, wearable } = item;
    if (!openable && !switchable && !wearable && !worn.has(id) && !isEnterable(item)) continue;
    const add = (which: Switch, isAllowed = false, isSet = false): Variable | undefined =>
      isAllowed ? variables.add({ type: "switch", item: id, which }, Number(isSet)) : undefined;
    switches.set(id, {
      open: add("open", openable, open),
      locked: add("locked", locked || key !== undefined, locked),
      on: add("on", switchable, switchedOn),
      worn: add("worn", wearable || worn.has(id), worn.has(id)),
      aboard: add("aboard", isEnterable(item)),
    });
  }
  return switches;
}
