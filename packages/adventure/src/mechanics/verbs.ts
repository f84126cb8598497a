// The `do` action: every verb that has no type of its own.

import { fold } from "@kit/core/internal";
import type { Deed } from "@kit/mapfile/language";
import { type Action, type Do, doAction } from "../action.js";
import { nameOf, roomAt } from "../story/story.js";
import { type Form, type KnownVerb, verbsOf } from "../story/verbs.js";
import { namesDoor } from "../story/words.js";
import { type Attempt, denied, deny, impossible, NO_VERB, NOT_CARRIED, NOT_HERE } from "./attempt.js";
import { isCarried, isFixtureHere } from "./containers.js";
import { type Facts, isSet } from "./facts.js";
import { waysLockedWith } from "./locks.js";
import { isListener } from "./people.js";
import { tryOrdinary } from "./properties.js";
import { isInReach, isUsable } from "./reach.js";
import { answerFor, answerOrAny, answersTo } from "./rules.js";
import { isHiddenDoor, wayHere, waysHere } from "./ways.js";

/** The verbs that work by touch on a door that the player has walked into in the dark. */
const GROPING_VERBS: readonly string[] = ["open", "unlock"];

/** Where an `any` rule answers for groping in the dark, it does so for a door too. */
function isDoorFelt(facts: Facts, verb: string, thing: string): boolean {
  if (!GROPING_VERBS.includes(verb) || !facts.story.items.get(thing)?.openable) return false;
  return isFixtureHere(facts, thing) && !isHiddenDoor(facts, thing) && !answerOrAny(facts, []);
}

function isAtHand(facts: Facts, { verb, thing, target }: Do): boolean {
  const reachesThing = thing === undefined || isInReach(facts, thing) || isDoorFelt(facts, verb, thing);
  return reachesThing && (target === undefined || isInReach(facts, target));
}

/** `use TOOL` for "use TOOL on" something else, if a rule answers it. A key is never spent on a lock that was not named. */
export function plainUse(facts: Facts, tool: string): Action | undefined {
  const rule = answerFor(facts, [{ verb: "use", thing: tool }])?.rule;
  const isSafe = rule && (rule.instead || rule.refuse !== undefined || waysLockedWith(facts, tool).length === 0);
  return isSafe ? { type: "use", item: tool } : undefined;
}

/** What "use TOOL on TARGET" means when no rule names both. */
function useOn(facts: Facts, tool: string, target: string): Action | undefined {
  const { story } = facts;
  if (story.items.get(target)?.key === tool) return doAction("unlock", target, tool);
  if (isListener(story, target)) {
    // It offers the item, unless only its use has a rule.
    const isWanted = answerFor(facts, [{ verb: "give", thing: tool, target }]) !== undefined;
    return (isWanted ? undefined : plainUse(facts, tool)) ?? { type: "give", item: tool, person: target };
  }
  // A "door" that does not open by itself only depicts a locked exit.
  const depictsExit = namesDoor(story.map, fold(target)) && !story.items.get(target)?.openable;
  return depictsExit && waysLockedWith(facts, tool).length > 0 ? { type: "use", item: tool } : plainUse(facts, tool);
}

function fallbackFor(facts: Facts, verb: KnownVerb, { thing, target }: Do): Action | undefined {
  const { story } = facts;
  if (thing === undefined) {
    const direction = verb.way;
    const leads = direction && (wayHere(facts, direction) || answersTo(facts, "move", direction).length > 0);
    return leads ? { type: "move", direction } : undefined;
  }
  if (verb.name === "use" && target !== undefined) return useOn(facts, thing, target);
  switch (verb.fallback) {
    case "examine":
      return { type: "examine", thing };
    case "use": {
      if (verb.thing === "lock" && target !== undefined) return resolved(facts, doAction("use", target, thing));
      // "You don't have that item" is a help only where having it would do something.
      const isWorthTrying = isUsable(facts, thing) || answersTo(facts, "use", thing).length > 0;
      return isWorthTrying ? { type: "use", item: thing } : undefined;
    }
    case "move": {
      const name = fold(nameOf(story, thing));
      const way = waysHere(facts).find(({ to }) => fold(roomAt(story.map, to).name) === name);
      return way && { type: "move", direction: way.direction };
    }
    case undefined:
      return undefined;
  }
}

/** What a `do` comes to once fallbacks are taken; `undefined` when nothing answers it. */
function resolved(facts: Facts, action: Do): Action | undefined {
  const verb = verbsOf(facts.story.map).verbs.get(action.verb);
  if (!verb || !isAtHand(facts, action)) return action;
  const { thing = "", target } = action;
  const answer = answerFor(facts, [action]);
  // `use` has a type of its own, so it stays a `do` only for a rule that names its target.
  if (answer && (verb.kind !== "action" || answer.deed.target !== undefined)) return action;
  // To open something locked with a tool is first to unlock it.
  if (verb.name === "open" && target !== undefined && isSet(facts, thing, "locked"))
    return doAction("unlock", thing, target);
  if (action.text !== undefined || tryOrdinary(facts, verb.does, action)) return action;
  return fallbackFor(facts, verb, action);
}

/** The action that a `do` falls back on, or else the `do` itself. */
export const withFallback = (facts: Facts, action: Do): Action => resolved(facts, action) ?? action;

/** `undefined` for a target with no thing. */
export function formOf({ thing, target }: Deed): Form | undefined {
  if (thing === undefined) return target === undefined ? "alone" : undefined;
  return target === undefined ? "thing" : "target";
}

function lacks(facts: Facts, need: KnownVerb["thing"], id: string | undefined): boolean {
  if (id === undefined) return false;
  return (need === "held" && !isCarried(facts, id)) || (need === "usable" && !isUsable(facts, id));
}

/** Locking and unlocking use the key in hand, named or not, and rules see which that is. */
export const impliesKey = (verb: KnownVerb): boolean => verb.thing === "lock" && verb.target === "held";

/** A `do` as it stands, with no fallback. */
export function tryDo(facts: Facts, action: Do): Attempt {
  const verb = verbsOf(facts.story.map).verbs.get(action.verb);
  const form = formOf(action);
  const isUseOn = action.verb === "use" && form === "target";
  if (!verb || !form || (verb.kind && !isUseOn)) return NO_VERB;
  if (!isAtHand(facts, action)) return NOT_HERE;

  const { thing, text } = action;
  const key = impliesKey(verb) && form === "thing" ? facts.story.items.get(thing ?? "")?.key : undefined;
  const deed = {
    verb: verb.name,
    thing,
    target: key !== undefined && isCarried(facts, key) ? key : action.target,
    text,
  };
  if (lacks(facts, verb.thing, deed.thing) || lacks(facts, verb.target, deed.target)) return NOT_CARRIED;
  if (!isUseOn)
    return tryOrdinary(facts, verb.does, deed) ?? denied([deed], { code: "no-effect", type: "unanswered", deed });
  const denial = deny("no-effect", "no-use-on", deed);
  return answerFor(facts, [deed])?.deed.target === undefined ? impossible(denial) : denied([deed], denial);
}
