// Every field of a state, as the text that tells two states apart. A field that is left out here does not compile.
import { type Dict, eachSlot, entriesOf } from "@kit/core/internal";
import { itemsOf, type Pile } from "./pile.js";
import { pileAt, type State, type Story } from "./state.js";
import { worldOf } from "./world.js";

/** How a field counts. `null` is for one that no rule can tell, or that follows from the others. */
type Facts<Fields> = { readonly [Field in keyof Fields]: ((state: State) => unknown) | null };

const sorted = <Value>(dict: Dict<Value>): unknown => entriesOf(dict).toSorted(([a], [b]) => (a < b ? -1 : 1));
const bag = (pile: Pile): string => JSON.stringify(itemsOf(pile).toSorted());

function changedPiles(state: State): unknown {
  const world = worldOf(state.map);
  const places = new Set([state.piles.room]);
  eachSlot(state.piles.others, world.piles.length, (_, place) => places.add(place));
  return [...places]
    .sort((a, b) => a - b)
    .map((place) => [place, bag(pileAt(state, place, world))] as const)
    .filter(([place, items]) => items !== bag(world.piles[place] ?? []));
}

const STORY: Facts<Story> = {
  status: ({ story }) => story.status,
  score: null,
  flags: ({ story }) => sorted(story.flags),
  opened: ({ story }) => sorted(story.opened),
  fired: ({ story }) => sorted(story.fired),
  people: ({ story }) => sorted(story.people),
  items: null,
  flipped: ({ story }) => sorted(story.flipped),
  counters: ({ story }) => sorted(story.counters),
  luck: ({ story }) => story.luck,
  awake: null,
};

const STATE: Facts<State> = {
  map: null,
  here: ({ here }) => here,
  carried: ({ carried }) => bag(carried),
  piles: changedPiles,
  seen: null,
  story: (state) => Object.values(STORY).map((fact) => fact?.(state)),
};

/** A text that is equal for two states of one map that play on alike. */
export function keyOf(state: State): string {
  return JSON.stringify(Object.values(STATE).map((fact) => fact?.(state)));
}
