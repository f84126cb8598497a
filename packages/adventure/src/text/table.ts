// A room as a table, for programmers.
import { printable } from "@kit/core";
import { badArgument } from "@kit/core/internal";
import type { Direction } from "@kit/mapfile";
import { waysFrom } from "../mechanics/ways.js";
import { itemsOf } from "../state/pile.js";
import { sceneOf } from "../state/scene.js";
import type { State } from "../state/state.js";
import { nameOf, roomAt } from "../story/story.js";
import type { MessageKey } from "../story/words.js";
import { say } from "./say.js";

const ESCAPES: Readonly<Record<string, string>> = { "\\": "\\\\", "\n": "\\n", "\r": "\\r", "\t": "\\t" };

function pythonEscape(sign: string): string {
  const hex = (sign.codePointAt(0) ?? 0).toString(16);
  if (hex.length <= 2) return ESCAPES[sign] ?? `\\x${hex.padStart(2, "0")}`;
  return hex.length <= 4 ? `\\u${hex.padStart(4, "0")}` : `\\U${hex.padStart(8, "0")}`;
}

/** Text as Python's `repr` shows it. */
function pythonText(text: string): string {
  const mark = text.includes("'") && !text.includes('"') ? '"' : "'";
  const escaped = text.replace(/\\|(?! )[\p{C}\p{Z}]/gu, pythonEscape);
  return mark + escaped.replaceAll(mark, `\\${mark}`) + mark;
}

const RELATIONS: Readonly<Partial<Record<Direction, MessageKey>>> = {
  up: "table-up",
  down: "table-down",
  in: "table-in",
  out: "table-out",
};
const LABEL_WIDTH = "Room to the north: ".length;

const row = (label: string, value: string): string => `   ${label.padEnd(LABEL_WIDTH)} ${value}`;

/** A room's exits and what lies in it now, as a table. Default: the current room. */
export function displayRoom(state: State, roomId?: string): string {
  const scene = sceneOf(state);
  const { story, map } = scene;
  const room = roomId === undefined ? scene.here : story.roomIndex.get(roomId);
  if (room === undefined) return badArgument("roomId", "the id of a room", roomId);
  const exits = waysFrom(scene, room).map(({ direction, to }) =>
    row(say(scene, RELATIONS[direction] ?? "table-way", { direction }), roomAt(map, to).name),
  );
  const items = itemsOf(scene.pileAt(room)).map((item) => pythonText(nameOf(story, item)));
  const heading = `${say(scene, "table-name")}  ${roomAt(map, room).name}`;
  return printable([heading, ...exits, row(say(scene, "table-contents"), `[${items.join(", ")}]`)].join("\n"));
}
