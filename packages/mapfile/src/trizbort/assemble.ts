import type { Problem, Problems } from "@kit/core";
import { fail, fold, quote, unlessProblems } from "@kit/core/internal";
import type { Either } from "fp-ts/lib/Either.js";
import { MAX_ROOMS, tooManyRooms } from "../limits.js";
import type { GameMap, Item, ParsedMap, Room } from "../map.js";
import { idMaker, tidy } from "../names.js";
import { survey } from "../survey.js";
import { summed } from "../warnings.js";
import { connect, type OpenRoom } from "./exits.js";
import { drop, type Sketch, type SketchRoom } from "./sketch.js";

const LONGEST_CHAIN = 16;

const prose = (text: string): string => text.replace(/\r\n?/g, "\n").trim();

/** The objects that have a description, by folded name. */
function describedItems(sketch: Sketch): ReadonlyMap<string, Item> {
  const items = new Map<string, Item>();
  for (const { objects, place } of sketch.rooms) {
    for (const object of objects) {
      const name = tidy(object.name);
      const description = prose(object.description ?? "");
      const known = items.get(fold(name));
      if (description === "" || known?.description === description) continue;
      if (known) drop(sketch, "a second description of an object", place);
      else items.set(fold(name), { id: name, name, description });
    }
  }
  return items;
}

/** A box that refers to another room is no room of its own: its lines and objects are that room's. */
function withoutStandIns(sketch: Sketch): { drawn: readonly SketchRoom[]; standIns: ReadonlyMap<string, string> } {
  const byId = new Map(sketch.rooms.map((room) => [room.id, room]));
  const standIns = new Map<string, string>();
  for (const room of sketch.rooms) {
    let original: SketchRoom | undefined = room;
    for (let hops = 0; original?.standsFor !== undefined; hops++)
      original = hops < LONGEST_CHAIN ? byId.get(original.standsFor) : undefined;
    if (!original) drop(sketch, "a reference to a room that is not there", room.place);
    if (!original || original === room) continue;
    standIns.set(room.id, original.id);
    for (const object of room.objects) original.objects.push(object);
    if (room.description.trim() !== "") drop(sketch, "the description of a reference to a room", room.place);
  }
  return { drawn: sketch.rooms.filter(({ id }) => !standIns.has(id)), standIns };
}

export function assemble(sketch: Sketch): Either<Problems, ParsedMap> {
  if (sketch.rooms.length > MAX_ROOMS) return tooManyRooms();
  const { drawn, standIns } = withoutStandIns(sketch);
  const names = drawn.map(({ name }) => tidy(name) || "Unnamed room");
  const nextId = idMaker(names);
  const items = describedItems(sketch);
  const byFileId = new Map<string, OpenRoom>();
  const problems: Problem[] = [];
  const rooms = drawn.map((room, index): Room => {
    const name = names[index] ?? "";
    const description = [room.subtitle, room.description].map(prose).filter(Boolean).join("\n");
    const contents = room.objects.map((object) => items.get(fold(object.name))?.id ?? tidy(object.name));
    const { position } = room;
    const made = {
      id: nextId(name),
      name,
      ...(description && { description }),
      ...(position && { position }),
      exits: {},
      contents,
    };
    if (byFileId.has(room.id))
      problems.push({ code: "duplicate-room", message: `Two rooms have the id ${quote(room.id)}.`, ...room.place });
    byFileId.set(room.id, made);
    return made;
  });
  for (const [id, original] of standIns) {
    const room = byFileId.get(original);
    if (room) byFileId.set(id, room);
  }
  const marked = sketch.start === undefined ? undefined : byFileId.get(sketch.start);
  const start = marked ?? rooms[0];
  if (!start) return fail("no-rooms", "This map has no rooms.", { line: 1 });

  const warnings = connect(sketch.connections, byFileId);
  if (!marked) {
    warnings.push({
      code: "no-start",
      message: `No room is marked as the start, so play starts in ${quote(start.id)}.`,
      ...drawn[0]?.place,
    });
  }
  for (const [what, places] of sketch.dropped) {
    warnings.push({
      code: "not-kept",
      message: `Not kept: ${what}${places.length > 1 ? ` (here and ${places.length - 1} more)` : ""}.`,
      ...places[0],
    });
  }
  const title = prose(sketch.title);
  const intro = prose(sketch.intro);
  const map: GameMap = {
    ...(title && { title }),
    ...(intro && { intro }),
    start: start.id,
    rooms,
    ...(items.size > 0 && { items: [...items.values()] }),
  };
  return unlessProblems(problems, {
    map,
    warnings: summed(warnings.concat(survey(map, (index) => drawn[index]?.place ?? {}))),
  });
}
