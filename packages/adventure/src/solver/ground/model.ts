// A story as moves of a planning problem: each needs some literals and writes some variables. The solver reasons about
// these, and takes every real step through the game's own rules.
import type { Exit, GameMap, Item, Room } from "@kit/mapfile";
import { ANY, ARRIVE, startingInventory, TURN } from "@kit/mapfile/internal";
import { addTo, type Rule, testOf } from "../../model/compile.js";
import { itemsOf } from "../../model/pile.js";
import { perMap, type World, worldOf } from "../../model/world.js";
import { type Act, actsOf, answersOf } from "./acts.js";
import { type Literal, Logic, NEAR, not, type Variable } from "./logic.js";
import { type Change, canMake, changeBy, type Write } from "./writes.js";

export interface Op {
  readonly id: number;
  /** An `act` is the player's, with at most one rule. The other kinds happen by themselves. */
  readonly kind: "act" | "standing" | "turn" | "any" | "enter" | "goal" | "dead-end";
  readonly act?: Act;
  readonly rule?: Rule;
  /** The room that it happens in, if there is only one. */
  readonly room?: number;
  readonly needs: Literal;
  /** The ordinary writes come first. */
  readonly writes: readonly Write[];
  readonly ruleWrites: readonly Write[];
  readonly senses: readonly Variable[];
  readonly ends?: "won" | "lost";
}

/** When all that it needs can be true, so can all that it gives. */
export interface Clause {
  readonly needs: readonly Literal[];
  readonly gives: readonly Literal[];
  readonly op?: Op | undefined;
}

export interface Model {
  readonly world: World;
  readonly logic: Logic;
  readonly ops: readonly Op[];
  readonly acts: readonly Act[];
  readonly opsOf: ReadonlyMap<Act, readonly Op[]>;
  /** For each act, that no rule refuses or replaces it. */
  readonly clear: ReadonlyMap<Act, Literal>;
  readonly clauses: readonly Clause[];
  /** The indexes of the clauses that need each literal. */
  readonly waiting: readonly (readonly number[])[];
  readonly needCounts: Int32Array;
  /** The ops that write each variable. */
  readonly writers: readonly (readonly Op[])[];
  /** For each place, that it is in view. */
  readonly sees: readonly Literal[];
  /** The item that each place past the rooms belongs to. */
  readonly holderAt: ReadonlyMap<number, string>;
  /** For each room that may be dark, what decides that. */
  readonly darkness: ReadonlyMap<number, Literal>;
  readonly lights: readonly Variable[];
  /** The literal that is always true. */
  readonly always: Literal;
  readonly wait: Act | undefined;
}

// The fields that the model takes into account. A new one does not compile until it stands here, and a map that has one
// which is `false` or missing gets the unreduced search.
// biome-ignore format: reads as a table
const DECLARED: { map: Record<keyof GameMap, boolean>; room: Record<keyof Room, boolean>; exit: Record<keyof Exit, boolean>; item: Record<keyof Item, boolean> } = {
  map: { start: true, rooms: true, title: true, intro: true, items: true, people: true, rules: true, goal: true, verbs: true, messages: true, language: true, inventory: true, wearing: true, carryLimit: true, counters: true, seed: true, deadEnds: true, rulesVersion: true },
  room: { id: true, name: true, exits: true, contents: true, description: true, details: true, dark: true, article: true, scenery: true, position: true },
  exit: { to: true, key: true, consumesKey: true, door: true, locked: true },
  item: { id: true, name: true, description: true, aliases: true, article: true, fixed: true, container: true, supporter: true, contents: true, openable: true, open: true, key: true, locked: true, switchable: true, switchedOn: true, light: true, wearable: true, edible: true },
};

