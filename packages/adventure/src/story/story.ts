// A map, compiled: its rules, its variables, and the indexes that make each step cheap. States hold only the map.

import { badArgument } from "@kit/core/internal";
import type { Call, GameMap, Item, Person, Room, Thing } from "@kit/mapfile";
import { callsOf } from "@kit/mapfile";
import type { PlainMap } from "@kit/mapfile/language";
import {
  ARRIVE,
  callsCode,
  conditionalsOf,
  conditionsIn,
  isEnterable,
  isFixed,
  type TaggedCondition,
} from "@kit/mapfile/language";
import { perMap } from "./cache.js";
import { compileExits, type Exits } from "./exits.js";
import { compileFixtures, compileItems, eachStart, type Fixtures, type Items } from "./items.js";
import { type Lexicon, lexicon } from "./lexicon.js";
import { NOWHERE } from "./places.js";
import {
  type AnswerIndex,
  compileRules,
  hasVerb,
  indexAnswers,
  type Rule,
  type Test,
  testOf,
  type Watchers,
  watchersOf,
} from "./rules.js";
import { countersOf, type Switches, switchesOf, type Variable, Variables } from "./variables.js";
import { type Waking, wakingOf } from "./waking.js";

export interface Goal extends Test {
  readonly room: number | undefined;
  /** Whether the player has entered that room in this turn. */
  readonly entered: Variable;
}

export interface Story extends Exits, Items, Fixtures {
  /** With its shorthand written out. */
  readonly map: PlainMap;
  readonly roomIndex: ReadonlyMap<string, number>;
  readonly people: ReadonlyMap<string, Person>;
  /** The items that cannot be carried. */
  readonly fixed: ReadonlySet<string>;
  /** The items and scenery that a rule talks or gives to, as if they were people. */
  readonly addressed: ReadonlySet<string>;
  readonly lights: readonly Item[];
  /** The items that the player can get into, vehicles too. */
  readonly seats: readonly string[];
  /** The rooms that may be dark. */
  readonly darkness: ReadonlyMap<number, Test>;
  readonly itemWords: Lexicon;
  readonly personWords: Lexicon;

  readonly variables: readonly Variable[];
  readonly room: Variable;
  /** How many things the player holds, in a story with a `carryLimit`. */
  readonly load: Variable | undefined;
  readonly flags: ReadonlyMap<string, Variable>;
  readonly counters: ReadonlyMap<string, Variable>;
  readonly switches: ReadonlyMap<string, Switches>;
  /** The place of each person, each holder, and each item that an effect moves. Other items are found by looking. */
  readonly places: ReadonlyMap<string, Variable>;

  readonly rules: readonly Rule[];
  readonly answers: AnswerIndex;
  readonly watchers: Watchers;
  readonly waking: Waking;
  readonly goal: Goal | undefined;
  /** Whether it has a `turn` or an `any` rule, so that waiting is an action. */
  readonly timed: boolean;
  /** Whether a rule may refuse an arrival. */
  readonly guarded: boolean;
  /** Whether it has a `chance`, a `wander`, or a function that may roll dice. */
  readonly lucky: boolean;
  readonly calls: readonly Call[];
}

function addressedBy(rules: readonly Rule[], items: ReadonlyMap<string, Item>): Set<string> {
  const addressed = new Set<string>();
  for (const { verb, thing, target } of rules.flatMap(({ deeds }) => deeds)) {
    if (verb === "talk" && thing !== undefined && items.has(thing)) addressed.add(thing);
    if (verb === "give" && target !== undefined && items.has(target)) addressed.add(target);
  }
  return addressed;
}

function placesOf(map: GameMap, items: Items, roomIndex: Story["roomIndex"], variables: Variables): Story["places"] {
  const starts = new Map([...items.moved, ...items.holders.keys()].map((item) => [item, NOWHERE]));
  eachStart(map, items, (item, place) => starts.has(item) && starts.set(item, place));
  for (const { id, room = "" } of map.people ?? []) starts.set(id, roomIndex.get(room) ?? NOWHERE);
  const last = items.contents.length - 1;
  return new Map(
    [...starts].map(([thing, start]) => [thing, variables.add({ type: "place", thing }, start, NOWHERE, last)]),
  );
}

