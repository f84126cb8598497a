// The slow, obviously right solver.
import { adventure, inventory } from "@kit/adventure";
import { entriesOf } from "@kit/core/internal";
import { itemsOf } from "../src/model/pile.js";
import { pileAt } from "../src/model/state.js";

/** A state less the order of its items and the rooms seen, which no rule can tell. */
export function keyOf(state) {
  const { status, flags, opened, fired, people } = state.story;
  const piles = state.map.rooms.map((_, i) => itemsOf(pileAt(state, i)).toSorted());
  return JSON.stringify([
    state.here,
    status,
    inventory(state).toSorted(),
    piles,
    [flags, opened, fired, people].map((dict) => entriesOf(dict).toSorted()),
  ]);
}

/** Every reachable state by every legal action, and which of them can still win. */
export function exhaust(map) {
  const start = adventure.start(map);
  const nodes = new Map([[keyOf(start), { state: start, sources: [] }]]);
  for (const node of nodes.values()) {
    for (const action of adventure.actions(node.state)) {
      const { state } = adventure.step(node.state, action);
      const key = keyOf(state);
      if (!nodes.has(key)) nodes.set(key, { state, sources: [] });
      nodes.get(key).sources.push(node);
    }
  }
  const all = [...nodes.values()];
  const hopeful = new Set(all.filter(({ state }) => adventure.status(state) === "won"));
  for (const node of hopeful) for (const source of node.sources) hopeful.add(source);
  const stuck = all.some((node) => adventure.status(node.state) === "playing" && !hopeful.has(node));
  return {
    verdict: hopeful.size === 0 ? "unwinnable" : stuck ? "can-get-stuck" : "sound",
    canWin: (state) => hopeful.has(nodes.get(keyOf(state))),
  };
}
