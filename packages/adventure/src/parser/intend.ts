// From a verb and the things that were named to an action, or to the true reason why there is none.

import { fold } from "@kit/core/internal";
import type { Direction } from "@kit/mapfile";
import { standardVerb } from "@kit/mapfile/language";
import { type Action, type Do, doAction } from "../action.js";
import { attemptOf, isTypable } from "../mechanics/actions.js";
import { sourceOf } from "../mechanics/carrying.js";
import { isCarried } from "../mechanics/containers.js";
import { isLocked } from "../mechanics/locks.js";
import { isInReach, isUsable } from "../mechanics/reach.js";
import { answerFor, answerOrAny, answersTo, topicsOf } from "../mechanics/rules.js";
import { isVehicle, seatOf } from "../mechanics/seats.js";
import { plainUse, withFallback } from "../mechanics/verbs.js";
import { wayHere, waysHere } from "../mechanics/ways.js";
import { pickupAt } from "../play/legal.js";
import { holds } from "../state/pile.js";
import type { Scene } from "../state/scene.js";
import { wayAmong } from "../story/exits.js";
import { HERE, NOWHERE } from "../story/places.js";
import { roomAt } from "../story/story.js";
import { type KnownVerb, verbsOf } from "../story/verbs.js";
import { type MessageKey, words, wordsIn } from "../story/words.js";
import { isProseVoice } from "../text/describe.js";
import { type Around, unansweredText } from "../text/refusal.js";
import { type Details, say } from "../text/say.js";
import { asThing, matching } from "./matching.js";
import { type Noun, thingNoun } from "./names.js";
import type { Option } from "./session.js";
import { namedValue, valueFor } from "./values.js";

/** A command, for one thing. */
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
  /** With a code it is a refusal, which ends the line. */
  | { readonly type: "reply"; readonly code: string | undefined; readonly text: string }
  /** The player must say which of these is meant. */
  | { readonly type: "topics"; readonly topics: readonly string[] }
  | { readonly type: "locks"; readonly options: readonly Option[] };

function reply(scene: Scene, code: string | undefined, key: MessageKey, details?: Details): Intent {
  return { type: "reply", code, text: say(scene, key, details) };
}

/** For mere words of the prose. If they hold the name of a thing here, they may well be meant for it. */
function dismissal(scene: Scene, noun: Noun | undefined, isLook = false): Intent {
  if (noun?.type === "prose" && noun.word) return reply(scene, "no-effect", "did-you-mean", noun);
  return reply(scene, isLook ? undefined : "no-effect", "unimportant");
}

export const isLooking = (verb: KnownVerb): boolean => verb.name === "examine" || verb.fallback === "examine";

const opensWays = (verb: KnownVerb): boolean => verb.thing === "lock" && verb.fallback !== undefined;

/** What a `do` falls back on, if that is an action of this story. */
function meant(scene: Scene, action: Do): Action {
  const fallback = withFallback(scene, action);
  return isTypable(scene.map, fallback) ? fallback : action;
}

const STEM = 4;

const stemsOf = (text: string): string[] =>
  wordsIn(fold(text)).flatMap((word) => (word.length < STEM ? [] : [word.slice(0, STEM)]));

/** The topics that a subject may mean; failing that, those with a word that starts as one of its own does: "leave" finds "leaving". */
function topicsLike(scene: Scene, person: string, subject: string): readonly string[] {
  const topics = topicsOf(scene, person, true);
  const sharesStem = (topic: string): boolean => stemsOf(topic).some((stem) => stemsOf(subject).includes(stem));
  const found = matching(scene.map, topics.map(asThing), subject).map(({ id }) => id);
  const like = found.length > 0 ? found : topics.filter(sharesStem);
  const ruleOf = (topic: string): unknown =>
    answerFor(scene, [{ verb: "talk", thing: person, target: fold(topic) }])?.rule;
  return like.filter((topic) => like.find((other) => ruleOf(other) === ruleOf(topic)) === topic);
}

/** A password is said aloud when it is said to a door, or to someone who has no answer to it. */
function saidAloud(scene: Scene, listener: string, subject: string): Action | undefined {
  const verb = verbsOf(scene.map).verbs.get("say");
  const password = verb && namedValue(verb, subject);
  if (password === undefined) return undefined;
  const speech = doAction("say", undefined, undefined, password);
  if (!scene.story.people.has(listener)) return speech;
  const hasAnswer = answerFor(scene, [{ verb: "talk", thing: listener, target: fold(subject) }]);
  return !hasAnswer && answerFor(scene, [speech]) ? speech : undefined;
}

