// The rooms that the player has been in, as a bit for each.
import { eachSlot, type Slots, slotAt, withSlot } from "@kit/core/internal";
import type { GameMap } from "@kit/mapfile";

interface Explored {
  readonly map: GameMap;
  readonly seen: Slots<number>;
}

const ROOMS_PER_WORD = 30;

const wordCount = (map: GameMap): number => Math.ceil(map.rooms.length / ROOMS_PER_WORD);
const wordOf = (room: number): number => (room / ROOMS_PER_WORD) | 0;
const bitOf = (room: number): number => 1 << (room % ROOMS_PER_WORD);
const bitsAround = ({ map, seen }: Explored, room: number): number => slotAt(seen, wordCount(map), wordOf(room)) ?? 0;

export const hasSeen = (explored: Explored, room: number): boolean => (bitsAround(explored, room) & bitOf(room)) !== 0;

export function withSeen(explored: Explored, room: number): Slots<number> {
  const { map, seen } = explored;
  const bits = bitsAround(explored, room);
  return bits & bitOf(room) ? seen : withSlot(seen, wordCount(map), wordOf(room), bits | bitOf(room));
}

export function seenRooms({ map, seen }: Explored): number[] {
  const rooms: number[] = [];
  eachSlot(seen, wordCount(map), (bits, word) => {
    for (let room = word * ROOMS_PER_WORD; wordOf(room) === word; room++) if (bits & bitOf(room)) rooms.push(room);
  });
  return rooms;
}
