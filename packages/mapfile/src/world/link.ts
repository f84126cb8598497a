// From a world as written to a `GameMap`: defaults filled in, and every reference an id.

import type { Problem, Problems } from "@kit/core";
import { check, fail, fold, isRecord, quote, unlessProblems } from "@kit/core/internal";
import { type Either, flatMap } from "fp-ts/lib/Either.js";
import { type Direction, directions } from "../direction.js";
import { callsCode, flagsSetBy } from "../language/rule.js";
import { standardVerb } from "../language/verbs.js";
import { MAX_ROOMS, tooManyRooms } from "../limits.js";
import type { Kind, Route } from "../map.js";
import {
  type Exit,
  exitPath,
  type GameMap,
  type Item,
  ON_FOOT,
  type Room,
  sceneryOf,
  startingInventory,
  type Thing,
} from "../map.js";
import { namesOf } from "../names.js";
import { defaultsBy } from "../shorthand/kinds.js";
import { joinDoors } from "./doors.js";
import { messageProblems } from "./messages.js";
import { linkConditions, linkDeadEnd, linkRule, makeReferences, type References } from "./references.js";
import { type WrittenRoom, type WrittenWorld, worldSchema } from "./schema.js";
import { nonsense } from "./sense.js";
import { FORMAT_VERSION } from "./values.js";
import { verbProblems } from "./verbs.js";

function withId<Named extends { readonly id?: string; readonly name: string }>(named: Named): Named & { id: string } {
  return { ...named, id: named.id ?? named.name };
}

function reportRepeats(
  kind: string,
  field: string,
  ids: readonly string[],
  taken: Set<string>,
  problems: Problem[],
): void {
  ids.forEach((id, i) => {
    const message = `The ${kind} ${quote(id)} is defined twice. If they are two, give one an id of its own.`;
    if (taken.has(id)) problems.push({ code: `duplicate-${kind}`, message, path: `${field}[${i}]` });
    taken.add(id);
  });
}

function textsIn(value: unknown): string[] {
  return typeof value === "string"
    ? [value]
    : typeof value === "object" && value
      ? Object.values(value).flatMap(textsIn)
      : [];
}

type Spelling = (written: string) => string;

/** Every item, and how to spell one that a room holds. Players cannot tell Key from key, so neither may locks and rules. */
function itemsOf(world: WrittenWorld, described: readonly Item[]): { all: Item[]; spell: Spelling } {
  const describedNames = namesOf(described);
  const keys = world.rooms.flatMap((room) =>
    Object.values(room.exits ?? {})
      .flat()
      .flatMap((exit) => (typeof exit === "object" ? [exit.key, exit.if, exit.unless, exit.otherwise] : [])),
  );
  const mentioned = new Set(
    textsIn([keys, world.rules, world.goal, world.deadEnds, world.wearing, described.map(({ key }) => key)]).map(fold),
  );
  const plain = new Map<string, Item>();
  const spell = (written: string): string => {
    const key = mentioned.size > 0 && mentioned.has(fold(written)) ? fold(written) : written;
    const id = (described.length > 0 ? describedNames.find(written) : undefined) ?? plain.get(key)?.id;
    if (id === undefined) plain.set(key, { id: written, name: written });
    return id ?? written;
  };
  for (const holder of [...world.rooms, ...described]) holder.contents?.forEach(spell);
  for (const item of startingInventory(world)) spell(item);
  return { all: [...described, ...plain.values()], spell };
}

function linkExit(written: Exit | string, path: string, to: References): Exit {
  const exit = typeof written === "string" ? { to: written } : written;
  const { key, by, otherwise } = exit;
  return {
    ...linkConditions(exit, path, to),
    to: to.findRoom(exit.to) ?? to.room(exit.to, `${path}.to`),
    ...(key !== undefined && { key: to.item(key, `${path}.key`) }),
    ...(by !== undefined && { by: fold(by) === ON_FOOT ? ON_FOOT : to.vehicle(by, `${path}.by`) }),
    ...(otherwise && { otherwise: otherwise.map((other, i) => linkExit(other, `${path}.otherwise[${i}]`, to)) }),
  };
}

