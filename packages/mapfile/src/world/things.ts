// Checks that a world's items have properties that go together, and form a tree.

import type { Problem } from "@kit/core";
import { MAX_DEPTH, quote } from "@kit/core/internal";
import type { Thing } from "../map.js";
import { copiesOf, type GameMap, type Item, isEnterable } from "../map.js";
import { defaultsBy } from "../shorthand/kinds.js";
import { ITEM_FIELDS, PERSON_FIELDS } from "./schema.js";

function itemFault(item: Item): string | undefined {
  if (item.contents && !item.container && !item.supporter)
    return "has contents, so it needs container: true or supporter: true";
  if (item.container && item.supporter) return "cannot be both a container and a supporter";
  if ((item.open || item.locked || item.key !== undefined) && !item.openable)
    return "has open, locked or key, so it needs openable: true";
  if (item.open && item.locked) return "cannot be both open and locked";
  return item.switchedOn && !item.switchable ? "is switchedOn, so it needs switchable: true" : undefined;
}

/** A story in which something has a price needs a currency, and a kind can give its members only the fields that they can have. */
export function memberProblems(map: GameMap): Problem[] {
  const { items = [], people = [], currency } = map;
  const defaultsOf = defaultsBy(map.kinds);
  const misfits = (things: readonly Thing[], list: string, barred: object, owner: string): Problem[] =>
    things.flatMap((thing, i) => {
      const field = Object.keys(defaultsOf(thing)).find((one) => one in barred);
      if (field === undefined) return [];
      const message = `${quote(thing.id)} gets the field "${field}" from its kind, but only ${owner} can have that.`;
      return { code: "bad-kind", message, path: `${list}[${i}].kind` };
    });
  const priced =
    currency === undefined ? items.findIndex((item) => (item.price ?? defaultsOf(item).price) !== undefined) : -1;
  const message = 'This item has a price, but the story has no money. Declare a counter, and name it under "currency".';
  return [
    ...misfits(items, "items", PERSON_FIELDS, "a person"),
    ...misfits(people, "people", ITEM_FIELDS, "an item"),
    ...(priced === -1 ? [] : [{ code: "unknown-currency", message, path: `items[${priced}].price` }]),
  ];
}

const STATE = "a state of its own";
const several = (cause: string): string => `has ${cause}, so there cannot be more than one. Give each an id of its own`;

export function thingProblems(map: GameMap): Problem[] {
  const { items = [], wearing = [] } = map;
  if (items.length === 0 && wearing.length === 0) return [];
  const copies = copiesOf(map);
  const holders = new Map(items.flatMap(({ id, contents = [] }) => contents.map((inner) => [inner, id])));
  const problems: Problem[] = [];
  const report = (code: string, id: string, fault: string, path: string): number =>
    problems.push({ code, message: `The item ${quote(id)} ${fault}.`, path });
  items.forEach((item, i) => {
    const { id, container, supporter, openable, switchable, wearable, price } = item;
    const hasState = container || supporter || openable || switchable || wearable || isEnterable(item);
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
    else if ((hasState || price !== undefined) && (copies.get(id) ?? 0) > 1)
      report("bad-place", id, several(hasState ? STATE : "a price"), `items[${i}]`);
  });
  for (const [i, id] of wearing.entries())
    if ((copies.get(id) ?? 0) > 1) report("bad-place", id, several(STATE), `wearing[${i}]`);
  return problems;
}
