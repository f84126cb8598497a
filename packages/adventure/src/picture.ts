import { mapToImage } from "@kit/mapfile";
import type { View } from "./view.js";

// No room has this id, so an exit to it is drawn as leading off the map.
const UNEXPLORED = "";

/** The rooms seen so far as an SVG document, with the current one marked. */
export function viewToImage(view: View): string {
  const rooms = view.seen.map(({ id, name, exits }) => ({
    id,
    name,
    contents: [],
    exits: Object.fromEntries(
      exits.map(({ direction, locked, to }) => [direction, { to: to ?? UNEXPLORED, ...(locked && { key: "?" }) }]),
    ),
  }));
  return mapToImage({ start: rooms[0]?.id ?? view.room.id, rooms }, { here: view.room.id });
}