function isDeclared(map: GameMap): boolean {
  const keeps = (fields: Readonly<Record<string, boolean>>) => (value: object) =>
    Object.keys(value).every((field) => fields[field]);
  const isRoom = (room: Room): boolean =>
    keeps(DECLARED.room)(room) && Object.values(room.exits).every(keeps(DECLARED.exit));
  return keeps(DECLARED.map)(map) && map.rooms.every(isRoom) && (map.items ?? []).every(keeps(DECLARED.item));
}

const MOST_PAIRS = 1_000_000;

const endOf = (rule: Rule | undefined): Op["ends"] =>
  rule?.effects.flatMap((effect) => (effect.kind === "end" ? [effect.end] : [])).at(-1);

type Draft = Omit<Op, "id">;

function leavesOf(logic: Logic, literal: Literal): Variable[] {
  return (
    logic.junctionOf(literal)?.parts.flatMap((part) => leavesOf(logic, part)) ?? [
      logic.factOf(literal)?.variable ?? logic.here,
    ]
  );
}

/**
 * One op for each rule that may answer an act, and one for no rule. Each needs the rules before it not to apply, or to
 * be hidden by one of the `catchAlls`, the rules for `any`.
 */
function opsFor(
  logic: Logic,
  act: Act,
  catchAlls: readonly Rule[],
  changeOf: (rule: Rule) => Change,
  guards: (room: number) => Variable[],
): { ops: Draft[]; clear: Literal } {
  const { ordinary, answerable } = act;
  const ops: Draft[] = [];
  const blockers: Literal[] = [];
  let unanswered = logic.join(true, []);
  const add = (rule: Rule | undefined, usual: Act["ordinary"]): void => {
    const { writes = [], senses = [] } = rule ? changeOf(rule) : {};
    ops.push({
      kind: "act",
      act,
      rule,
      room: act.room ?? (rule?.room === undefined ? undefined : logic.room(rule.room)),
      needs: logic.join(true, [
        ...act.presence,
        ...(usual?.needs ?? []),
        unanswered,
        ...(rule ? [logic.given(logic.applies(rule, true, act.room), act.presence)] : []),
      ]),
      writes: [...(usual?.writes ?? []), ...writes],
      ruleWrites: writes,
      senses: [...(act.senses ?? []), ...senses, ...(usual && act.way ? guards(act.way.to) : [])],
      ends: endOf(rule),
    });
  };
  for (const { rule, deed } of logic.world.answers.size > 0 ? answersOf(logic.world, act.deeds, act.room) : []) {
    const passed = logic.given(logic.applies(rule, false, act.room), act.presence);
    if (rule.refuse !== undefined || rule.instead) blockers.push(passed);
    // `use` with a target is an act of its own only for a rule that names the target.
    const isPlainUse = act.action.type === "do" && deed.verb === "use" && deed.target === undefined;
    if (rule.refuse === undefined && !isPlainUse && (rule.instead || answerable === true)) add(rule, undefined);
    if (rule.refuse === undefined && !rule.instead && ordinary) add(rule, ordinary);
    const hidden = catchAlls.filter(({ number }) => number < rule.number).map((one) => logic.applies(one, true));
    unanswered = logic.join(true, [unanswered, hidden.length > 0 ? logic.join(false, [passed, ...hidden]) : passed]);
  }
  if (ordinary && answerable !== "only") add(undefined, ordinary);
  return { ops, clear: logic.join(true, blockers) };
}

