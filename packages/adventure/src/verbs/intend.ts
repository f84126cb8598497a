// From a verb and the things that were named to an action, or to the true reason why there is none.
import { fold } from "@kit/core/internal";
import { type Direction, exitsOf } from "@kit/mapfile";
import { type Need, standardVerb } from "@kit/mapfile/internal";
import type { Action } from "../action.js";
import { holds } from "../model/pile.js";
import { doorOf } from "../model/places.js";
import { isLocked, pileAt, type State } from "../model/state.js";
import { NOWHERE, roomAt, type World } from "../model/world.js";
import { answerFor, answersTo, topicsOf } from "../rules/match.js";
import { type Details, withCounters } from "../text/say.js";
import { asThing, type Key, lettersOf, matching, words } from "../text/words.js";
import { type Around, doAction, isUsable, meant, plainUse, usualRefusal } from "./do.js";
import { pickupAt } from "./items.js";
import { attemptOf } from "./step.js";
import type { KnownVerb } from "./table.js";

/** What some typed words stand for. `prose` is a word of the room's description, and no more; its `word` is a thing's name within it. */
export type Noun =
  | { readonly type: "thing"; readonly id: string }
  | { readonly type: "way"; readonly direction: Direction }
  | { readonly type: "prose"; readonly word?: string }
  | { readonly type: "self" };

export interface Wish {
  readonly verb: KnownVerb;
  readonly thing?: Noun;
  readonly target?: Noun;
  readonly direction?: Direction;
  readonly text?: string;
  /** The words typed around the thing. */
  readonly around?: Around;
  /** The place that the thing is to be taken from. */
  readonly from?: number;
}

export type Intent =
  | Action
  | {
      readonly type: "reply";
      readonly key: Key;
      readonly details?: Details;
      readonly code: string | null;
      readonly text?: string;
    }
  | { readonly type: "topics"; readonly topics: readonly string[] };

const refusal = (key: Key, details?: Details, code: string | null = "no-effect", text?: string): Intent => ({
  type: "reply",
  key,
  details,
  code,
  text,
});

/** Words that hold the name of a thing here may well be meant for it. */
const dismissal = (noun: Noun | undefined, code?: null): Intent =>
  noun?.type === "prose" && noun.word ? refusal("did-you-mean", noun) : refusal("unimportant", {}, code);

const isLooking = (verb: KnownVerb): boolean => verb.name === "examine" || verb.fallback === "examine";

const STEM = 4;

/** The topics that a subject may mean; failing that, those with a word that starts as one of its own does: "leave" finds "leaving". */
function topicsLike(state: State, world: World, person: string, subject: string): readonly string[] {
  const topics = topicsOf(state, world, person, true);
  const stems = (text: string): string[] =>
    lettersOf(fold(text)).flatMap((word) => (word.length < STEM ? [] : [word.slice(0, STEM)]));
  const found = matching(state.map, topics.map(asThing), subject).map(({ id }) => id);
  const like =
    found.length > 0 ? found : topics.filter((topic) => stems(topic).some((stem) => stems(subject).includes(stem)));
  const ruleOf = (topic: string): unknown =>
    answerFor({ state, world }, [{ verb: "talk", thing: person, target: fold(topic) }])?.rule;
  return like.filter((topic, i) => like.findIndex((other) => ruleOf(other) === ruleOf(topic)) === i);
}

function talkTo(state: State, world: World, person: string, subject: string | undefined): Intent {
  const topics = subject === undefined ? [] : topicsLike(state, world, person, subject);
  if (topics.length > 1) return { type: "topics", topics };
  const greets = subject === undefined || (topics.length === 0 && words(state.map, "word-hello").includes(subject));
  return greets ? { type: "talk", person } : { type: "talk", person, topic: topics[0] ?? subject };
}

/** A tool on an exit: its key unlocks it, and for anything else only a rule can answer. */
function toolOnWay(state: State, world: World, tool: string, direction: Direction, asKey: boolean): Intent {
  const exit = roomAt(state.map, state.here).exits[direction];
  if (!isUsable(state, world, tool)) return refusal("not-carried", {}, "not-carried");
  const locked = exit !== undefined && isLocked(state, state.here, direction, exit);
  const door = locked ? undefined : doorOf(world, state.here, direction);
  if (door !== undefined) return meant(state, world, doAction("use", tool, door));
  if (locked && exit.key === tool) return { type: "unlock", direction };
  return (
    (asKey ? undefined : plainUse(state, world, tool)) ??
    (locked ? refusal("wrong-key") : refusal("not-locked", {}, "not-locked"))
  );
}

function onWay(state: State, world: World, wish: Wish, direction: Direction): Intent {
  const { verb, target } = wish;
  const exit = roomAt(state.map, state.here).exits[direction];
  const locked = exit !== undefined && isLocked(state, state.here, direction, exit);
  if (verb.thing === "way") return { type: "move", direction };
  const door = locked ? undefined : doorOf(world, state.here, direction);
  if (door !== undefined) return intend(state, world, { ...wish, thing: { type: "thing", id: door } });
  if (verb.thing === "lock" && verb.fallback) {
    if (target?.type === "thing") return toolOnWay(state, world, target.id, direction, verb.target === "held");
    if (target) return refusal("wrong-key");
    return locked || verb.target === "held" || !exit
      ? { type: "unlock", direction }
      : refusal("way-open", {}, "not-locked");
  }
  if (!exit) return refusal("no-exit", {}, "no-exit");
  const looks = isLooking(verb);
  if (locked)
    return refusal(
      "way-locked",
      { direction },
      looks ? null : "locked",
      exit.locked && withCounters(state, exit.locked),
    );
  return looks ? refusal("way-clear", { direction }, null) : refusal("way-stays");
}

