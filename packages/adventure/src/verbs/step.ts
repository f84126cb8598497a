import { badArgument } from "@kit/core/internal";
import type { Action, Step } from "../action.js";
import type { State } from "../model/state.js";
import { requireState } from "../model/state-check.js";
import { type World, worldOf } from "../model/world.js";
import { type Attempt, takeTurn } from "../rules/attempt.js";
import { meant, tryDo } from "./do.js";
import { tryMove, tryUnlock } from "./exits.js";
import { tryDrop, tryExamine, tryPickup, tryUse } from "./items.js";
import { tryGive, tryTalk } from "./people.js";

export function attemptOf(state: State, world: World, action: Action): Attempt {
  switch (action.type) {
    case "move":
      return tryMove(state, world, action.direction);
    case "pickup":
      return tryPickup(state, world, action.item, action.from);
    case "drop":
      return tryDrop(state, world, action.item);
    case "use":
      return tryUse(state, world, action.item);
    case "unlock":
      return tryUnlock(state, action.direction);
    case "examine":
      return tryExamine(state, world, action.thing);
    case "talk":
      return tryTalk(state, world, action.person, action.topic);
    case "give":
      return tryGive(state, world, action.item, action.person);
    case "do":
      return tryDo(state, world, action);
    default:
      return badArgument("action", "one that adventure.parseAction accepts", JSON.stringify(action satisfies never));
  }
}

export function step(state: State, action: Action): Step {
  requireState(state);
  const world = worldOf(state.map);
  return takeTurn(state, world, attemptOf(state, world, action.type === "do" ? meant(state, world, action) : action));
}