function talkTo(scene: Scene, person: string, subject: string | undefined): Intent {
  const topics = subject === undefined ? [] : topicsLike(scene, person, subject);
  if (topics.length > 1) return { type: "topics", topics };
  const speech = subject !== undefined && topics.length === 0 ? saidAloud(scene, person, subject) : undefined;
  if (speech) return speech;
  const greets = subject === undefined || (topics.length === 0 && words(scene.map, "word-hello").includes(subject));
  return greets ? { type: "talk", person } : { type: "talk", person, topic: topics[0] ?? subject };
}

/** A tool on an exit: its key unlocks it, and for anything else only a rule can answer. */
function toolOnWay(scene: Scene, tool: string, direction: Direction, asKey: boolean): Intent {
  if (!isUsable(scene, tool)) return reply(scene, "not-carried", "not-carried");
  const way = wayHere(scene, direction);
  const locked = way !== undefined && isLocked(scene, way);
  if (!locked && way?.door !== undefined) return meant(scene, doAction("use", tool, way.door));
  if (locked && way.lock?.key === tool) return { type: "unlock", direction };
  const use = asKey ? undefined : plainUse(scene, tool);
  return use ?? (locked ? reply(scene, "no-effect", "wrong-key") : reply(scene, "not-locked", "not-locked"));
}

function onWay(scene: Scene, wish: Wish, direction: Direction): Intent {
  const { verb, target } = wish;
  if (verb.thing === "way") return { type: "move", direction };
  const way = wayHere(scene, direction);
  const locked = way !== undefined && isLocked(scene, way);
  if (!locked && way?.door !== undefined) return intend(scene, { ...wish, thing: thingNoun(way.door) });

  if (opensWays(verb)) {
    const asKey = verb.target === "held";
    if (target?.type === "thing") return toolOnWay(scene, target.id, direction, asKey);
    if (target) return reply(scene, "no-effect", "wrong-key");
    return locked || asKey || !way ? { type: "unlock", direction } : reply(scene, "not-locked", "way-open");
  }
  if (!way) return isLooking(verb) ? reply(scene, undefined, "way-none") : reply(scene, "no-exit", "no-exit");
  if (locked) {
    const text = way.exit.locked ? scene.withCounters(way.exit.locked) : say(scene, "way-locked", { direction });
    return { type: "reply", code: isLooking(verb) ? undefined : "locked", text };
  }
  if (!isLooking(verb)) return reply(scene, "no-effect", "way-stays");
  return reply(scene, undefined, "way-clear", { direction, room: way.to });
}

/** A thing, with a target that is no thing. */
function atNothing(scene: Scene, { verb, target }: Wish, item: string): Intent {
  if (verb.name === "use") {
    if (target?.type === "way") return toolOnWay(scene, item, target.direction, false);
    if (!isUsable(scene, item)) return { type: "use", item };
    return plainUse(scene, item) ?? reply(scene, "no-effect", "no-use-on", { thing: item });
  }
  if (target?.type === "self") return reply(scene, "no-effect", "not-me");
  if (verb.name === "drop") return { type: "drop", item };
  const isRuled = verb.forms.has("thing") && !verb.kind && answerFor(scene, [{ verb: verb.name, thing: item }]);
  return isRuled ? doAction(verb.name, item) : dismissal(scene, target);
}

/** The one way out of a room that has no exit `out`, and no rule for one. */
function onlyExit(scene: Scene): Direction | undefined {
  const ways = waysHere(scene);
  if (new Set(ways.map(({ to }) => to)).size !== 1 || wayAmong(ways, "out")) return undefined;
  return answersTo(scene, "move", "out").length === 0 ? ways[0]?.direction : undefined;
}

function leave(scene: Scene, place: string | undefined): Intent {
  const { map, here } = scene;
  const action = meant(scene, doAction("leave"));
  const names = [roomAt(map, here).name, ...words(map, "word-floor")];
  const meansHere = place === undefined || matching(map, names.map(asThing), place).length > 0;
  const isUnanswered = action.type === "do" && !answerFor(scene, [{ verb: "leave" }]);
  const direction = meansHere && isUnanswered && seatOf(scene) === undefined ? onlyExit(scene) : undefined;
  return direction ? { type: "move", direction } : action;
}

/** "Out" gets the player out of a seat, unless it is the way out of the room. */
function goOut(scene: Scene): Action {
  const isWay = wayHere(scene, "out") !== undefined || answersTo(scene, "move", "out").length > 0;
  const leaving = doAction("leave");
  if (!isWay && seatOf(scene) !== undefined && isTypable(scene.map, leaving)) return leaving;
  return { type: "move", direction: onlyExit(scene) ?? "out" };
}

