import { badArgument } from "@kit/core/internal";
import type { Direction } from "../direction.js";
import type { Exit, Room } from "../map.js";

/** A name and six neighbours. */
export const FIELDS = 7;

/** The directions of a row's six neighbours. */
export const COLUMNS: readonly Direction[] = ["north", "east", "south", "west", "up", "down"];

function isFilled(field: string | null | undefined): field is string {
  return Boolean(field) && (field?.length !== "none".length || field.toLowerCase() !== "none");
}

/** A room from one line's fields: its name, six neighbours (`null` or `None` for no exit), then its items. */
export function createRoom(fields: readonly (string | null)[]): Room {
  const [name] = fields;
  if (fields.length < FIELDS || !name)
    badArgument("fields", "a name, six neighbours and then any items", JSON.stringify(fields));
  const exits: Partial<Record<Direction, Exit>> = {};
  COLUMNS.forEach((direction, i) => {
    const to = fields[i + 1];
    if (isFilled(to)) exits[direction] = { to };
  });
  return { id: name, name, exits, contents: fields.slice(FIELDS).filter(isFilled) };
}
