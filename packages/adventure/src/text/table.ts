// A room as a table, for programmers.

import { printable } from "@kit/core";
import { badArgument } from "@kit/core/internal";
import { type Direction, exitsOf } from "@kit/mapfile";
import { itemsOf } from "../model/pile.js";
import { pileAt, type State } from "../model/state.js";
import { requireState } from "../model/state-check.js";
import { nameOf, roomAt, worldOf } from "../model/world.js";
import { type StoryKey, say } from "./say.js";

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

const RELATIONS: Readonly<Partial<Record<Direction, StoryKey>>> = {
  up: "table-up",
  down: "table-down",
  in: "table-in",
  out: "table-out",
};
const LABEL_WIDTH = "Room to the north: ".length;

/** A room's exits and what lies in it now, as a table. Default: the current room. */
export function displayRoom(state: State, roomId?: string): string {
  requireState(state);
  const world = worldOf(state.map);
  const index =
    roomId === undefined
      ? state.here
      : (world.roomIndex.get(roomId) ?? badArgument("roomId", "the id of a room", roomId));
  const room = roomAt(state.map, index);
  const row = (label: string, value: string): string => `   ${label.padEnd(LABEL_WIDTH)} ${value}`;
  const exits = exitsOf(room).map(([direction, { to }]) =>
    row(
      say(state, RELATIONS[direction] ?? "table-way", { direction }),
      state.map.rooms[world.roomIndex.get(to) ?? -1]?.name ?? to,
    ),
  );
  const contents = itemsOf(pileAt(state, index, world)).map((item) => pythonText(nameOf(world, item)));
  return printable(
    [
      `${say(state, "table-name")}  ${room.name}`,
      ...exits,
      row(say(state, "table-contents"), `[${contents.join(", ")}]`),
    ].join("\n"),
  );
}
