import type { Problems } from "@kit/core";
import { fail, MAX_DEPTH, quote } from "@kit/core/internal";
import { type Either, right } from "fp-ts/lib/Either.js";
import { SaxesParser } from "saxes";
import { overRoomLimit, tooManyRooms } from "../limits.js";
import { drop, type End, emptySketch, type Place, readLabel, readPosition, type Sketch } from "./sketch.js";

interface Element {
  readonly name: string;
  readonly attributes: Readonly<Record<string, string | undefined>>;
  readonly place: Place;
  readonly children: Element[];
  text: string;
}

const PORT_NAMES = ["n", "nne", "ne", "ene", "e", "ese", "se", "sse", "s", "ssw", "sw", "wsw", "w", "wnw", "nw", "nnw"];

function readXml(text: string): Either<Problems, Element> {
  const parser = new SaxesParser();
  const document: Element = { name: "", attributes: {}, place: {}, children: [], text: "" };
  const open = [document];
  // The declaration must come first, so blank lines above it are counted and cut.
  const body = text.trimStart();
  const above = text.slice(0, text.length - body.length).split("\n").length - 1;
  let line = 1;
  const addText = (more: string): void => {
    (open.at(-1) ?? document).text += more;
  };
  parser.on("opentagstart", () => {
    line = parser.line + above - (parser.column === 0 ? 1 : 0);
  });
  parser.on("opentag", ({ name, attributes }) => {
    const element = { name, attributes, place: { line }, children: [], text: "" };
    open.at(-1)?.children.push(element);
    if (open.push(element) > MAX_DEPTH + 1) parser.fail("too deep");
  });
  parser.on("closetag", () => open.pop());
  parser.on("text", addText);
  parser.on("cdata", addText);
  try {
    parser.write(body).close();
    return right(document);
  } catch (error) {
    const place = { line: parser.line + above };
    if (open.length > MAX_DEPTH + 1)
      return fail("too-deep", `This map nests deeper than the limit of ${MAX_DEPTH} levels.`, place);
    const reason = (error instanceof Error ? error.message : String(error)).replace(/^\d+:\d+: |\.$/g, "");
    return fail("syntax", `This map is not valid XML: ${quote(reason).slice(1, -1)}.`, place);
  }
}

const child = (parent: Element | undefined, name: string): Element | undefined =>
  parent?.children.find((element) => element.name === name);
const lower = (value: string | undefined): string => value?.trim().toLowerCase() ?? "";
const isYes = (value: string | undefined): boolean => ["yes", "true", "1"].includes(lower(value));

function readObjects(sketch: Sketch, objects: Element | undefined): { name: string }[] {
  if (!objects) return [];
  return objects.text.split(/(?<!\\)\||\n/).flatMap((written, index) => {
    const entry = written.replaceAll("\\|", "|").trim();
    const name = entry.replace(/ ?(?:\[[^[\]]*\] ?)+/g, " ").trim();
    if (name !== entry) drop(sketch, "the flags of an object, such as [c]", objects.place);
    if (entry !== "" && index > 0 && written.startsWith(" "))
      drop(sketch, "the nesting of an object, which now lies in the room", objects.place);
    return name === "" ? [] : [{ name }];
  });
}

function readRoom(sketch: Sketch, room: Element): void {
  const { place, attributes } = room;
  const {
    id = "",
    name = "",
    subtitle = "",
    description = "",
    region = "",
    x = "",
    y = "",
    w = "",
    h = "",
  } = attributes;
  sketch.rooms.push({
    id: id.trim(),
    name,
    standsFor: ["", "-1"].includes(lower(attributes.referenceRoom)) ? undefined : attributes.referenceRoom?.trim(),
    subtitle,
    description,
    objects: readObjects(sketch, child(room, "objects")),
    position: readPosition(sketch, { x, y, width: w, height: h }, place),
    place,
  });
  if (isYes(attributes.isStartRoom)) sketch.start ??= id.trim();
  if (isYes(attributes.isDark)) drop(sketch, "the darkness of a room", place);
  if (isYes(attributes.isEndRoom)) drop(sketch, "the mark of an end room", place);
  if (!["", "noregion"].includes(lower(region))) drop(sketch, "the region of a room", place);
}

function readLine(sketch: Sketch, line: Element): void {
  const { place, attributes } = line;
  const points = line.children.filter(({ name }) => name === "dock" || name === "point");
  points.sort((a, b) => Number(a.attributes.index) - Number(b.attributes.index));
  const end = (point: Element | undefined, label: string | undefined): End => {
    const { named, decorated } = readLabel(label ?? "");
    if (decorated) drop(sketch, "a label on a connection", place);
    const port = PORT_NAMES.indexOf(lower(point?.attributes.port));
    const room = point?.name === "dock" ? point.attributes.id?.trim() : undefined;
    if (room !== undefined && port === -1 && !named)
      drop(sketch, "a port that is no compass point, taken as north", place);
    return { room, port: Math.max(port, 0), named };
  };
  const start = end(points[0], attributes.startText);
  const last = end(points.slice(1).at(-1), attributes.endText);
  sketch.connections.push({ start, end: last, oneWay: lower(attributes.flow) === "oneway", place });
  if (lower(attributes.midText) !== "") drop(sketch, "a label on a connection", place);
  if (attributes.name || attributes.description) drop(sketch, "the name or description of a connection", place);
  if (lower(attributes.style) === "dashed") drop(sketch, "the dashes of a connection, which is now always open", place);
  if (isYes(attributes.door) || child(line, "door")) drop(sketch, "a door, which is now an open exit", place);
}

export function readDesktop(text: string): Either<Problems, Sketch> {
  if (overRoomLimit(text, /<room\s(?!size=)/g)) return tooManyRooms();
  const document = readXml(text);
  if (document._tag === "Left") return document;
  const root = child(document.right, "trizbort");
  if (!root) return fail("wrong-format", "This XML is not a Trizbort map: it has no <trizbort> element.", { line: 1 });
  const sketch = emptySketch();
  for (const { name, text: content, place } of child(root, "info")?.children ?? []) {
    if (name === "title") sketch.title = content;
    else if (name === "description") sketch.intro = content;
    else if (content.trim() !== "") drop(sketch, `the map's ${quote(name)}`, place);
  }
  for (const element of child(root, "map")?.children ?? []) {
    if (element.name === "room") readRoom(sketch, element);
    else if (element.name === "line") readLine(sketch, element);
    else drop(sketch, `an element ${quote(element.name)}`, element.place);
  }
  return right(sketch);
}