/** The ops of the rules that answer no one action, of the goal, and of the dead ends. */
function watchers(logic: Logic, changeOf: (rule: Rule) => Change, arrivals: (room: number) => Variable[]): Draft[] {
  const { rules, map, goal } = logic.world;
  const drafts = rules.flatMap((rule) => {
    const { writes, senses } = changeOf(rule);
    const base = {
      rule,
      needs: logic.applies(rule, true),
      writes,
      ruleWrites: writes,
      senses,
      ends: endOf(rule),
      room: rule.room === undefined ? undefined : logic.room(rule.room),
    };
    if (rule.deeds.length === 0) return [{ ...base, kind: "standing" } as const];
    return rule.deeds.flatMap(({ verb, thing = "" }): Draft[] => {
      if (verb === TURN || verb === ANY) return [{ ...base, kind: verb === TURN ? "turn" : "any" }];
      const room = logic.room(thing);
      return verb === ARRIVE
        ? [
            {
              ...base,
              kind: "enter",
              room,
              needs: logic.join(true, [base.needs, logic.at(room)]),
              senses: [...senses, ...arrivals(room)],
            },
          ]
        : [];
    });
  });
  const idle = { writes: [], ruleWrites: [], senses: [] };
  const room = map.goal?.room === undefined ? undefined : logic.room(map.goal.room);
  const needs = logic.join(true, [logic.test(goal, true), ...(room === undefined ? [] : [logic.at(room)])]);
  return [
    ...drafts,
    ...(map.goal ? [{ ...idle, kind: "goal", room, needs, ends: "won" } as const] : []),
    ...(map.deadEnds ?? []).map((end): Draft => ({ ...idle, kind: "dead-end", needs: logic.test(testOf(end), true) })),
  ];
}

function clausesOf(logic: Logic, ops: readonly Op[], sees: readonly Literal[]): Clause[] {
  const clauses: Clause[] = [];
  const isThing = ({ sort }: Variable): boolean => sort === "item" || sort === "person";
  // What is put in a place comes into view when that place does.
  for (const { variable, value } of ops.flatMap(({ writes }) => writes))
    if (isThing(variable) && typeof value === "number" && value >= 0) logic.is(variable, value);
  for (const variable of logic.variables.filter(isThing)) {
    const near = logic.is(variable, NEAR);
    for (const { literal, value } of variable.facts)
      if (value >= 0) clauses.push({ needs: [literal, sees[value] ?? near], gives: [near] });
  }
  const givenBy = (write: Write): Literal[] => {
    const { variable, value } = write;
    if (variable === logic.here) return typeof value === "number" ? [logic.at(value)] : [];
    const facts = variable.facts.filter(
      (fact) => !(isThing(variable) && fact.value === NEAR && typeof value === "number" && value >= 0),
    );
    return facts.flatMap(({ literal }) => [literal, not(literal)]).filter((literal) => canMake(logic, write, literal));
  };
  for (const op of ops)
    clauses.push({ needs: [op.needs], gives: op.ends === "lost" ? [] : op.writes.flatMap(givenBy), op });
  for (const term of logic.junctions) {
    if (!term) continue;
    const gives = [term.literal];
    if (term.all) clauses.push({ needs: term.parts, gives });
    else for (const part of term.parts) clauses.push({ needs: [part], gives });
  }
  return clauses;
}

