import { drawRooms, layOut } from "@kit/mapfile/drawing";
import type { SeenRoom, View } from "./view.js";

/** A view that was stored or built without positions is laid out from its exits. */
function withPositions(seen: readonly SeenRoom[]): readonly SeenRoom[] {
  if (seen.every(({ position }) => position)) return seen;
  const rooms = seen.map(({ id, name, exits }) => ({
    id,
    name,
    contents: [],
    exits: Object.fromEntries(exits.flatMap(({ direction, to }) => (to === null ? [] : [[direction, { to }]]))),
  }));
  const positions = layOut({ start: seen[0]?.id ?? "", rooms });
  return seen.map((room, index) => ({ ...room, position: positions[index] ?? room.position }));
}

/** The rooms seen so far as an SVG document, with the current one marked. Rooms stay put, and the `viewBox` grows. */
export function viewToImage(view: View): string {
  return drawRooms(withPositions(view.seen), view.room.id);
}