function linkExits(room: WrittenRoom, index: number, to: References): Room["exits"] {
  const exits: Partial<Record<Direction, Exit>> = {};
  for (const direction of directions) {
    const written = room.exits?.[direction];
    if (written === undefined) continue;
    // As in a room list, None means that there is no exit.
    if (typeof written === "string" && /^none$/i.test(written) && to.findRoom(written) === undefined) continue;
    const [first, ...otherwise] = [written]
      .flat()
      .map((exit, nth) => linkExit(exit, exitPath(index, direction, nth), to));
    if (first) exits[direction] = otherwise.length > 0 ? { ...first, otherwise } : first;
  }
  return exits;
}

function linkDetails({ details }: Pick<Thing, "details">, path: string, to: References): Pick<Thing, "details"> {
  return details ? { details: details.map((detail, i) => linkConditions(detail, `${path}.details[${i}]`, to)) } : {};
}

function linkRoute(route: Route, path: string, to: References): Route {
  return {
    ...linkConditions(route, path, to),
    rooms: route.rooms.map((room, i) => to.room(room, `${path}.rooms[${i}]`)),
  };
}

/** An item, a person, or the defaults of a kind. */
function linkThing<Written extends Kind>(thing: Written, path: string, to: References, spell: Spelling): Written {
  const { contents, key, room, route } = thing;
  return {
    ...thing,
    ...linkDetails(thing, path, to),
    ...(contents && { contents: contents.map(spell) }),
    ...(key !== undefined && { key: to.item(key, `${path}.key`) }),
    ...(room !== undefined && { room: to.room(room, `${path}.room`) }),
    ...(route && { route: linkRoute(route, `${path}.route`, to) }),
  };
}

/** Scenery of one name is one thing to the rules, whichever rooms have it. */
function sceneryIn(rooms: readonly WrittenRoom[], others: readonly Item[], problems: Problem[]): Item[] {
  const scenery = new Map<string, Item>();
  let taken: ReadonlySet<string> | undefined;
  rooms.forEach((room, i) => {
    for (const thing of sceneryOf(room)) {
      taken ??= new Set(others.map(({ id }) => fold(id)));
      const known = scenery.get(fold(thing.id)) ?? thing;
      scenery.set(fold(thing.id), known);
      if (!taken.has(fold(thing.id)) && known.id === thing.id) continue;
      const message = `The scenery ${quote(thing.id)} has the name of an item or a person, or is spelt another way elsewhere.`;
      problems.push({ code: "duplicate-item", message, path: `rooms[${i}].scenery` });
    }
  });
  return [...scenery.values()];
}

