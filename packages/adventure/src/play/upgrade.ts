// Opens saves of version 1. There, parting with a worn item asked no `take-off` rule, only people took gifts or talked,
// and an action needed no pattern in the story's language.
import type { SavedPlay } from "@kit/core";
import { isRecord, sameJson } from "@kit/core/internal";
import { checkMap, type GameMap } from "@kit/mapfile";
import { parseAction } from "./action-schema.js";
import { startAdventure, step } from "./step.js";

/** Whether two maps accept the same saved actions, with the same events and the same consequences. */
function playAlike(first: GameMap, second: GameMap, actions: readonly unknown[]): boolean {
  let one = startAdventure(first);
  let other = startAdventure(second);
  for (const raw of actions) {
    const action = parseAction(raw);
    if (action._tag === "Left") break;
    const oneStep = step(one, action.right);
    const otherStep = step(other, action.right);
    one = oneStep.state;
    other = otherStep.state;
    if (!sameJson({ ...oneStep, state: one.values }, { ...otherStep, state: other.values })) return false;
  }
  return true;
}

/** A game that today's rules would change keeps its old ones. Any other goes on by today's. */
export function upgrade(saved: SavedPlay, version: number): SavedPlay {
  if (!isRecord(saved.setup) || !(saved.setup.rules || saved.setup.verbs || saved.setup.language)) return saved;
  const map = checkMap(saved.setup);
  if (map._tag === "Left") return saved;
  const asItWas = { ...map.right, rulesVersion: version };
  return playAlike(map.right, asItWas, saved.actions) ? saved : { ...saved, setup: asItWas };
}
