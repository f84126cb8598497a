// Every field of a state, as the text that tells two states apart. A field that is left out here does not compile.
// `null` is for one that no rule can tell, or that follows from the others.
import { type Dict, eachSlot, entriesOf } from "@kit/core/internal";
import { addTo } from "./compile.js";
import { itemsOf, type Pile } from "./pile.js";
import { pileAt, type State, type Story } from "./state.js";
import { requireState } from "./state-check.js";
import { perMap, worldOf } from "./world.js";

/** What counts about a pile. */
type Contents = (pile: Pile) => string;

const sorted = <Value>(dict: Dict<Value>): unknown => entriesOf(dict).toSorted(([a], [b]) => (a < b ? -1 : 1));
const bag: Contents = (pile) => JSON.stringify(itemsOf(pile).toSorted());

/** For each item, a number for each word that it shares with another. */
const sharedWordsOf = /* @__PURE__ */ perMap((map) => {
  const { ids, names, aliases } = worldOf(map).itemWords;
  const shared = new Map<string, number[]>();
  [...ids.values(), ...names.values(), ...aliases.values()].forEach((items, word) => {
    if (items.length > 1) for (const item of items) addTo(shared, item, word);
  });
  return shared;
});

/** A shared word means the first of its items in a pile, so their order counts. */
function namesakes(pile: Pile, shared: ReadonlyMap<string, readonly number[]>): string {
  const byWord = new Map<number, string[]>();
  for (const item of itemsOf(pile)) for (const word of shared.get(item) ?? []) addTo(byWord, word, item);
  return JSON.stringify([...byWord].sort(([a], [b]) => a - b));
}

function changedPiles(state: State, contents: Contents): unknown {
  const world = worldOf(state.map);
  const places = new Set([state.piles.room]);
  eachSlot(state.piles.others, world.piles.length, (_, place) => places.add(place));
  return [...places]
    .sort((a, b) => a - b)
    .map((place) => [place, contents(pileAt(state, place, world))] as const)
    .filter(([place, items]) => items !== contents(world.piles[place] ?? []));
}

const storyFacts = (story: Story): Record<keyof Story, unknown> => ({
  status: story.status,
  score: null,
  flags: sorted(story.flags),
  opened: sorted(story.opened),
  fired: sorted(story.fired),
  people: sorted(story.people),
  items: null,
  flipped: sorted(story.flipped),
  counters: sorted(story.counters),
  luck: story.luck,
  awake: null,
});

function keyBy(state: State, contents: Contents): string {
  const facts: Record<keyof State, unknown> = {
    map: null,
    here: state.here,
    carried: contents(state.carried),
    piles: changedPiles(state, contents),
    seen: null,
    story: Object.values(storyFacts(state.story)),
  };
  return JSON.stringify(Object.values(facts));
}

/** A text that is equal for two states of one map that play on alike. */
export function keyOf(state: State): string {
  requireState(state);
  const shared = sharedWordsOf(state.map);
  return keyBy(state, shared.size === 0 ? bag : (pile) => bag(pile) + namesakes(pile, shared));
}

/** `keyOf` for the solver, whose actions name items by id, so that the order of namesakes does not count. */
export const keyByIds = (state: State): string => keyBy(state, bag);
