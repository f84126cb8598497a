// Checks that a world's items have properties that go together, and form a tree.
import type { Problem } from "@kit/core";
import { MAX_DEPTH, quote } from "@kit/core/internal";
import { type GameMap, type Item, startingInventory } from "../map.js";

/** How many copies of each item there are at the start. */
export function copiesOf(map: GameMap): ReadonlyMap<string, number> {
  const copies = new Map<string, number>();
  for (const { contents = [] } of [...map.rooms, ...(map.items ?? []), { contents: startingInventory(map) }])
    for (const id of contents) copies.set(id, (copies.get(id) ?? 0) + 1);
  return copies;
}

function itemFault(item: Item): string | undefined {
  if (item.contents && !item.container && !item.supporter)
    return "has contents, so it needs container: true or supporter: true";
  if (item.container && item.supporter) return "cannot be both a container and a supporter";
  if ((item.open || item.locked || item.key !== undefined) && !item.openable)
    return "has open, locked or key, so it needs openable: true";
  if (item.open && item.locked) return "cannot be both open and locked";
  return item.switchedOn && !item.switchable ? "is switchedOn, so it needs switchable: true" : undefined;
}

export function thingProblems(map: GameMap): Problem[] {
  const { items = [], wearing = [] } = map;
  if (items.length === 0 && wearing.length === 0) return [];
  const copies = copiesOf(map);
  const holders = new Map(items.flatMap(({ id, contents = [] }) => contents.map((inner) => [inner, id])));
  const problems: Problem[] = [];
  const report = (code: string, id: string, fault: string, path: string): number =>
    problems.push({ code, message: `The item ${quote(id)} ${fault}.`, path });
  const several = "has a state of its own, so there cannot be more than one. Give each an id of its own";
  items.forEach((item, i) => {
    const { id, container, supporter, openable, switchable, wearable } = item;
    const fault = itemFault(item);
    if (fault) report("bad-item", id, fault, `items[${i}]`);
    let outer = holders.get(id);
    for (let depth = 0; outer !== undefined && outer !== id && depth < MAX_DEPTH; depth++) outer = holders.get(outer);
    if (outer !== undefined)
      report(
        "bad-place",
        id,
        outer === id ? "is inside itself" : `lies deeper than the limit of ${MAX_DEPTH} levels`,
        `items[${i}]`,
      );
    else if ((container || supporter || openable || switchable || wearable) && (copies.get(id) ?? 0) > 1)
      report("bad-place", id, several, `items[${i}]`);
  });
  for (const [i, id] of wearing.entries())
    if ((copies.get(id) ?? 0) > 1) report("bad-place", id, several, `wearing[${i}]`);
  return problems;
}
