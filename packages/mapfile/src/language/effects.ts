import { type Table, type Tagged, tag } from "./tables.js";

/** The kinds of effect, each as it is written. @inline */
export interface EffectKinds {
  set: { readonly set: string };
  clear: { readonly clear: string };
  give: { readonly give: string };
  remove: { readonly remove: string };
  /** Sends it to the player's room. */
  drop: { readonly drop: string };
  itemTo: { readonly item: string; readonly to: string };
  personTo: { readonly person: string; readonly to: string };
  follow: { readonly follow: string };
  stay: { readonly stay: string };
  go: { readonly go: string };
  end: { readonly end: "won" | "lost" };
  add: { readonly counter: string; readonly add: number };
  counterTo: { readonly counter: string; readonly to: number };
  inside: { readonly item: string; readonly inside: string };
  /** Each item takes the other's place. */
  swap: { readonly swap: readonly [string, string] };
  open: { readonly open: string };
  close: { readonly close: string };
  switchOn: { readonly switchOn: string };
  switchOff: { readonly switchOff: string };
  wander: { readonly wander: string };
  dismiss: { readonly dismiss: string };
  /** Brings a seat or a vehicle to the player's room, and puts the player in it. */
  board: { readonly board: string };
  disembark: { readonly disembark: string };
  /** Adds the event `emitted`, for an app's sound or picture. It changes nothing. */
  emit: { readonly emit: string };
  /** A function of the program that plays the story. `with` is any JSON. */
  call: { readonly call: string; readonly with?: unknown };
}

/** Shorthand for doing some effects once for each member of a kind, which they call `$it`. @inline */
export interface EachKind {
  each: { readonly each: string; readonly do: readonly Effect[] };
}

/** A change to the game. `give` hands an item to the player, and `go` moves the player. More kinds may be added. */
export type Effect = EffectKinds[keyof EffectKinds] | EachKind["each"];

export const EFFECTS: Table<EffectKinds> = {
  set: { set: "flag" },
  clear: { clear: "flag" },
  give: { give: "item" },
  remove: { remove: "item" },
  drop: { drop: "item" },
  itemTo: { item: "item", to: "room" },
  personTo: { person: "person", to: "room" },
  follow: { follow: "person" },
  stay: { stay: "person" },
  go: { go: "room" },
  end: { end: "ending" },
  add: { counter: "counter", add: "number" },
  counterTo: { counter: "counter", to: "number" },
  inside: { item: "item", inside: "holder" },
  swap: { swap: "pair" },
  open: { open: "openable" },
  close: { close: "openable" },
  switchOn: { switchOn: "switchable" },
  switchOff: { switchOff: "switchable" },
  wander: { wander: "person" },
  dismiss: { dismiss: "person" },
  board: { board: "enterable" },
  disembark: { disembark: "enterable" },
  emit: { emit: "name" },
  call: { call: "name", with: ["json"] },
};

export const WRITTEN_EFFECTS: Table<EffectKinds & EachKind> = { ...EFFECTS, each: { each: "kind", do: "effects" } };

/** An effect of an expanded story. */
export type TaggedEffect = Tagged<EffectKinds>;

export const tagEffect = (effect: Effect): TaggedEffect => tag<EffectKinds>(EFFECTS, effect);

/** The items that an effect moves from wherever they are. */
export function movedItems(effect: TaggedEffect): readonly string[] {
  switch (effect.kind) {
    case "drop":
      return [effect.drop];
    case "board":
      return [effect.board];
    case "give":
      return [effect.give];
    case "remove":
      return [effect.remove];
    case "itemTo":
    case "inside":
      return [effect.item];
    case "swap":
      return effect.swap;
    case "set":
    case "clear":
    case "personTo":
    case "follow":
    case "stay":
    case "go":
    case "end":
    case "add":
    case "counterTo":
    case "open":
    case "close":
    case "switchOn":
    case "switchOff":
    case "wander":
    case "dismiss":
    case "disembark":
    case "emit":
    case "call":
      return [];
  }
}
