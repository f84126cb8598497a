// What can still matter in a story, given the rules that are spent and the locks that are open. It only ever shrinks.
import { entriesOf, lookup } from "@kit/core/internal";
import { exitsOf } from "@kit/mapfile";
import { movedItems } from "@kit/mapfile/internal";
import { type Check, type Rule, type Test, testOf } from "../model/compile.js";
import { hasFired, isLocked, type State } from "../model/state.js";
import { roomAt, type World } from "../model/world.js";
import { regionOf } from "./graph.js";
import { weightyRules } from "./relevance.js";

export interface Outlook {
  /** The weighty rules that may yet fire. */
  readonly rules: readonly Rule[];
  /** Items that are only ever used, given or turned in a lock. Wherever the player can fetch one, it is as good as carried. */
  readonly loose: ReadonlySet<string>;
  /** Items whose place some rule can tell, so that picking them up and dropping them are steps of the search. */
  readonly pinned: ReadonlySet<string>;
  /** Names a room's cell: the rooms that will always be a free walk from it and back. */
  cellOf(room: number): number;
  /** Whether dropping a pinned item here could differ from dropping it elsewhere in the cell. */
  isSpecial(item: string, room: number): boolean;
}

const conditionsOf = ({ all, none }: Test): readonly Check[] => [...all, ...none];

function cells(state: State, world: World, rules: readonly Rule[]): Outlook["cellOf"] {
  const watchers = [
    ...rules.filter((rule) => rule.deeds.length === 0),
    { ...testOf(world.map.goal ?? {}), room: world.map.goal?.room },
  ];
  const watched = new Set(
    watchers.flatMap((holder) => [
      holder.room,
      ...conditionsOf(holder).map((test) => ("in" in test && !("item" in test) ? test.in : undefined)),
    ]),
  );
  const guarded = new Set(
    rules.flatMap(({ deeds: [deed], room }) => (deed?.verb === "move" ? [`${deed.thing} ${room ?? ""}`] : [])),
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

function survey(state: State, world: World, rules: readonly Rule[]): Outlook {
  const used = new Set(
    world.map.rooms.flatMap((room, i) =>
      exitsOf(room).flatMap(([direction, exit]) => (isLocked(state, i, direction, exit) ? (exit.key ?? []) : [])),
    ),
  );
  // For each pinned item, the rooms that are special to it. `undefined` among them means that all are.
  const special = new Map<string, Set<string | undefined>>();
  const pin = (item: string, ...rooms: (string | undefined)[]): unknown =>
    special.set(item, new Set([...(special.get(item) ?? []), ...rooms]));
  for (const test of [...rules, testOf(world.map.goal ?? {})].flatMap(conditionsOf)) {
    if ("carrying" in test) pin(test.carrying);
    if (test.kind === "itemIn") pin(test.item, test.in);
  }
  for (const {
    deeds: [deed],
    room,
    effects,
  } of rules) {
    // Whether such a move changes anything depends on where the item is.
    if (deed?.verb === "move") for (const item of effects.flatMap(movedItems)) pin(item);
    if (deed?.thing === undefined || deed.verb === "move" || deed.verb === "talk") continue;
    if (deed.verb === "use" || deed.verb === "give") used.add(deed.thing);
    else pin(deed.thing, room);
  }
  for (const item of [...used, ...special.keys()]) if (world.fixed.has(item)) pin(item, undefined);
  // A standing rule can fire at the very moment of picking up or dropping, and so depend on the room.
  for (const test of [...rules.filter((rule) => rule.deeds.length === 0), testOf(world.map.goal ?? {})].flatMap(
    conditionsOf,
  )) {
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
    world.rules.flatMap((rule) => rule.effects).flatMap((effect) => ("clear" in effect ? [effect.clear] : [])),
  );
  const known = new Map<string, Outlook>();
  return (state) => {
    const barred = (rule: Rule): boolean =>
      rule.none.some((test) => "flag" in test && !cleared.has(test.flag) && lookup(state.story.flags, test.flag));
    const rules = weightyRules(world).filter((rule) => !(rule.once && hasFired(state, rule)) && !barred(rule));
    const key = `${rules.map(({ number }) => number)}\n${entriesOf(state.story.opened)
      .map(([lock]) => lock)
      .sort()
      .join("\n")}`;
    const outlook = known.get(key) ?? survey(state, world, rules);
    known.set(key, outlook);
    return outlook;
  };
}
