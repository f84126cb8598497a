import type { Problem } from "@kit/core";
import { fold, quote } from "@kit/core/internal";
import { type Exit, exitPath, exitsOf, type Item, mapExits, type Room } from "../map.js";
import { namesOf } from "../names.js";

/** Gives every side of a door the lock that one of them states, and the id of its item if it is one. */
export function joinDoors(rooms: readonly Room[], items: readonly Item[], problems: Problem[]): Room[] {
  const locks = new Map<string, Exit>();
  for (const room of rooms) {
    for (const [, exit] of exitsOf(room)) {
      if (exit.door !== undefined && exit.key !== undefined)
        locks.set(fold(exit.door), { ...exit, ...locks.get(fold(exit.door)) });
    }
  }
  const openable = items.filter((item) => item.openable);
  const things = namesOf(openable);
  const doors = namesOf([...[...locks.keys()].map((id) => ({ id })), ...openable]);
  const joined = (exit: Exit, report: (message: string) => void): Exit => {
    if (exit.door === undefined) {
      if (exit.key === undefined && (exit.consumesKey || exit.locked !== undefined))
        report(`This exit has ${exit.consumesKey ? "consumesKey" : "a locked message"} but no key.`);
      return exit;
    }
    const lock = locks.get(fold(exit.door));
    const item = things.find(exit.door);
    if (!lock) {
      if (item === undefined)
        report(
          `No side of the door ${quote(exit.door)} has a key, and it is no openable item.${doors.hint(exit.door)}`,
        );
      return { ...exit, door: item ?? exit.door };
    }
    const { if: _if, unless: _unless, by: _by, otherwise: _otherwise, ...shared } = lock;
    const side = { ...shared, ...exit, door: item ?? lock.door };
    if (side.key !== lock.key || side.consumesKey !== lock.consumesKey)
      report(`The sides of the door ${quote(exit.door)} disagree about its key.`);
    return side;
  };
  return rooms.map((room, index) =>
    mapExits(room, (exit, direction, nth) =>
      joined(exit, (message) => problems.push({ code: "bad-lock", message, path: exitPath(index, direction, nth) })),
    ),
  );
}