/** A thing, with a target that is no thing. */
function atNothing(state: State, world: World, { verb, target }: Wish, id: string): Intent {
  if (verb.name === "use") {
    if (target?.type === "way") return toolOnWay(state, world, id, target.direction, false);
    const usable = isUsable(state, world, id);
    return plainUse(state, world, id) ?? (usable ? refusal("no-use-on", { thing: id }) : { type: "use", item: id });
  }
  if (target?.type === "self") return refusal("not-me");
  if (verb.name === "drop") return { type: verb.name, item: id };
  const ruled = verb.takes[1] && !verb.kind && answerFor({ state, world }, [{ verb: verb.name, thing: id }]);
  return ruled ? doAction(verb.name, id) : dismissal(target);
}

/** The one way out of a room that has no exit `out`, and no rule for one. */
function onlyExit(state: State, world: World): Direction | undefined {
  const exits = exitsOf(roomAt(state.map, state.here));
  if (new Set(exits.map(([, { to }]) => to)).size !== 1 || exits.some(([way]) => way === "out")) return undefined;
  return answersTo(state, world, "move", "out").length === 0 ? exits[0]?.[0] : undefined;
}

function leave(state: State, world: World, place: string | undefined): Intent {
  const action = meant(state, world, doAction("leave"));
  const names = [roomAt(state.map, state.here).name, ...words(state.map, "word-floor")];
  const meansHere = place === undefined || matching(state.map, names.map(asThing), place).length > 0;
  const isOpen = action.type === "do" && meansHere && !answerFor({ state, world }, [{ verb: "leave" }]);
  const direction = isOpen ? onlyExit(state, world) : undefined;
  return direction ? { type: "move", direction } : action;
}

function takeFrom(
  state: State,
  world: World,
  item: string,
  source: Noun | undefined,
  from: number | undefined,
): Intent {
  if (source?.type === "self") return refusal("not-me");
  if (from === undefined) return { type: "pickup", item };
  if (holds(pileAt(state, from, world), item)) return pickupAt(state, world, item, from);
  // Scenery and mere words hold nothing, but the author's prose may still put a thing there.
  const isDepicted = from === NOWHERE && (world.fixed.has(item) || source?.type === "prose");
  return isDepicted ? { type: "pickup", item } : refusal("not-in", { thing: item }, "not-here");
}

/** An author's verb that nothing answers is refused in the player's own words. */
function inOwnWords(state: State, world: World, { verb, around }: Wish, action: Action): Intent {
  if (action.type !== "do" || standardVerb(verb.name)) return action;
  if (answerFor({ state, world }, [action], true) || attemptOf(state, world, action).denial?.code !== "no-effect")
    return action;
  return refusal("cannot", {}, "no-effect", usualRefusal(state, world, verb, action, around));
}

export function intend(state: State, world: World, wish: Wish): Intent {
  const { verb, thing, target, direction, text } = wish;
  if (direction) return { type: "move", direction: (direction === "out" && onlyExit(state, world)) || direction };
  if (verb.name === "leave" && !thing) return leave(state, world, text);
  const looks = isLooking(verb);
  switch (thing?.type) {
    case undefined:
      return meant(state, world, doAction(verb.name));
    case "self":
      return looks ? refusal("examine-me", {}, null) : refusal("not-me");
    case "way":
      return onWay(state, world, wish, thing.direction);
    case "prose": {
      const tool =
        verb.thing === "lock" && verb.fallback && target?.type === "thing"
          ? plainUse(state, world, target.id)
          : undefined;
      return tool ?? dismissal(thing, looks ? null : undefined);
    }
    case "thing":
      break;
  }
  const { id } = thing;
  if (verb.name === "pickup") return takeFrom(state, world, id, target, wish.from);
  if (target && target.type !== "thing") return atNothing(state, world, wish, id);
  if (verb.name === "talk") return talkTo(state, world, id, text);
  if (verb.name === "examine") return { type: "examine", thing: id };
  if (verb.name === "give") return { type: "give", item: id, person: target?.id ?? "" };
  if (!target && (verb.name === "drop" || verb.name === "use")) return { type: verb.name, item: id };
  const action = meant(state, world, doAction(verb.name === "drop" ? "put-in" : verb.name, id, target?.id));
  return inOwnWords(state, world, wish, action);
}

/** The refusal for words that name nothing here. */
export function absence(
  verb: KnownVerb,
  need: Need | undefined,
  isThing: boolean,
  isDoor: boolean,
): readonly [code: string, key: Key] {
  if (need === "person") return ["no-person", "no-person"];
  if (need === "held" || need === "usable") return ["not-carried", "not-carried"];
  if (need === "lying") return ["not-here", "not-here"];
  if (isThing && isLooking(verb)) return ["not-here", "absent-examine"];
  return ["not-here", need === "lock" && verb.fallback && !isDoor ? "absent-lock" : "absent"];
}
