// Warnings about a map's shape, whatever format it came in.

import type { Problem } from "@kit/core";
import { quote } from "@kit/core/internal";
import type { Direction } from "./direction.js";
import { callsCode, effectsOf } from "./language/rule.js";
import { exitsOf, type GameMap } from "./map.js";
import { expand } from "./shorthand/expand.js";
import { MOST_ALIKE } from "./warnings.js";

/** Where a room, or one of its exits, stands in the file. */
export type PlaceOf = (room: number, direction?: Direction) => Pick<Problem, "line" | "path">;

interface RoomGraph {
  /** For each room, the indexes of the rooms that its exits lead to. */
  readonly targets: readonly (readonly number[])[];
  /** The indexes of the rooms that neither exits nor `go` effects lead to from the start, even with every lock open. */
  readonly cutOff: readonly number[];
}

export function roomGraphOf(map: GameMap): RoomGraph {
  const indexes = new Map<string, number>();
  for (const [index, { id }] of map.rooms.entries()) indexes.set(id, index);
  const indexOf = (id: string): number => indexes.get(id) ?? -1;
  const targets = map.rooms.map((room) => exitsOf(room).map(([, { to }]) => indexOf(to)));

  const effects = effectsOf(expand(map).rules);
  const pending = [map.start, ...effects.flatMap((effect) => (effect.kind === "go" ? [effect.go] : []))].map(indexOf);
  const reached = new Uint8Array(map.rooms.length);
  for (let room = pending.pop(); room !== undefined; room = pending.pop()) {
    if (reached[room] === 0) pending.push(...(targets[room] ?? []));
    reached[room] = 1;
  }
  return { targets, cutOff: [...map.rooms.keys()].filter((index) => reached[index] === 0) };
}

export function survey(map: GameMap, placeOf: PlaceOf): Problem[] {
  const graph = roomGraphOf(map);
  const { targets } = graph;
  const cutOff = callsCode(map.rules) ? [] : graph.cutOff;
  // Nobody needs a way back from the room that ends the game.
  const last = map.goal?.if || map.goal?.unless ? undefined : map.goal?.room;
  const warnings: Problem[] = [];
  for (const group of cutOff.length > MOST_ALIKE ? [cutOff] : cutOff.map((index) => [index])) {
    const names = group.slice(0, MOST_ALIKE).map((index) => quote(map.rooms[index]?.id));
    const others = group.length - names.length;
    const message = `${names.join(", ")}${others > 0 ? ` and ${others} more` : ""} cannot be reached from the start.`;
    warnings.push({ code: "unreachable-room", message, ...placeOf(group[0] ?? 0) });
  }
  map.rooms.forEach((room, index) => {
    exitsOf(room).forEach(([direction, { to }], nth) => {
      if (to === last || targets[targets[index]?.[nth] ?? -1]?.includes(index)) return;
      const message = `The exit ${direction} from ${quote(room.id)} leads to ${quote(to)}, which has no direct way back.`;
      warnings.push({ code: "no-way-back", message, ...placeOf(index, direction) });
    });
  });
  return warnings;
}
