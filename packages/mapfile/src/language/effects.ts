import { type Table, type Tagged, tag } from "./kinds.js";

/** The kinds of effect, each as it is written. */
export interface EffectKinds {
  set: { readonly set: string };
  clear: { readonly clear: string };
  give: { readonly give: string };
  remove: { readonly remove: string };
  itemTo: { readonly item: string; readonly to: string };
  personTo: { readonly person: string; readonly to: string };
  follow: { readonly follow: string };
  stay: { readonly stay: string };
  go: { readonly go: string };
  end: { readonly end: "won" | "lost" };
}

/** A change to the game. `give` hands an item to the player, and `go` moves the player. More kinds may be added. */
export type Effect = EffectKinds[keyof EffectKinds];

export const EFFECTS: Table<EffectKinds> = {
  set: { set: "flag" },
  clear: { clear: "flag" },
  give: { give: "item" },
  remove: { remove: "item" },
  itemTo: { item: "item", to: "room" },
  personTo: { person: "person", to: "room" },
  follow: { follow: "person" },
  stay: { stay: "person" },
  go: { go: "room" },
  end: { end: "ending" },
};

export type TaggedEffect = Tagged<EffectKinds>;

export const tagEffect = (effect: Effect): TaggedEffect => tag<EffectKinds>(EFFECTS, effect);

/** The items that an effect moves from wherever they are. */
export function movedItems(effect: TaggedEffect): readonly string[] {
  switch (effect.kind) {
    case "give":
      return [effect.give];
    case "remove":
      return [effect.remove];
    case "itemTo":
      return [effect.item];
    case "set":
    case "clear":
    case "personTo":
    case "follow":
    case "stay":
    case "go":
    case "end":
      return [];
  }
}
