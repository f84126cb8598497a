// What the player reads on looking around.
import { printable } from "@kit/core";
import { badArgument } from "@kit/core/internal";
import { type Direction, exitsOf } from "@kit/mapfile";
import { series } from "../phrase.js";
import { itemsOf, type Pile } from "../pile.js";
import { conditionsHold } from "../rules/conditions.js";
import { hasSeen, isLocked, peopleHere, pileAt, placeOfPerson, type State } from "../state.js";
import { nameOf, roomAt, WITH_PLAYER, type World, worldOf } from "../world.js";

/** The room's description, with the details that are true now. Empty when it has none. */
export function descriptionOf(state: State, world: World): string {
  const { description, details } = roomAt(state.map, state.here);
  if (!details) return description ?? "";
  return [description, ...details.filter((detail) => conditionsHold(state, world, detail)).map(({ say }) => say)]
    .filter(Boolean)
    .join(" ");
}

/** A line or two about who is here, each after a newline. */
export function company(state: State, world: World): string {
  if (world.people.size === 0) return "";
  const line = (following: boolean, where: string): string => {
    const names = peopleHere(state, world)
      .filter(({ id }) => (placeOfPerson(state, world, id) === WITH_PLAYER) === following)
      .map(({ name }) => name);
    return names.length === 0 ? "" : `\n${series(names, "and")} ${names.length === 1 ? "is" : "are"} ${where}.`;
  };
  return line(false, "here") + line(true, "with you");
}

/** A room's exits in a line; those that lead to a room already seen name it. */
export function waysOut(state: State, world: World, room: number = state.here): string {
  const ways = exitsOf(roomAt(state.map, room)).map(([direction, exit]) => {
    const to = world.roomIndex.get(exit.to);
    if (isLocked(state, room, direction, exit)) return `${direction} (locked)`;
    return to !== undefined && hasSeen(state, to) ? `${direction} (${roomAt(state.map, to).name})` : direction;
  });
  return ways.join(", ") || "none";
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
  const heading = `You are currently in the ${roomAt(state.map, state.here).name}.${description && `\n${description}`}`;
  const contents = `\nContents of the room:${listing(world, pileAt(state, state.here, world), "None")}`;
  return printable(heading + contents + company(state, world) + (description && `\nExits: ${waysOut(state, world)}.`));
}

/** The command `inventory`. */
export function listInventory(state: State): string {
  return printable(`You are currently carrying:${listing(worldOf(state.map), state.carried, "nothing.")}`);
}

const ESCAPES: Readonly<Record<string, string>> = { "\\": "\\\\", "\n": "\\n", "\r": "\\r", "\t": "\\t" };

/** Text as Python's `repr` shows it. */
function pythonText(text: string): string {
  const mark = text.includes("'") && !text.includes('"') ? '"' : "'";
  const escaped = text.replace(/\\|(?! )[\p{C}\p{Z}]/gu, (sign) => {
    const hex = (sign.codePointAt(0) ?? 0).toString(16);
    return (
      ESCAPES[sign] ??
      (hex.length <= 2
        ? `\\x${hex.padStart(2, "0")}`
        : hex.length <= 4
          ? `\\u${hex.padStart(4, "0")}`
          : `\\U${hex.padStart(8, "0")}`)
    );
  });
  return mark + escaped.replaceAll(mark, `\\${mark}`) + mark;
}

const RELATIONS: Readonly<Partial<Record<Direction, string>>> = {
  up: "above",
  down: "below",
  in: "inside",
  out: "outside",
};
const LABEL_WIDTH = "Room to the north: ".length;

/** A room's exits and what lies in it now, as a table. Default: the current room. */
export function displayRoom(state: State, roomId?: string): string {
  const world = worldOf(state.map);
  const index =
    roomId === undefined
      ? state.here
      : (world.roomIndex.get(roomId) ?? badArgument("roomId", "the id of a room", roomId));
  const room = roomAt(state.map, index);
  const row = (label: string, value: string): string => `   ${`Room ${label}:`.padEnd(LABEL_WIDTH)} ${value}`;
  const exits = exitsOf(room).map(([direction, { to }]) =>
    row(RELATIONS[direction] ?? `to the ${direction}`, state.map.rooms[world.roomIndex.get(to) ?? -1]?.name ?? to),
  );
  const contents = itemsOf(pileAt(state, index, world)).map((item) => pythonText(nameOf(world, item)));
  return printable([`Room name:  ${room.name}`, ...exits, row("contents", `[${contents.join(", ")}]`)].join("\n"));
}