function loadOf(map: GameMap, items: Items, variables: Variables): Variable {
  let copies = items.moved.size;
  eachStart(map, items, (item) => items.moved.has(item) || copies++);
  const held = (map.inventory ?? []).filter((item) => !map.wearing?.includes(item));
  return variables.add({ type: "load" }, held.length, 0, copies);
}

function hasLuck(conditions: readonly TaggedCondition[], rules: readonly Rule[]): boolean {
  const effects = rules.flatMap((rule) => rule.effects);
  return [...conditions, ...effects].some(({ kind }) => kind === "chance" || kind === "wander");
}

const ALWAYS: Test = { all: [], none: [] };

function compile(map: PlainMap): Story {
  const roomIndex = new Map<string, number>();
  const darkness = new Map<number, Test>();
  for (const [index, { id, dark }] of map.rooms.entries()) {
    roomIndex.set(id, index);
    if (dark) darkness.set(index, dark === true ? ALWAYS : testOf(dark));
  }
  const indexOf = (id: string | undefined): number | undefined =>
    id === undefined ? id : (roomIndex.get(id) ?? NOWHERE);
  const start = roomIndex.get(map.start) ?? badArgument("map.start", "the id of one of its rooms", map.start);

  const variables = new Variables();
  const room = variables.add({ type: "room" }, start, 0, map.rooms.length - 1);
  const rules = compileRules(map, indexOf, variables);
  const conditions = conditionalsOf(map).flatMap((part) => conditionsIn(part.conditions));
  // A program's function may set any flag that the story names.
  if (callsCode(map.rules))
    for (const one of [...conditions, ...rules.flatMap(({ effects }) => effects)])
      if (one.kind === "flag" || one.kind === "clear") variables.flag(one.kind === "flag" ? one.flag : one.clear);
  const items = compileItems(map, rules, conditions);
  const exits = compileExits(map, roomIndex, items.items, variables);
  const all = [...items.items.values()];
  const watchers = watchersOf(rules);
  const counters = countersOf(map, variables);
  const switches = switchesOf(map, variables);
  return {
    map,
    roomIndex,
    ...exits,
    ...items,
    ...compileFixtures(map, exits),
    people: new Map(map.people?.map((person) => [person.id, person])),
    fixed: new Set([...all.filter(isFixed).map(({ id }) => id), ...exits.doorSides.map(([id]) => id)]),
    addressed: map.rulesVersion === 1 ? new Set() : addressedBy(rules, items.items),
    lights: all.filter(({ light }) => light),
    seats: all.filter(isEnterable).map(({ id }) => id),
    darkness,
    itemWords: lexicon(all, new Set(exits.waysByKey.keys())),
    personWords: lexicon(map.people ?? []),
    variables: variables.all,
    room,
    load: map.carryLimit === undefined ? undefined : loadOf(map, items, variables),
    flags: variables.flags,
    counters,
    switches,
    places: placesOf(map, items, roomIndex, variables),
    rules,
    answers: indexAnswers(rules),
    watchers,
    waking: wakingOf(watchers, { flags: variables.flags, counters, switches, roomIndex }),
    goal: map.goal && {
      ...testOf(map.goal, "goal"),
      room: indexOf(map.goal.room),
      entered: variables.add({ type: "note" }),
    },
    timed: watchers.firstStanding > 0 || watchers.firstAny < watchers.rules.length,
    guarded: rules.some((rule) => rule.refuse !== undefined && hasVerb(rule, ARRIVE)),
    lucky: hasLuck(conditions, rules) || callsCode(map.rules),
    calls: callsOf(map),
  };
}

export const storyOf: (map: GameMap) => Story = /* @__PURE__ */ perMap(compile);

export function roomAt(map: GameMap, index: number): Room {
  return map.rooms[index] ?? badArgument("state", "in a room of its map", index);
}

/** An item or a person. */
export function thingOf(story: Story, id: string): Thing {
  return story.items.get(id) ?? story.people.get(id) ?? { id, name: id };
}

export const nameOf = (story: Story, id: string): string => thingOf(story, id).name;