/** `null` for a world that the model does not cover, or that would make it too large. */
export const modelOf: (map: GameMap) => Model | null = perMap((map) => {
  const world = worldOf(map);
  const things = world.items.size + world.people.size;
  const loose = world.rules
    .flatMap(({ deeds }) => deeds)
    .filter(({ verb, thing }) => thing === undefined && !verb.startsWith(":"));
  const pairs =
    things *
    (world.holders.size + loose.length * (loose.some(({ verb }) => /^(?:put-|show|give)/.test(verb)) ? things : 1));
  if (!isDeclared(map) || pairs > MOST_PAIRS) return null;
  const guardsClothes = world.rules.some(({ deeds }) => deeds.some(({ verb }) => verb === "take-off"));
  if (guardsClothes || world.addressed.size > 0) return null;
  const logic = new Logic(world);
  const always = logic.join(true, []);
  const copies = new Map<string, number>();
  for (const item of [...world.piles.flatMap(itemsOf), ...startingInventory(map)])
    copies.set(item, (copies.get(item) ?? 0) + 1);
  const acts = actsOf(logic, copies).map(
    ({ action, deeds, room, presence, ordinary, answerable, senses, family, tidies, way }): Act => ({
      action,
      deeds,
      room,
      presence,
      ordinary,
      answerable,
      senses,
      family,
      tidies,
      way,
    }),
  );
  const changes = world.rules.map((rule) => changeBy(logic, rule));
  const changeOf = (rule: Rule): Change => changes[rule.number] ?? { writes: [], senses: [] };
  const entering = new Map<number, Rule[]>();
  for (const rule of world.rules)
    for (const { verb, thing = "" } of rule.deeds) if (verb === ARRIVE) addTo(entering, logic.room(thing), rule);
  // `enter` rules hide each other and may refuse a move, so all that they read decides what an arrival does.
  const arrivals = (room: number): Variable[] =>
    (entering.get(room) ?? []).flatMap((rule) => leavesOf(logic, logic.applies(rule, true)));
  const guards = (room: number): Variable[] =>
    entering.get(room)?.some(({ refuse }) => refuse !== undefined) ? [logic.here, ...arrivals(room)] : [];
  const catchAlls = world.rules.filter(({ deeds }) => deeds.some(({ verb }) => verb === ANY));
  const answered = acts.map((act) => ({ act, ...opsFor(logic, act, catchAlls, changeOf, guards) }));
  const ops = [...answered.flatMap((one) => one.ops), ...watchers(logic, changeOf, arrivals)].map(
    ({ kind, act, rule, room, needs, writes, ruleWrites, senses, ends }, id): Op => ({
      id,
      kind,
      act,
      rule,
      room,
      needs,
      writes,
      ruleWrites,
      senses,
      ends,
    }),
  );
  const inside = (id: string): Literal =>
    logic.join(true, [
      logic.near(id),
      ...(world.items.get(id)?.openable && !world.items.get(id)?.supporter ? [logic.is(logic.switch(id, "open"))] : []),
    ]);
  const sees = [...map.rooms.map((_, room) => logic.at(room)), ...[...world.holders.keys()].map(inside)];
  const darkness = new Map([...world.darkness].map(([room, test]) => [room, logic.test(test, true)]));
  const lights = [...world.lights.keys()].flatMap((id) => [logic.thing(id), logic.switch(id, "on")]);
  // The reductions ask about these, and nothing may be added once the tables are made.
  for (const { id, openable, key } of map.items ?? []) {
    if (openable || world.holders.has(id))
      for (const which of ["open", "locked"] as const) logic.is(logic.switch(id, which));
    if (key !== undefined) logic.thing(key);
  }
  for (const id of [...world.fixtures.values()].flat()) logic.thing(id);
  const clauses = clausesOf(logic, ops, sees);
  for (const [room, fixtures] of world.fixtures)
    clauses.push({ needs: [logic.at(room)], gives: fixtures.map((id) => logic.near(id)) });
  const waiting = Array.from({ length: 2 * logic.facts.length }, (): number[] => []);
  for (const [index, { needs }] of clauses.entries()) for (const literal of needs) waiting[literal]?.push(index);
  const writers = logic.variables.map((): Op[] => []);
  const opsOf = new Map<Act, Op[]>();
  for (const op of ops) {
    for (const { variable } of op.writes) writers[variable.id]?.push(op);
    if (op.act) addTo(opsOf, op.act, op);
  }
  const holderAt = new Map([...world.holders].map(([id, place]) => [place, id]));
  return {
    world,
    logic,
    ops,
    acts,
    opsOf,
    clear: new Map(answered.map(({ act, clear }) => [act, clear])),
    // One shape for all, which keeps the loop over them fast.
    clauses: clauses.map(({ needs, gives, op }) => ({ needs, gives, op })),
    needCounts: Int32Array.from(clauses, ({ needs }) => needs.length),
    waiting,
    writers,
    sees,
    holderAt,
    darkness,
    lights,
    always,
    wait: acts.find(({ action }) => action.type === "do" && action.verb === "wait"),
  };
});