/** A verb with no thing. "Get in" and "sit" mean the one seat that is here, if they mean nothing else. */
function alone(scene: Scene, { verb, text }: Wish): Action {
  const action = meant(scene, doAction(verb.name, undefined, undefined, valueFor(verb, text)));
  if (action.type !== "do" || !["enter", "sit"].includes(verb.name) || answerFor(scene, [action])) return action;
  const near = scene.story.seats.filter((seat) => scene.isAt(seat, HERE) && isInReach(scene, seat));
  // Where there are several, one gets in a vehicle and sits on anything else.
  const seats = near.length > 1 ? near.filter((seat) => isVehicle(scene, seat) === (verb.name === "enter")) : near;
  const boarding = doAction(verb.name, seats[0]);
  return seats.length === 1 && isTypable(scene.map, boarding) ? boarding : action;
}

const isInHandOnly = (scene: Scene, item: string): boolean =>
  isCarried(scene, item) && sourceOf(scene, item) === undefined && !answerOrAny(scene, []);

function takeFrom(scene: Scene, item: string, { target, from }: Wish): Intent {
  if (target?.type === "self") return reply(scene, "no-effect", "not-me");
  if (isProseVoice(scene) && isInHandOnly(scene, item)) return reply(scene, "not-here", "have-it", { thing: item });
  if (from === undefined) return { type: "pickup", item };
  if (holds(scene.pileAt(from), item)) return pickupAt(scene, item, from);
  // Scenery and mere words hold nothing, but the author's prose may still put a thing there.
  const isDepicted = from === NOWHERE && (scene.story.fixed.has(item) || target?.type === "prose");
  return isDepicted ? { type: "pickup", item } : reply(scene, "not-here", "not-in", { thing: item });
}

/** An author's verb that nothing answers is refused in the player's own words. */
function inOwnWords(scene: Scene, { verb, around }: Wish, action: Action): Intent {
  if (action.type !== "do" || standardVerb(verb.name)) return action;
  if (answerOrAny(scene, [action]) || attemptOf(scene, action).denial?.code !== "no-effect") return action;
  return { type: "reply", code: "no-effect", text: unansweredText(scene, action, around) };
}

/** "Light" is a way to type `switch-on`. Where that would be refused and a rule knows of burning, it means `burn`. */
function burning(scene: Scene, { verb, around }: Wish, action: Do): Action | undefined {
  if (verb.name !== "switch-on" || around?.[0] !== "light") return undefined;
  const { denial, deeds } = attemptOf(scene, action);
  const burn = { ...action, verb: "burn" };
  const isIdle = denial?.code === "no-effect" && !answerOrAny(scene, deeds);
  return isIdle && answerOrAny(scene, [burn]) ? burn : undefined;
}

function onThing(scene: Scene, wish: Wish, id: string): Intent {
  const { verb, target, text } = wish;
  if (verb.name === "pickup") return takeFrom(scene, id, wish);
  if (target && target.type !== "thing") return atNothing(scene, wish, id);
  if (verb.name === "talk") return talkTo(scene, id, text);
  if (verb.name === "examine") return { type: "examine", thing: id };
  if (verb.name === "give") return { type: "give", item: id, person: target?.id ?? "" };
  if (!target && (verb.name === "drop" || verb.name === "use")) return { type: verb.name, item: id };
  const name = verb.name === "drop" ? "put-in" : verb.name;
  const action = doAction(name, id, target?.id, valueFor(verb, text));
  return burning(scene, wish, action) ?? inOwnWords(scene, wish, meant(scene, action));
}

export function intend(scene: Scene, wish: Wish): Intent {
  const { verb, thing, target, direction, text } = wish;
  if (direction) return direction === "out" ? goOut(scene) : { type: "move", direction };
  switch (thing?.type) {
    case undefined:
      return verb.name === "leave" && !verb.values ? leave(scene, text) : alone(scene, wish);
    case "self":
      return isLooking(verb) ? reply(scene, undefined, "examine-me") : reply(scene, "no-effect", "not-me");
    case "way":
      return onWay(scene, wish, thing.direction);
    case "prose": {
      const use = opensWays(verb) && target?.type === "thing" ? plainUse(scene, target.id) : undefined;
      return use ?? dismissal(scene, thing, isLooking(verb));
    }
    case "thing":
      return onThing(scene, wish, thing.id);
  }
}
