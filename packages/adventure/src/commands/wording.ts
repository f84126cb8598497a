// From the game to words that a player could type.
import { printable } from "@kit/core";
import { fold } from "@kit/core/internal";
import { exitsOf } from "@kit/mapfile";
import type { Action } from "../action.js";
import { topicsOf } from "../rules/conditions.js";
import type { State } from "../state.js";
import { seenRooms } from "../state.js";
import { nameOf, roomAt, worldOf } from "../world.js";
import { EVERYWHERE, type Reach, thingsIn } from "./nouns.js";
import { COMMON_WORDS } from "./verbs.js";

/** The command that `execute` takes for an action. */
export function commandFor(state: State, action: Action): string {
  const world = worldOf(state.map);
  // A thing's name, unless it shares that with another and only its id will do.
  const word = (id: string): string => {
    const name = nameOf(world, id);
    const others = [world.itemWords, world.personWords].flatMap(({ ids, names }) =>
      [ids, names].flatMap((words) => words.get(fold(name)) ?? []),
    );
    return others.every((other) => other === id || fold(other) === fold(id)) ? name : `#${id}`;
  };
  switch (action.type) {
    case "move":
      return action.direction;
    case "unlock":
      return `unlock ${action.direction}`;
    case "pickup":
      return `get ${word(action.item)}`;
    case "drop":
    case "use":
      return `${action.type} ${word(action.item)}`;
    case "examine":
      return `examine ${word(action.thing)}`;
    case "talk":
      return action.topic === undefined
        ? `talk to ${word(action.person)}`
        : `ask ${word(action.person)} about ${action.topic}`;
    case "give":
      return `give ${word(action.item)} to ${word(action.person)}`;
  }
}

/** The whole lines that begin with what has been typed, for tab completion. They give away nothing unseen. */
export function completions(state: State, typed: string): readonly string[] {
  const start = typed.trimStart().toLowerCase();
  if (!start.includes(" ")) return COMMON_WORDS.filter((word) => word.startsWith(start));
  const world = worldOf(state.map);
  const names = (...reach: readonly Reach[]): string[] => thingsIn(state, reach).map(({ name }) => name);
  const after = (verbs: readonly string[], objects: readonly string[]): string[] =>
    verbs.flatMap((verb) => objects.map((object) => `${verb} ${object}`));
  const ways = exitsOf(roomAt(state.map, state.here)).map(([direction]) => direction);
  const lines = [
    ...after(["get", "take", "pick up"], [...names("room"), "all"]),
    ...after(["drop"], [...names("carried"), "all"]),
    ...after(["use"], names("carried", "room")),
    ...after(["examine", "x", "look at", "read"], names(...EVERYWHERE)),
    ...after(["go", "unlock"], ways),
    ...after(
      ["go to"],
      seenRooms(state).map((room) => roomAt(state.map, room).name),
    ),
    ...after(["talk to"], names("people")),
    ...after(["give"], after(names("carried"), after(["to"], names("people")))),
    ...thingsIn(state, ["people"]).flatMap(({ id, name }) => after([`ask ${name} about`], topicsOf(state, world, id))),
    "help all",
  ];
  // A later word of a name will do too, as in "get car" for the credit card.
  const short = lines
    .filter((line) => /^(?:get|take|drop|use|examine|x|read) \S+ /.test(line))
    .map((line) => line.replace(/ .* /, " "));
  const matches = [lines, short]
    .map((group) => group.filter((line) => line.toLowerCase().startsWith(start)))
    .find(({ length }) => length > 0);
  return [...new Set(matches?.map(printable))];
}
