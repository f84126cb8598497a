import type { Problems } from "@kit/core";
import { fail, MEBIBYTE, readText } from "@kit/core/internal";
import type { Either } from "fp-ts/lib/Either.js";

/** The largest map file that is read, in bytes. */
export const maxMapBytes: number = 64 * MEBIBYTE;

export const MAX_ROOMS = 200_000;

export function readMapText(input: string | Uint8Array): Either<Problems, string> {
  return readText(input, "story", maxMapBytes);
}

export function tooManyRooms(): Either<Problems, never> {
  return fail("too-many-rooms", "This story is over the limit of 200,000 rooms.");
}

/** Whether a global pattern matches more often than a map may have rooms. Far cheaper than parsing to find out. */
export function overRoomLimit(text: string, room: RegExp, allowance = 0): boolean {
  let count = 0;
  while (room.test(text)) if (++count > MAX_ROOMS + allowance) return true;
  return false;
}
