// What can still matter in a story, given the rules that are spent and the locks that are open. It only ever shrinks.
import { entriesOf, lookup } from "@kit/core/internal";
import { type Conditions, exitsOf } from "@kit/mapfile";
import { firesOnce, hasFired } from "../rules/conditions.js";
import { isLocked, type State } from "../state.js";
import { movedItem, type NumberedRule, roomAt, type World } from "../world.js";
import { regionOf } from "./graph.js";
import { weightyRules } from "./relevance.js";

export interface Outlook {
  /** The weighty rules that may yet fire. */
  readonly rules: readonly NumberedRule[];
  /** Items that are only ever used, given or turned in a lock. Wherever the player can fetch one, it is as good as carried. */
  readonly loose: ReadonlySet<string>;
  /** Items whose place some rule can tell, so that picking them up and dropping them are steps of the search. */
  readonly pinned: ReadonlySet<string>;
  /** Names a room's cell: the rooms that will always be a free walk from it and back. */
  cellOf(room: number): number;
  /** Whether dropping a pinned item here could differ from dropping it elsewhere in the cell. */
  isSpecial(item: string, room: number): boolean;
}

const conditionsOf = (holder: Conditions): NonNullable<Conditions["if"]> => [
  ...(holder.if ?? []),
  ...(holder.unless ?? []),
];

function cells(state: State, world: World, rules: readonly NumberedRule[]): Outlook["cellOf"] {
  const watchers = [...rules.filter((rule) => !rule.when), { ...world.map.goal, in: world.map.goal?.room }];
  const watched = new Set(
    watchers.flatMap((holder) => [
      holder.in,
      ...conditionsOf(holder).map((test) => ("in" in test && !("item" in test) ? test.in : undefined)),
    ]),
  );
  const guarded = new Set(
    rules.flatMap(({ when, in: room }) => (when && "move" in when ? [`${when.move} ${room ?? ""}`] : [])),
  );
  const neighbours = (index: number): number[] => {
    const room = roomAt(world.map, index);
    return exitsOf(room).flatMap(([direction, exit]) => {
      const ruled =
        watched.has(room.id) ||
        watched.has(exit.to) ||
        guarded.has(`${direction} `) ||
        guarded.has(`${direction} ${room.id}`);
      return ruled || isLocked(state, index, direction, exit) ? [] : (world.roomIndex.get(exit.to) ?? []);
    });
  };
  const known = new Map<number, number>();
  return (room) => {
    if (!known.has(room)) for (const member of regionOf(room, neighbours)) known.set(member, room);
    return known.get(room) ?? room;
  };
}

function survey(state: State, world: World, rules: readonly NumberedRule[]): Outlook {
  const used = new Set(
    world.map.rooms.flatMap((room, i) =>
      exitsOf(room).flatMap(([direction, exit]) => (isLocked(state, i, direction, exit) ? (exit.key ?? []) : [])),
    ),
  );
  // For each pinned item, the rooms that are special to it. `undefined` among them means that all are.
  const special = new Map<string, Set<string | undefined>>();
  const pin = (item: string, ...rooms: (string | undefined)[]): unknown =>
    special.set(item, new Set([...(special.get(item) ?? []), ...rooms]));
  for (const test of [...rules, world.map.goal ?? {}].flatMap(conditionsOf)) {
    if ("carrying" in test) pin(test.carrying);
    if ("item" in test) pin(test.item, test.in);
  }
  for (const { when, in: room, do: effects = [] } of rules) {
    // Whether such a move changes anything depends on where the item is.
    if (when && "move" in when) for (const item of effects.flatMap((effect) => movedItem(effect) ?? [])) pin(item);
    if (!when || "move" in when || "talk" in when) continue;
    if ("use" in when || "give" in when) used.add("use" in when ? when.use : when.give);
    else pin("pickup" in when ? when.pickup : "drop" in when ? when.drop : when.examine, room);
  }
  for (const item of [...used, ...special.keys()]) if (world.fixed.has(item)) pin(item, undefined);
  // A standing rule can fire at the very moment of picking up or dropping, and so depend on the room.
  for (const test of [...rules.filter((rule) => !rule.when), world.map.goal ?? {}].flatMap(conditionsOf)) {
    if ("carrying" in test) pin(test.carrying, undefined);
  }
  return {
    rules,
    loose: new Set([...used].filter((item) => !special.has(item))),
    pinned: new Set(special.keys()),
    cellOf: cells(state, world, rules),
    isSpecial: (item, room) => [undefined, roomAt(world.map, room).id].some((id) => special.get(item)?.has(id)),
  };
}

/** Makes the function that gives a state's outlook. Many states share one. */
export function outlooks(world: World): (state: State) => Outlook {
  const cleared = new Set(
    world.rules.flatMap((rule) => rule.do ?? []).flatMap((effect) => ("clear" in effect ? [effect.clear] : [])),
  );
  const known = new Map<string, Outlook>();
  return (state) => {
    const barred = (rule: NumberedRule): boolean =>
      rule.unless?.some((test) => "flag" in test && !cleared.has(test.flag) && lookup(state.story.flags, test.flag)) ??
      false;
    const rules = weightyRules(world).filter((rule) => !(firesOnce(rule) && hasFired(state, rule)) && !barred(rule));
    const key = `${rules.map(({ number }) => number)}\n${entriesOf(state.story.opened)
      .map(([lock]) => lock)
      .sort()
      .join("\n")}`;
    const outlook = known.get(key) ?? survey(state, world, rules);
    known.set(key, outlook);
    return outlook;
  };
}
