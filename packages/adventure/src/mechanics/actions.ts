// From an action, with its things as ids, to the mechanic that handles it.
import { badArgument } from "@kit/core/internal";
import type { GameMap } from "@kit/mapfile";
import type { Slot } from "@kit/mapfile/language";
import type { Action } from "../action.js";
import { formOfParts, takesText, verbsOf } from "../story/verbs.js";
import { type Attempt, denied, NO_VERB, NOT_HERE } from "./attempt.js";
import { tryDrop, tryPickup } from "./carrying.js";
import type { Facts } from "./facts.js";
import { tryUnlock, tryUse } from "./locks.js";
import { tryMove } from "./movement.js";
import { tryGive, tryTalk } from "./people.js";
import { isInReach } from "./reach.js";
import { formOf, tryDo, withFallback } from "./verbs.js";

const haveSameSlots = (some: readonly Slot[], others: readonly Slot[]): boolean =>
  String(some.toSorted()) === String(others.toSorted());

/** Whether the story's language has a pattern for an action. One that cannot be typed is no action. */
export function isTypable(map: GameMap, action: Action): boolean {
  if (action.type === "move") return true;
  const { verbs, isComplete } = verbsOf(map);
  if (action.type === "do") {
    const form = formOf(action);
    const verb = verbs.get(action.verb);
    if (verb?.values)
      return verb.patterns.some((one) => formOfParts(one.parts) === form && takesText(one, action.text));
    return form !== undefined && verb?.forms.has(form) === true;
  }
  if (isComplete) return true;
  const hasPattern = (verb: string, ...wanted: Slot[]): boolean => {
    const patterns = verbs.get(verb)?.patterns ?? [];
    return patterns.some(({ slots }) => haveSameSlots(slots, wanted));
  };
  switch (action.type) {
    case "unlock":
      return hasPattern("unlock", "thing") || hasPattern("open", "thing");
    case "pickup":
      return action.from === undefined ? hasPattern("pickup", "thing") : hasPattern("pickup", "thing", "target");
    case "talk":
      return action.topic === undefined ? hasPattern("talk", "thing") : hasPattern("talk", "thing", "text");
    case "give":
      return hasPattern("give", "thing", "target");
    default:
      return hasPattern(action.type, "thing");
  }
}

function tryExamine(facts: Facts, thing: string): Attempt {
  if (!isInReach(facts, thing)) return NOT_HERE;
  return denied([{ verb: "examine", thing }], { code: "no-effect", type: "description", thing });
}

/** With no fallback. */
export function tryExactly(facts: Facts, action: Action): Attempt {
  switch (action.type) {
    case "move":
      return tryMove(facts, action.direction);
    case "pickup":
      return tryPickup(facts, action.item, action.from);
    case "drop":
      return tryDrop(facts, action.item);
    case "use":
      return tryUse(facts, action.item);
    case "unlock":
      return tryUnlock(facts, action.direction);
    case "examine":
      return tryExamine(facts, action.thing);
    case "talk":
      return tryTalk(facts, action.person, action.topic);
    case "give":
      return tryGive(facts, action.item, action.person);
    case "do":
      return tryDo(facts, action);
    default:
      return badArgument("action", "one that adventure.parseAction accepts", JSON.stringify(action satisfies never));
  }
}

export function attemptOf(facts: Facts, action: Action): Attempt {
  if (!isTypable(facts.story.map, action)) return NO_VERB;
  return tryExactly(facts, action.type === "do" ? withFallback(facts, action) : action);
}
