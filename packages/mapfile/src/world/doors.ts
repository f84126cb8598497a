import type { Problem } from "@kit/core";
import { fold, quote } from "@kit/core/internal";
import { type Exit, exitsOf, type Item, type Room } from "../map.js";
import { namesOf } from "../names.js";

/** Gives every side of a door the lock that one of them states, and the id of its item if it is one. */
export function joinDoors(rooms: readonly Room[], items: readonly Item[], problems: Problem[]): Room[] {
  const locks = new Map<string, Exit>();
  for (const room of rooms) {
    for (const exit of Object.values(room.exits)) {
      if (exit.door !== undefined && exit.key !== undefined)
        locks.set(fold(exit.door), { ...exit, ...locks.get(fold(exit.door)) });
    }
  }
  const openable = items.filter((item) => item.openable);
  const things = namesOf(openable);
  const doors = namesOf([...[...locks.keys()].map((id) => ({ id })), ...openable]);
  return rooms.map((room, index) => {
    let { exits } = room;
    for (const [direction, exit] of exitsOf(room)) {
      const report = (message: string): number =>
        problems.push({ code: "bad-lock", message, path: `rooms[${index}].exits.${direction}` });
      const lock = exit.door === undefined ? undefined : locks.get(fold(exit.door));
      const item = exit.door === undefined ? undefined : things.find(exit.door);
      if (lock) {
        const { if: _if, unless: _unless, ...shared } = lock;
        const joined = { ...shared, ...exit, door: item ?? lock.door };
        if (joined.key !== lock.key || joined.consumesKey !== lock.consumesKey) {
          report(`The sides of the door ${quote(exit.door)} disagree about its key.`);
        }
        exits = { ...exits, [direction]: joined };
      } else if (item !== undefined) {
        exits = { ...exits, [direction]: { ...exit, door: item } };
      } else if (exit.door !== undefined) {
        report(
          `No side of the door ${quote(exit.door)} has a key, and it is no openable item.${doors.hint(exit.door)}`,
        );
      } else if (exit.key === undefined && (exit.consumesKey || exit.locked !== undefined)) {
        report(`This exit has ${exit.consumesKey ? "consumesKey" : "a locked message"} but no key.`);
      }
    }
    return exits === room.exits ? room : { ...room, exits };
  });
}
