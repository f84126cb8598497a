// Every action that could ever be taken, with what it needs and what it ordinarily writes.
import { type Direction, directions } from "@kit/mapfile";
import { type Deed, GREETING, type Switch } from "@kit/mapfile/internal";
import type { Action } from "../../action.js";
import { type Answer, entryOf } from "../../model/compile.js";
import { doorOf } from "../../model/places.js";
import { lockId } from "../../model/state.js";
import { behind, NOWHERE, roomAt, WITH_PLAYER, type World } from "../../model/world.js";
import { words } from "../../text/words.js";
import { doAction } from "../../verbs/do.js";
import { type KnownVerb, tableOf } from "../../verbs/table.js";
import { type Literal, type Logic, not, type Variable } from "./logic.js";
import { moving, set, type Write } from "./writes.js";

export interface Act {
  readonly action: Action;
  readonly deeds: readonly Deed[];
  /** For a move or an unlocking, the room that it is done in. */
  readonly room?: number;
  /** What it needs before any rule is asked. */
  readonly presence: readonly Literal[];
  readonly ordinary?: { readonly needs: readonly Literal[]; readonly writes: readonly Write[] };
  /** Whether a rule can answer it without `instead` and without its ordinary effect; `"only"` when it needs a rule for that effect. */
  readonly answerable?: true | "only";
  readonly senses?: readonly Variable[];
  /** For an act that another undoes, such as a drop: what it changes. `tidies` is for the ones that bring things to hand. */
  readonly family?: Variable;
  readonly tidies?: boolean;
  /** For a move through an exit. */
  readonly way?: { readonly to: number; readonly door: string | undefined };
}

/** The answers to a deed in a room, or with `undefined` in any room, in the file's order. */
export function answersOf(world: World, deeds: readonly Deed[], room: number | undefined): Answer[] {
  const found = deeds.flatMap(({ verb, thing, target }) =>
    [...new Set([undefined, thing])].flatMap((key) => {
      const byRoom = world.answers.get(key);
      const shelves =
        room === undefined
          ? [...(byRoom?.values() ?? [])]
          : [byRoom?.get(undefined), byRoom?.get(roomAt(world.map, room).id)];
      return shelves
        .flatMap((shelf) => shelf?.get(verb) ?? [])
        .filter(({ deed }) => (deed.target ?? target) === target);
    }),
  );
  return [...new Map(found.map((answer) => [answer.rule, answer])).values()].sort(
    (a, b) => a.rule.number - b.rule.number,
  );
}

function wayActs(logic: Logic, room: number, direction: Direction, locks: Map<string, Variable[]>): Act[] {
  const { world } = logic;
  const exit = roomAt(world.map, room).exits[direction];
  const to = behind(world, room, direction);
  const deeds = [{ verb: "move", thing: direction }];
  if (to === undefined && (world.answers.size === 0 || answersOf(world, deeds, room).length === 0)) return [];
  const move = { action: { type: "move", direction } as const, deeds, room, presence: [logic.at(room)] };
  if (!exit || to === undefined) return [move];
  const door = doorOf(world, room, direction);
  const lock = exit.key === undefined ? undefined : logic.variable("lock", lockId(room, direction, exit));
  const needs = [
    ...(lock ? [logic.is(lock)] : []),
    ...(door === undefined ? [] : [logic.is(logic.switch(door, "open"))]),
  ];
  const walk = { ...move, ordinary: { needs, writes: [set(logic.here, to)] }, way: { to, door } };
  if (!lock || exit.key === undefined) return [walk];
  entryOf(locks, exit.key, () => []).push(lock);
  const unlocking = {
    action: { type: "unlock", direction } as const,
    deeds: [
      { verb: "use", thing: exit.key },
      { verb: "unlock", target: exit.key },
    ],
    room,
    presence: [logic.at(room), logic.held(exit.key), not(logic.is(lock))],
    ordinary: { needs: [], writes: [set(lock, true), ...(exit.consumesKey ? moving(logic, exit.key, NOWHERE) : [])] },
  };
  return [walk, unlocking];
}

/** What a carry limit counts. */
function load(logic: Logic): Variable[] {
  const { map, items, fixed } = logic.world;
  return map.carryLimit === undefined
    ? []
    : [...items.keys()]
        .filter((id) => !fixed.has(id) || logic.world.tracked.has(id) || map.inventory?.includes(id))
        .flatMap((id) => [logic.thing(id), logic.switch(id, "worn")]);
}

