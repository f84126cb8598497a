// Warnings about a map's shape, whatever format it came in.
import type { Problem } from "@kit/core";
import { quote } from "@kit/core/internal";
import type { Direction } from "./direction.js";
import { exitsOf, type GameMap, type Room } from "./map.js";

/** Where a room, or one of its exits, stands in the file. */
export type PlaceOf = (room: number, direction?: Direction) => Pick<Problem, "line" | "path">;

function reachable(map: GameMap, rooms: ReadonlyMap<string, Room>): ReadonlySet<string> {
  const effects = (map.rules ?? []).flatMap((rule) => rule.do ?? []);
  const reached = new Set([map.start, ...effects.flatMap((effect) => ("go" in effect ? [effect.go] : []))]);
  for (const id of reached) for (const exit of Object.values(rooms.get(id)?.exits ?? {})) reached.add(exit.to);
  return reached;
}

export function survey(map: GameMap, placeOf: PlaceOf): Problem[] {
  const rooms = new Map<string, Room>();
  for (const room of map.rooms) rooms.set(room.id, room);
  const reached = reachable(map, rooms);
  // Nobody needs a way back from the room that ends the game.
  const last = map.goal?.if || map.goal?.unless ? undefined : map.goal?.room;
  const warnings: Problem[] = [];
  map.rooms.forEach((room, index) => {
    if (!reached.has(room.id)) {
      warnings.push({
        code: "unreachable-room",
        message: `${quote(room.id)} cannot be reached from the start.`,
        ...placeOf(index),
      });
    }
    for (const [direction, { to }] of exitsOf(room)) {
      if (to === last || Object.values(rooms.get(to)?.exits ?? {}).some((back) => back.to === room.id)) continue;
      const message = `The exit ${direction} from ${quote(room.id)} leads to ${quote(to)}, which has no direct way back.`;
      warnings.push({ code: "no-way-back", message, ...placeOf(index, direction) });
    }
  });
  return warnings;
}

export function byLine(a: Problem, b: Problem): number {
  return (a.line ?? 0) - (b.line ?? 0);
}
