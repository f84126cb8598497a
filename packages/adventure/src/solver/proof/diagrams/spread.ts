// Reachability in a graph whose edges have guards.
import type { Diagrams } from "./diagrams.js";
import { type Diagram, EMPTY } from "./store.js";

/** Widens `reached`, which says where each key can be reached, until it follows every edge or `isEnough`. */
export function spread<Key>(
  diagrams: Diagrams,
  reached: Map<Key, Diagram>,
  edgesFrom: (key: Key) => Iterable<readonly [to: Key, guard: Diagram]> | undefined,
  isEnough: () => boolean = () => false,
): void {
  const queue = new Set(reached.keys());
  for (const from of queue) {
    if (isEnough()) return;
    queue.delete(from);
    for (const [to, guard] of edgesFrom(from) ?? []) {
      diagrams.budget.spend(4);
      const old = reached.get(to) ?? EMPTY;
      const wider = diagrams.or(old, diagrams.and(reached.get(from) ?? EMPTY, guard));
      reached.set(to, wider);
      if (wider !== old) queue.add(to);
    }
  }
}
