// The text that tells two states apart.
import { eachSlot } from "@kit/core/internal";
import { addTo } from "../collections.js";
import { perMap } from "../story/cache.js";
import { storyOf } from "../story/story.js";
import { itemsOf, type Pile } from "./pile.js";
import { sceneOf } from "./scene.js";
import { changedPiles, type State } from "./state.js";

/** For each item, a number for each word that it shares with another. */
const sharedWordsOf = /* @__PURE__ */ perMap((map) => {
  const { ids, names, aliases } = storyOf(map).itemWords;
  const shared = new Map<string, number[]>();
  [...ids.values(), ...names.values(), ...aliases.values()].forEach((items, word) => {
    if (items.length > 1) for (const item of items) addTo(shared, item, word);
  });
  return shared;
});

/** What counts about a pile: its items, and the order of namesakes, since a shared word means the first of them. */
function pileKey(state: State, pile: Pile): string {
  const shared = sharedWordsOf(state.map);
  const items = itemsOf(pile);
  const byWord = new Map<number, string[]>();
  for (const item of items) for (const word of shared.get(item) ?? []) addTo(byWord, word, item);
  return JSON.stringify([items.toSorted(), ...[...byWord].sort(([a], [b]) => a - b)]);
}

/** A text that is equal for two states of one map that play on alike. */
export function keyOf(state: State): string {
  const { contents, variables } = sceneOf(state).story;

  const piles = [...changedPiles(state.piles, contents.length)]
    .sort(([a], [b]) => a - b)
    .map(([place, pile]) => [place, pileKey(state, pile)] as const)
    .filter(([place, key]) => key !== pileKey(state, contents[place] ?? []));

  const values: number[] = [];
  eachSlot(state.values, variables.length, (value, id) => value !== variables[id]?.start && values.push(id, value));

  // A field that is left out here does not compile. `null` is for one that no rule can tell, or that follows from the others.
  const fields: Record<keyof State, unknown> = {
    map: null,
    status: state.status,
    score: null,
    here: state.here,
    carried: pileKey(state, state.carried),
    piles,
    seen: null,
    values,
    turns: state.turns,
    luck: state.luck,
    awake: null,
    told: null,
  };
  return JSON.stringify(Object.values(fields));
}
