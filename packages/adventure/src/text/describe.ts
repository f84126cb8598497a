// What the player reads on looking around.

import { printable } from "@kit/core";
import { exitsOf } from "@kit/mapfile";
import { type Switch, sceneryOf } from "@kit/mapfile/internal";
import { testOf } from "../model/compile.js";
import { itemsOf } from "../model/pile.js";
import { closedDoor, isShut } from "../model/places.js";
import { hasSeen, isLocked, isSet, pileAt, placeOfPerson, type State } from "../model/state.js";
import { requireState } from "../model/state-check.js";
import { nameOf, roomAt, thingOf, WITH_PLAYER, type World, worldOf } from "../model/world.js";
import { isDark, passes } from "../rules/conditions.js";
import { peopleHere } from "../rules/scope.js";
import { directionName, say, series, the, withCounters } from "./say.js";

/** The room's description, with the details that are true now. Empty when it has none. */
export function descriptionOf(state: State, world: World): string {
  if (isDark(state, world)) return say(state, "dark");
  const { description = "", details = [] } = roomAt(state.map, state.here);
  const holding = details.filter((detail, nth) => passes({ state, world }, testOf(detail, `detail ${nth}`)));
  return withCounters(
    state,
    holding.length === 0 ? description : [description, ...holding.map(({ say }) => say)].filter(Boolean).join(" "),
  );
}

const STATES = {
  open: ["closed", "open"],
  locked: ["unlocked", "locked"],
  on: ["off", "on"],
  worn: ["off", "worn"],
} as const;

export const stateWord = (state: State, which: Switch, value: boolean): string =>
  say(state, `state-${STATES[which][value ? 1 : 0]}`);

/** The words for how an item is now, such as "closed". */
function stateWords(state: State, world: World, id: string): string[] {
  const { openable, switchable } = world.items.get(id) ?? {};
  const shown: Switch[] = [...(openable ? ["open" as const] : []), ...(switchable ? ["on" as const] : [])];
  if (isSet(state, world, id, "worn")) shown.push("worn");
  return shown.map((which) => stateWord(state, which, isSet(state, world, id, which)));
}

export function labelOf(state: State, world: World, id: string): string {
  const words = world.plain && !state.map.wearing ? [] : stateWords(state, world, id);
  return nameOf(world, id) + (words.length > 0 ? ` (${words.join(", ")})` : "");
}

/** What can be seen directly in or on an item. */
export function heldBy(state: State, world: World, id: string): readonly string[] {
  const place = world.holders.get(id);
  return place === undefined || isShut(state, world, id) ? [] : itemsOf(pileAt(state, place, world));
}

/** For each of these items that shows any, a line about its contents, each after a newline. */
export function contentsLines(state: State, world: World, ids: readonly string[]): string {
  const lines = ids.map((thing) => {
    const inner = heldBy(state, world, thing);
    if (inner.length === 0) return "";
    const list = inner.map((id) => labelOf(state, world, id)).join(", ");
    return `\n${say(state, world.items.get(thing)?.supporter ? "holds-on" : "holds-in", { thing, list })}${contentsLines(state, world, inner)}`;
  });
  return lines.join("");
}

/** What is listed as being in the room: its items and its doors, or in the dark nothing. */
export function listedHere(state: State, world: World): readonly string[] {
  if (isDark(state, world)) return [];
  const doors = world.fixtures.get(state.here)?.filter((id) => world.items.get(id)?.openable) ?? [];
  return itemsOf(pileAt(state, state.here, world)).concat(doors);
}

export function describeThing(state: State, world: World, thing: string): string {
  const { description } =
    sceneryOf(roomAt(state.map, state.here)).find(({ id }) => id === thing) ?? thingOf(world, thing);
  const states = stateWords(state, world, thing).map((word) => say(state, "is", { thing, word }));
  const text =
    [description && withCounters(state, description), ...states].filter(Boolean).join(" ") +
    contentsLines(state, world, [thing]);
  return text.trimStart() || say(state, "no-examine", { thing });
}

/** A line or two about who is here, each after a newline. */
export function company(state: State, world: World): string {
  if (world.people.size === 0) return "";
  const line = (following: boolean, where: "here" | "following"): string => {
    const names = peopleHere(state, world)
      .filter(({ id }) => (placeOfPerson(state, world, id) === WITH_PLAYER) === following)
      .map(({ id }, nth) => the(state.map, id, nth === 0));
    return names.length === 0
      ? ""
      : `\n${say(state, `${names.length === 1 ? "person" : "people"}-${where}`, { list: series(state.map, names, "word-and") })}`;
  };
  return line(false, "here") + line(true, "following");
}

/** A room's exits in a line; those that lead to a room already seen name it. */
export function waysOut(state: State, world: World, room: number = state.here): string {
  const ways = exitsOf(roomAt(state.map, room)).map(([direction, exit]) => {
    const to = world.roomIndex.get(exit.to);
    const name = directionName(state.map, direction);
    if (isLocked(state, room, direction, exit)) return `${name} (${say(state, "state-locked")})`;
    if (closedDoor(state, world, room, direction)) return `${name} (${say(state, "state-closed")})`;
    return to !== undefined && hasSeen(state, to) ? `${name} (${roomAt(state.map, to).name})` : name;
  });
  return ways.join(", ") || say(state, "exits-none");
}

/** One item a line, with what it holds set in beneath it. */
function listing(state: State, world: World, ids: readonly string[], indent = "\n   "): string {
  let lines = "";
  for (const id of ids)
    lines += indent + labelOf(state, world, id) + listing(state, world, heldBy(state, world, id), `${indent}  `);
  return lines;
}

/** The command `look`. */
export function look(state: State): string {
  requireState(state);
  const world = worldOf(state.map);
  const description = descriptionOf(state, world);
  const heading = `${say(state, "look", { room: state.here })}${description && `\n${description}`}`;
  const items = listing(state, world, listedHere(state, world)) || `\n   ${say(state, "contents-none")}`;
  const contents = isDark(state, world) ? "" : `\n${say(state, "contents")}${items}`;
  return printable(
    heading +
      contents +
      company(state, world) +
      (description && `\n${say(state, "exits", { list: waysOut(state, world) })}`),
  );
}

/** The command `inventory`. */
export function listInventory(state: State): string {
  requireState(state);
  return printable(
    say(state, "inventory") +
      (listing(state, worldOf(state.map), itemsOf(state.carried)) || `\n   ${say(state, "inventory-none")}`),
  );
}