function itemActs(
  logic: Logic,
  item: string,
  copies: number,
  locks: readonly Variable[],
  limit: readonly Variable[],
): Act[] {
  const fixed = logic.world.fixed.has(item);
  const family = logic.thing(item);
  const deeds = (verb: string): Deed[] => [{ verb, thing: item }];
  const lying = [logic.near(item), ...(copies > 1 ? [] : [not(logic.held(item))])];
  const taking = fixed
    ? {}
    : { ordinary: { needs: [], writes: moving(logic, item, WITH_PLAYER) }, senses: limit, family, tidies: true };
  return [
    { action: { type: "pickup", item }, deeds: deeds("pickup"), presence: lying, ...taking },
    {
      action: { type: "drop", item },
      deeds: deeds("drop"),
      presence: [logic.held(item)],
      ordinary: { needs: [], writes: moving(logic, item, "here") },
      ...(!fixed && { family }),
    },
    {
      action: { type: "use", item },
      deeds: deeds("use"),
      presence: [fixed ? logic.near(item) : logic.held(item)],
      answerable: true,
      senses: locks,
    },
  ];
}

type Ordinary = Pick<Act, "ordinary" | "answerable" | "senses" | "family" | "tidies">;

function switching(
  logic: Logic,
  { thing = "", target }: Deed,
  which: Switch,
  value: boolean,
  limit: readonly Variable[],
): Ordinary {
  const { items, map } = logic.world;
  const item = items.get(thing);
  const able = {
    open: item?.openable,
    locked: item?.key ?? item?.locked,
    on: item?.switchable,
    worn: item?.wearable || (!value && map.wearing?.includes(thing)),
  };
  if (!able[which]) return { answerable: true };
  const is = (other: Switch, sense: boolean): Literal =>
    sense ? logic.is(logic.switch(thing, other)) : not(logic.is(logic.switch(thing, other)));
  const own = logic.switch(thing, which);
  const needs = [is(which, !value)];
  const writes = [set(own, value)];
  const key = item?.key;
  if (which === "on") return { ordinary: { needs, writes } };
  if (which === "worn")
    return {
      ordinary: { needs: [...needs, logic.held(thing)], writes },
      senses: value ? [] : [own, ...limit],
      ...(!value && { answerable: true }),
    };
  const lid = { family: logic.switch(thing, "open"), tidies: value === (which === "open") };
  if (which === "locked" && key === undefined) return { answerable: true, senses: [own] };
  if (which === "locked")
    return target === key
      ? { ordinary: { needs: [...needs, is("open", false), logic.held(key ?? "")], writes }, ...lid }
      : { senses: [logic.thing(key ?? "")] };
  if (!value) return { ordinary: { needs, writes }, ...lid };
  return { ordinary: { needs: [...needs, is("locked", false)], writes }, ...lid };
}

function ordinaryOf(logic: Logic, does: KnownVerb["does"], deed: Deed, limit: readonly Variable[]): Ordinary {
  const { items, holders, timed, fixed } = logic.world;
  const { thing = "", target = "" } = deed;
  if (typeof does === "object") return switching(logic, deed, ...does, limit);
  if (does === "time" && timed) return { ordinary: { needs: [], writes: [] } };
  if (!does || does === "time" || !items.get(does === "edible" ? thing : target)?.[does]) return { answerable: true };
  if (does === "edible") return { ordinary: { needs: [logic.held(thing)], writes: moving(logic, thing, NOWHERE) } };
  if (thing === target) return {};
  const needs = does === "container" && items.get(target)?.openable ? [logic.is(logic.switch(target, "open"))] : [];
  return {
    ordinary: { needs, writes: moving(logic, thing, holders.get(target) ?? NOWHERE) },
    ...(!fixed.has(thing) && { family: logic.thing(thing) }),
  };
}

