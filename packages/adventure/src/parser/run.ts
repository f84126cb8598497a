// Things to actions: carries out one command that has been understood.

import { printable } from "@kit/core";
import type { Action } from "../action.js";
import { attemptOf } from "../mechanics/actions.js";
import { shutDenial } from "../mechanics/attempt.js";
import { isDark } from "../mechanics/conditions.js";
import { isCarried, isShut } from "../mechanics/containers.js";
import { wayHere } from "../mechanics/ways.js";
import { pickupAt, rulingOn } from "../play/legal.js";
import { holds } from "../state/pile.js";
import type { Scene } from "../state/scene.js";
import { packedSpots } from "../state/scope.js";
import { retell } from "../text/narrate.js";
import { refusalText } from "../text/refusal.js";
import type { Understood } from "./choose.js";
import { obey } from "./commands.js";
import { askWhat, askWhich, complain } from "./complain.js";
import { type Intent, intend } from "./intend.js";
import { directionWords } from "./matching.js";
import { idOf, type Noun } from "./names.js";
import { perform } from "./perform.js";
import { remember } from "./pronouns.js";
import { questionAbout, type Session } from "./session.js";
import { unlockingFor } from "./unlocking.js";

/** The namesakes that one entry of a slot may mean. An empty slot has `undefined`. */
type Namesakes = readonly (Noun | undefined)[];

const NO_NOUN: Namesakes = [undefined];

const isAction = (intent: Intent): intent is Action =>
  intent.type !== "reply" && intent.type !== "topics" && intent.type !== "locks";

const works = (scene: Scene, intent: Intent): intent is Action => isAction(intent) && !rulingOn(scene, intent).refusal;

/** What a command means for one thing. Of namesakes, the first is meant, unless only another would work. */
function intentFor(scene: Scene, { verb, command, from }: Understood, things: Namesakes, targets: Namesakes): Intent {
  const { direction: way, number, text = number } = command.slots;
  const { around } = command;
  const direction = way === undefined ? undefined : directionWords(scene.map).get(way);
  const first = intend(scene, { verb, thing: things[0], target: targets[0], direction, text, around, from });
  if (verb.thing === "lying") return first;
  if (things.length === 1 && targets.length === 1)
    return unlockingFor(scene, verb, first, things[0], targets[0]) ?? first;
  const intents = things.flatMap((thing) => targets.map((target) => intend(scene, { verb, thing, target, text })));
  return intents.find((intent) => works(scene, intent)) ?? first;
}

function carryOut(session: Session, { command }: Understood, intent: Intent): void {
  if (intent.type === "topics") {
    const options = intent.topics.map((name) => ({ name, words: name.toLowerCase() }));
    askWhich(session, questionAbout(command, "text", options));
  } else if (intent.type === "locks")
    askWhich(session, questionAbout({ verb: "unlock", slots: {} }, "thing", intent.options));
  else if (intent.type !== "reply") perform(session, intent);
  else if (intent.code === undefined) session.show(printable(intent.text));
  else session.refuse(intent.code, intent.text);
}

/** The key that an action needs in hand. */
function keyFor(scene: Scene, intent: Intent): string | undefined {
  if (intent.type === "unlock") return wayHere(scene, intent.direction)?.lock?.key;
  return intent.type === "do" ? scene.story.items.get(intent.thing ?? "")?.key : undefined;
}

/** Takes an item out of something carried, when a command needs it in hand. Returns whether it tried. */
function unpack(session: Session, intent: Intent, item: string | undefined): boolean {
  const { scene } = session;
  if (item === undefined || intent.type === "topics" || intent.type === "locks" || isCarried(scene, item)) return false;
  const spot = packedSpots(scene).find(({ pile }) => holds(pile, item));
  if (!spot) return false;
  const code = intent.type === "reply" ? intent.code : attemptOf(scene, intent).denial?.code;
  if (code !== "not-carried") return false;
  session.tell("first-taking", { thing: item, target: scene.story.holderAt.get(spot.place)?.id });
  const taken = session.act(pickupAt(scene, item, spot.place));
  const events = taken.ok ? taken.events.filter(({ type }) => type !== "picked-up") : [];
  session.show(retell(session.scene, taken.ok ? { ...taken, events } : taken, false));
  return true;
}

const unlocks = (intent: Intent): boolean =>
  intent.type === "unlock" || (intent.type === "do" && intent.verb === "unlock");

/** Carries a command out for one thing. Returns false when the rest of its things must be left. */
function runFor(session: Session, understood: Understood, things: Namesakes, targets: Namesakes): boolean {
  const { verb } = understood;
  let intent = intentFor(session.scene, understood, things, targets);
  if (session.scene.story.holders.size > 0) {
    const tool = verb.thing === "lock" ? (idOf(targets[0]) ?? keyFor(session.scene, intent)) : undefined;
    if (unpack(session, intent, tool ?? idOf(things[0]))) {
      if (session.refusal || session.scene.ending) return false;
      intent = intentFor(session.scene, understood, things, targets);
    }
  }
  carryOut(session, understood, intent);
  if (session.scene.ending) return false;
  // To open something with its key takes two actions, where there is a lid or a door to open.
  if (verb.name === "open" && !session.refusal && unlocks(intent)) {
    const opening = intentFor(session.scene, understood, things, NO_NOUN);
    if (opening.type === "do" && works(session.scene, opening)) perform(session, opening);
  }
  return !session.scene.ending;
}

/** Says why a command has nothing to act on. */
function declineNothing(session: Session, { verb, target }: Understood): undefined {
  if (verb.thing !== "lying")
    return session.decline("no-effect", verb.name === "drop" && !target ? "none-drop" : "none");
  if (isDark(session.scene)) return session.decline("not-here", "dark");
  return session.decline("no-effect", target ? "none-from" : "none-pickup");
}

export function run(session: Session, understood: Understood): undefined {
  const { scene } = session;
  const { command, verb, thing, target, missing, from } = understood;
  if (verb.kind !== "command" && scene.ending) return session.decline("game-over", "game-over");
  const source = from === undefined ? undefined : scene.story.holderAt.get(from);
  if (source && isShut(scene, source.id)) {
    const denial = shutDenial(scene, source.id);
    return session.refuse(denial.code, refusalText(scene, denial));
  }
  if (thing && thing.type !== "found") return complain(session, understood, "thing", thing);
  if (target && target.type !== "found") return complain(session, understood, "target", target);
  if (missing) return askWhat(session, understood, missing);

  session.memory.last = command;
  if (verb.kind === "command") return obey(session, command);
  if (target && target.nouns.length !== 1) return session.decline("ambiguous", "just-one");
  const targets = target?.nouns[0] ?? NO_NOUN;
  const targetId = idOf(targets[0]);
  // "Put all in the box" does not mean the box.
  const entries = thing?.sweep ? thing.nouns.filter(([noun]) => idOf(noun) !== targetId) : (thing?.nouns ?? [NO_NOUN]);
  if (entries.length === 0) return declineNothing(session, understood);
  if (thing) {
    const ids = entries.map((nouns) => idOf(nouns[0])).filter((id) => id !== undefined);
    remember(session, ids, targetId);
  }
  for (const things of entries) {
    if (!runFor(session, understood, things, targets)) break;
    // With "all", one item that will not come does not keep the player from the rest.
    if (session.refusal && !thing?.sweep) break;
  }
}
