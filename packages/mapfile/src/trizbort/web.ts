import type { Problems } from "@kit/core";
import { fail, isRecord, parseJson, quote } from "@kit/core/internal";
import { type Either, flatMap, right } from "fp-ts/lib/Either.js";
import type { Direction } from "../direction.js";
import { overRoomLimit, tooManyRooms } from "../limits.js";
import {
  drop,
  type End,
  emptySketch,
  type Place,
  PORTS,
  readLabel,
  readPosition,
  type Sketch,
  type SketchRoom,
} from "./sketch.js";

const PLAIN_ITEM = "5";
const SOLID_LINE = "0";
const END_TYPES: readonly (Direction | undefined)[] = [undefined, "in", "out", "up", "down"];

/** A field, with or without the underscore that some versions put before it. */
function field(from: unknown, key: string): unknown {
  return isRecord(from) ? (from[key] ?? from[`_${key}`]) : undefined;
}

function textOf(from: unknown, key: string): string {
  const value = field(from, key);
  return typeof value === "string" || typeof value === "number" ? String(value).trim() : "";
}

function listOf(from: unknown, key: string): readonly unknown[] {
  const value = field(from, key);
  return Array.isArray(value) ? value : [];
}

const isOn = (from: unknown, key: string): boolean =>
  field(from, key) === true || /^(?:true|1)$/i.test(textOf(from, key));

function readObjects(sketch: Sketch, objects: readonly unknown[], place: Place): SketchRoom["objects"] {
  return objects.flatMap((object) => {
    const inside = listOf(object, "content");
    if (inside.length > 0) drop(sketch, "the nesting of an object, which now lies in the room", place);
    if (!["", PLAIN_ITEM].includes(textOf(object, "kind"))) drop(sketch, "the kind of an object", place);
    const name = textOf(object, "name");
    if (name === "") drop(sketch, "an object with no name", place);
    return [
      ...(name === "" ? [] : [{ name, description: textOf(object, "description") }]),
      ...readObjects(sketch, inside, place),
    ];
  });
}

function readRoom(sketch: Sketch, room: unknown, place: Place): void {
  const width = textOf(room, "width") || textOf(room, "w");
  const height = textOf(room, "height") || textOf(room, "h");
  sketch.rooms.push({
    id: textOf(room, "id"),
    name: textOf(room, "name"),
    subtitle: textOf(room, "subtitle"),
    description: textOf(room, "description"),
    objects: readObjects(sketch, listOf(room, "objects"), place),
    position: readPosition(sketch, { x: textOf(room, "x"), y: textOf(room, "y"), width, height }, place),
    place,
  });
  if (isOn(room, "dark")) drop(sketch, "the darkness of a room", place);
  if (isOn(room, "endroom")) drop(sketch, "the mark of an end room", place);
}

function readConnector(sketch: Sketch, connector: unknown, place: Place): void {
  const end = (side: "start" | "end", dock: string): End => {
    const room = textOf(connector, dock);
    const port = Number(textOf(connector, `${side}Dir`));
    const known = Number.isInteger(port) && port >= 0 && port < PORTS;
    if (!known) drop(sketch, "a port that is no compass point, taken as north", place);
    const { named, decorated } = readLabel(textOf(connector, `${side}Label`));
    if (decorated) drop(sketch, "a label on a connection", place);
    return {
      room: room === "" || room === "0" ? undefined : room,
      port: known ? port : 0,
      named: END_TYPES[Number(textOf(connector, `${side}Type`))] ?? named,
    };
  };
  sketch.connections.push({
    start: end("start", "dockStart"),
    end: end("end", "dockEnd"),
    oneWay: isOn(connector, "oneWay"),
    place,
  });
  if (!["", SOLID_LINE].includes(textOf(connector, "lineStyle")))
    drop(sketch, "the dashes of a connection, which is now always open", place);
  if (textOf(connector, "name") !== "") drop(sketch, "the name or description of a connection", place);
}

export function readWeb(text: string): Either<Problems, Sketch> {
  if (overRoomLimit(text, /"_?type"\s*:\s*"Room"/g)) return tooManyRooms();
  return flatMap(parseJson(text, "map"), (root) => {
    if (!Array.isArray(field(root, "elements")))
      return fail("wrong-format", "This is not a trizbort.io map: it has no list of elements.", { line: 1 });
    const sketch = emptySketch();
    sketch.title = textOf(root, "title");
    sketch.intro = textOf(root, "description");
    if (!["", "0"].includes(textOf(root, "startRoom"))) sketch.start = textOf(root, "startRoom");
    if (textOf(root, "author") !== "") drop(sketch, 'the map\'s "author"', { path: "author" });
    const list = isRecord(root) && "elements" in root ? "elements" : "_elements";
    listOf(root, "elements").forEach((element, index) => {
      const type = textOf(element, "type").toLowerCase();
      const place = { path: `${list}[${index}]` };
      if (type === "room") readRoom(sketch, element, place);
      else if (type === "connector") readConnector(sketch, element, place);
      else drop(sketch, `an element of the type ${quote(type)}`, place);
    });
    return right(sketch);
  });
}