/** The things and targets for which a verb has an ordinary effect or a rule. */
function deedsFor(world: World, verb: KnownVerb, things: readonly string[], answers: readonly Deed[]): Deed[] {
  const { name, does, takes } = verb;
  const deeds = new Map<string, Deed>();
  const add = (thing?: string, target?: string): unknown =>
    takes[target === undefined ? Number(thing !== undefined) : 2] &&
    deeds.set(JSON.stringify([thing, target]), { verb: name, thing, target });
  for (const { thing, target } of answers) {
    if (thing === undefined && target === undefined) add();
    for (const one of thing === undefined ? things : [thing])
      for (const other of target !== undefined || takes[1] ? [target] : things) add(one, other);
  }
  if (does === "time") add();
  for (const [id, item] of does && does !== "time" ? world.items : []) {
    if (does === "container" || does === "supporter")
      for (const thing of item[does] ? world.items.keys() : []) add(thing, id);
    else if (item.openable || item.switchable || item.wearable || item.edible || world.map.wearing?.includes(id))
      add(id, verb.target === "held" ? item.key : undefined);
  }
  return [...deeds.values()];
}

function verbActs(logic: Logic, things: readonly string[], limit: readonly Variable[]): Act[] {
  const { world } = logic;
  const written = new Map<string, Deed[]>();
  for (const deed of world.rules.flatMap(({ deeds }) => deeds)) entryOf(written, deed.verb, () => []).push(deed);
  const reach = (id: string | undefined, need: KnownVerb["thing"]): Literal[] =>
    id === undefined
      ? []
      : [need === "held" || (need === "usable" && !world.fixed.has(id)) ? logic.held(id) : logic.near(id)];
  const acts = [...tableOf(world.map).verbs.values()].flatMap((verb) => {
    const answers = (written.get(verb.name) ?? []).filter(({ target }) => !verb.kind || target !== undefined);
    return (verb.kind && verb.name !== "use" ? [] : deedsFor(world, verb, things, answers)).map(
      (deed): Act => ({
        action: doAction(verb.name, deed.thing, deed.target),
        deeds: [deed],
        presence: [...reach(deed.thing, verb.thing), ...reach(deed.target, verb.target)],
        ...ordinaryOf(logic, verb.does, deed, limit),
      }),
    );
  });
  const named = (verb: string, part: "thing" | "target", all: readonly string[]): readonly string[] => {
    const ids = (written.get(verb) ?? []).map((deed) => deed[part]);
    return ids.includes(undefined) ? all : all.filter((id) => ids.includes(id));
  };
  for (const thing of named("examine", "thing", things))
    acts.push({
      action: { type: "examine", thing },
      deeds: [{ verb: "examine", thing }],
      presence: [logic.near(thing)],
      answerable: true,
    });
  for (const person of named("talk", "thing", [...world.people.keys()])) {
    const deeds = (written.get("talk") ?? []).filter(({ thing }) => (thing ?? person) === person);
    const topics = new Map<string, string | undefined>([
      [GREETING, undefined],
      ...deeds.map(
        ({ target, topic }) =>
          (target === undefined ? ["\n", words(world.map, "word-anything")[0]] : [target, topic]) as [
            string,
            string | undefined,
          ],
      ),
    ]);
    for (const [target, topic] of topics)
      acts.push({
        action: { type: "talk", person, ...(topic !== undefined && { topic }) },
        deeds: [{ verb: "talk", thing: person, target }],
        presence: [logic.near(person)],
        answerable: true,
      });
  }
  const gifts = new Map<string, Act>();
  for (const { thing, target } of written.get("give") ?? []) {
    for (const item of thing === undefined ? world.items.keys() : [thing]) {
      for (const person of target === undefined ? world.people.keys() : [target]) {
        const ordinary = { needs: [], writes: moving(logic, item, NOWHERE) };
        const deeds = [{ verb: "give", thing: item, target: person }];
        if (world.items.has(item) && world.people.has(person))
          gifts.set(`${item}\n${person}`, {
            action: { type: "give", item, person },
            deeds,
            presence: [logic.held(item), logic.near(person)],
            ordinary,
            answerable: "only",
          });
      }
    }
  }
  return [...acts, ...gifts.values()];
}

export function actsOf(logic: Logic, copies: ReadonlyMap<string, number>): Act[] {
  const { map, items, people } = logic.world;
  const locks = new Map<string, Variable[]>();
  const limit = load(logic);
  return [
    ...map.rooms.flatMap((_, room) => directions.flatMap((direction) => wayActs(logic, room, direction, locks))),
    ...[...items.keys()].flatMap((item) => itemActs(logic, item, copies.get(item) ?? 0, locks.get(item) ?? [], limit)),
    ...verbActs(logic, [...items.keys(), ...people.keys()], limit),
  ];
}