function link(world: WrittenWorld): Either<Problems, GameMap> {
  const problems: Problem[] = [];
  const rooms = world.rooms.map(withId);
  const first = rooms[0];
  if (!first) return fail("no-rooms", "This story has no rooms.", { path: "rooms" });
  const items = world.items?.map(withId);
  const people = world.people?.map(withId);
  const defaultsOf = defaultsBy(world.kinds);
  const things = new Set<string>();
  reportRepeats(
    "room",
    "rooms",
    rooms.map(({ id }) => id),
    new Set(),
    problems,
  );
  reportRepeats("item", "items", items?.map(({ id }) => fold(id)) ?? [], things, problems);
  const { all, spell } = itemsOf(world, items?.map((item) => ({ ...defaultsOf(item), ...item })) ?? []);
  if (people) for (const { id } of all) things.add(fold(id));
  reportRepeats("person", "people", people?.map(({ id }) => fold(id)) ?? [], things, problems);

  const scenery = sceneryIn(rooms, [...all, ...(people ?? [])], problems);
  const verbs = world.verbs?.map((verb) => ({
    ...verb,
    name: standardVerb(fold(verb.name)) ? fold(verb.name) : verb.name,
  }));
  const to = makeReferences(
    {
      rooms,
      items: all,
      scenery,
      people: people ?? [],
      flags: flagsSetBy(world.rules),
      acceptsNewFlags: callsCode(world.rules),
      verbs,
      counters: Object.keys(world.counters ?? {}),
      kinds: Object.keys(world.kinds ?? {}),
    },
    problems,
  );
  const linked = rooms.map(
    (room, i): Room => ({
      id: room.id,
      name: room.name,
      ...(room.description !== undefined && { description: room.description }),
      ...(room.article !== undefined && { article: room.article }),
      ...(room.dark !== undefined && {
        dark: typeof room.dark === "boolean" ? room.dark : linkConditions(room.dark, `rooms[${i}].dark`, to),
      }),
      ...(room.position && { position: room.position }),
      ...(room.scenery && { scenery: room.scenery }),
      ...linkDetails(room, `rooms[${i}]`, to),
      exits: linkExits(room, i, to),
      contents: room.contents?.map(spell) ?? [],
    }),
  );
  const { title, intro, language, messages, rules, goal, inventory, wearing, carryLimit, counters, seed, deadEnds } =
    world;
  const kinds = Object.entries(world.kinds ?? {}).map(([name, kind]) => [
    name,
    linkThing(kind, `kinds.${name}`, to.within(name), spell),
  ]);
  const map: GameMap = {
    ...(world.rulesVersion !== undefined && { rulesVersion: world.rulesVersion }),
    ...(title !== undefined && { title }),
    ...(world.author !== undefined && { author: world.author }),
    ...(intro !== undefined && { intro }),
    ...(language !== undefined && { language }),
    ...(world.voice !== undefined && { voice: world.voice }),
    start: to.room(world.start ?? first.id, "start"),
    ...(inventory && { inventory: inventory.map(spell) }),
    ...(wearing && { wearing: wearing.map(spell) }),
    ...(carryLimit !== undefined && { carryLimit }),
    ...(world.maxScore !== undefined && { maxScore: world.maxScore }),
    ...(counters && { counters }),
    ...(world.currency !== undefined && { currency: to.counter(world.currency, "currency") }),
    ...(seed !== undefined && { seed }),
    rooms: joinDoors(linked, all, problems),
    ...(world.kinds && { kinds: Object.fromEntries(kinds) }),
    ...(items && { items: items.map((item, i) => linkThing(item, `items[${i}]`, to, spell)) }),
    ...(deadEnds && { deadEnds: deadEnds.map((end, i) => linkDeadEnd(end, `deadEnds[${i}]`, to)) }),
    ...(people && { people: people.map((person, i) => linkThing(person, `people[${i}]`, to, spell)) }),
    ...(world.walkthrough && { walkthrough: world.walkthrough }),
    ...(verbs && { verbs }),
    ...(messages && { messages }),
    ...(rules && { rules: rules.map((rule, i) => linkRule(rule, `rules[${i}]`, to)) }),
    ...(goal && {
      goal: {
        ...linkConditions(goal, "goal", to),
        ...(goal.room !== undefined && { room: to.room(goal.room, "goal.room") }),
      },
    }),
  };
  return unlessProblems(problems.concat(nonsense(map), verbProblems(map), messageProblems(map)), map);
}

/** Checks a world that is already a value, such as one built in code. It may use a world file's shorthands. */
export function checkMap(raw: unknown): Either<Problems, GameMap> {
  if (isRecord(raw) && Array.isArray(raw.rooms) && raw.rooms.length > MAX_ROOMS) return tooManyRooms();
  if (isRecord(raw) && typeof raw.formatVersion !== "object" && Number(raw.formatVersion) > FORMAT_VERSION) {
    return fail("newer-version", `This story is from a newer version: this program reads format ${FORMAT_VERSION}.`, {
      path: "formatVersion",
    });
  }
  return flatMap(check(worldSchema, raw, "The story"), link);
}
