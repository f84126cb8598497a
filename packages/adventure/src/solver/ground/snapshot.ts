// A state in the model's terms.
import { lookup } from "@kit/core/internal";
import { itemsOf } from "../../model/pile.js";
import { counterValue, pileAt, placeOfPerson, type State, type Story } from "../../model/state.js";
import { WITH_PLAYER } from "../../model/world.js";
import type { Sort, Variable } from "./logic.js";
import type { Model } from "./model.js";

/** The sort of variable that stands for each field of a story. `null` is for one that no rule can read, or that follows from the rest. */
export const MODELLED: Readonly<Record<keyof Story, Sort | null>> = {
  status: null,
  score: null,
  flags: "flag",
  opened: "lock",
  fired: "fired",
  people: "person",
  items: "item",
  flipped: "switch",
  counters: "counter",
  luck: "luck",
  awake: null,
};

/** Where each copy of each item is, by its id. */
export type Whereabouts = ReadonlyMap<string, readonly number[]>;

export function whereabouts(state: State, { world }: Model): Whereabouts {
  const places = new Map<string, number[]>();
  for (let place = WITH_PLAYER; place < world.piles.length; place++) {
    for (const item of itemsOf(pileAt(state, place, world))) {
      const known = places.get(item);
      if (known) known.push(place);
      else places.set(item, [place]);
    }
  }
  return places;
}

/** The value of a variable that is no item. */
export function valueIn(state: State, { world }: Model, { sort, name }: Variable): number {
  const { story } = state;
  switch (sort) {
    case "here":
      return state.here;
    case "flag":
      return Number(lookup(story.flags, name) === true);
    case "fired":
      return Number(lookup(story.fired, name) === true);
    case "lock":
      return Number(lookup(story.opened, name) === true);
    case "switch":
      return Number(world.switches.has(name) !== (lookup(story.flipped, name) === true));
    case "person":
      return placeOfPerson(state, world, name);
    case "counter":
      return counterValue(state, world, name);
    case "item":
    case "dark":
    case "luck":
      return 0;
  }
}
