import { badArgument } from "@kit/core/internal";
import { directions } from "@kit/mapfile";
import type { Action, Step } from "../action.js";
import { itemsOf } from "../pile.js";
import { inventory, peopleHere, pileAt, type State } from "../state.js";
import { worldOf } from "../world.js";
import { topicsOf } from "./conditions.js";
import { lockedWays, move, unlock } from "./exits.js";
import { applyItem, drop, examine, pickup } from "./items.js";
import { give, talk } from "./people.js";

export function step(state: State, action: Action): Step {
  switch (action.type) {
    case "move":
      return move(state, action.direction);
    case "pickup":
      return pickup(state, action.item);
    case "drop":
      return drop(state, action.item);
    case "use":
      return applyItem(state, action.item);
    case "unlock":
      return unlock(state, action.direction);
    case "examine":
      return examine(state, action.thing);
    case "talk":
      return talk(state, action.person, action.topic);
    case "give":
      return give(state, action.item, action.person);
    default:
      return badArgument("action", "one that adventure.parseAction accepts", JSON.stringify(action));
  }
}

/** Everything worth trying here; the rules refuse some of it. */
function candidates(state: State): readonly Action[] {
  const world = worldOf(state.map);
  const carried = [...new Set(inventory(state))];
  const lying = [...new Set(itemsOf(pileAt(state, state.here, world)))];
  const people = peopleHere(state, world).map(({ id }) => id);
  const items = [...new Set([...carried, ...lying])];
  return [
    ...directions.map((direction): Action => ({ type: "move", direction })),
    ...lockedWays(state).map((direction): Action => ({ type: "unlock", direction })),
    ...lying.map((item): Action => ({ type: "pickup", item })),
    ...carried.map((item): Action => ({ type: "drop", item })),
    ...items.map((item): Action => ({ type: "use", item })),
    ...[...items, ...people].map((thing): Action => ({ type: "examine", thing })),
    ...people.flatMap((person): Action[] => [
      { type: "talk", person },
      ...topicsOf(state, world, person).map((topic): Action => ({ type: "talk", person, topic })),
      ...carried.map((item): Action => ({ type: "give", item, person })),
    ]),
  ];
}

export function legalActions(state: State): readonly Action[] {
  return candidates(state).filter((action) => step(state, action).ok);
}
