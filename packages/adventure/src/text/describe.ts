// What the player reads on looking around.
import { printable } from "@kit/core";
import { exitsOf } from "@kit/mapfile";
import { testOf } from "../model/compile.js";
import { itemsOf, type Pile } from "../model/pile.js";
import { peopleHere } from "../model/scope.js";
import { hasSeen, isLocked, pileAt, placeOfPerson, type State } from "../model/state.js";
import { nameOf, roomAt, WITH_PLAYER, type World, worldOf } from "../model/world.js";
import { passes } from "../rules/conditions.js";
import { turnFrom } from "../rules/turn.js";
import { directionName, say, series, the } from "./say.js";

/** The room's description, with the details that are true now. Empty when it has none. */
export function descriptionOf(state: State, world: World): string {
  const { description, details } = roomAt(state.map, state.here);
  if (!details) return description ?? "";
  return [
    description,
    ...details.filter((detail) => passes(turnFrom(state, world), testOf(detail))).map(({ say }) => say),
  ]
    .filter(Boolean)
    .join(" ");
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
    if (isLocked(state, room, direction, exit)) return say(state, "exit-locked", { direction });
    const name = directionName(state.map, direction);
    return to !== undefined && hasSeen(state, to) ? `${name} (${roomAt(state.map, to).name})` : name;
  });
  return ways.join(", ") || say(state, "exits-none");
}

function listing(world: World, pile: Pile, empty: string): string {
  let lines = "";
  for (const item of itemsOf(pile)) lines += `\n   ${nameOf(world, item)}`;
  return lines || `\n   ${empty}`;
}

/** The command `look`. */
export function look(state: State): string {
  const world = worldOf(state.map);
  const description = descriptionOf(state, world);
  const heading = `${say(state, "look", { room: state.here })}${description && `\n${description}`}`;
  const contents = `\n${say(state, "contents")}${listing(world, pileAt(state, state.here, world), say(state, "contents-none"))}`;
  return printable(
    heading +
      contents +
      company(state, world) +
      (description && `\n${say(state, "exits", { list: waysOut(state, world) })}`),
  );
}

/** The command `inventory`. */
export function listInventory(state: State): string {
  return printable(say(state, "inventory") + listing(worldOf(state.map), state.carried, say(state, "inventory-none")));
}
