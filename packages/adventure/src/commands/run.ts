// Things to actions: carries out one command that has been understood.
import { printable } from "@kit/core";
import { holds } from "../model/pile.js";
import { isShut } from "../model/places.js";
import type { State } from "../model/state.js";
import { holderAt, roomAt, WITH_PLAYER, type World } from "../model/world.js";
import { accepts } from "../rules/attempt.js";
import { isDark } from "../rules/conditions.js";
import { scopeOf } from "../rules/scope.js";
import { act, decline, type Session, show, tell } from "../session.js";
import { retell } from "../text/narrate.js";
import { directionWords, reply } from "../text/words.js";
import { obey } from "../verbs/commands.js";
import { shut } from "../verbs/exits.js";
import { type Intent, intend, type Noun } from "../verbs/intend.js";
import { pickupAt } from "../verbs/items.js";
import { perform } from "../verbs/perform.js";
import { attemptOf, step } from "../verbs/step.js";
import type { Understood } from "./choose.js";
import { askWhat, askWhich, complain } from "./complain.js";
import { remember } from "./pronouns.js";

const NO_NOUN: readonly undefined[] = [undefined];

/** What a command means for one thing. Of namesakes, the first is meant, unless only another would work. */
function intentFor(
  session: Session,
  world: World,
  { verb, command, from }: Understood,
  things: readonly (Noun | undefined)[],
  targets: readonly (Noun | undefined)[],
): Intent {
  const { state } = session;
  const { text, direction: way } = command.slots;
  const { around } = command;
  const direction = way === undefined ? undefined : directionWords(state.map).get(way);
  const first = intend(state, world, { verb, thing: things[0], target: targets[0], direction, text, around, from });
  if ((things.length === 1 && targets.length === 1) || verb.thing === "lying") return first;
  const intents = things.flatMap((thing) =>
    targets.map((target) => intend(state, world, { verb, thing, target, text })),
  );
  return (
    intents.find(
      (intent) =>
        intent.type !== "reply" && intent.type !== "topics" && accepts(state, world, attemptOf(state, world, intent)),
    ) ?? first
  );
}

function carryOut(session: Session, { command }: Understood, intent: Intent): void {
  if (intent.type === "topics") {
    const options = intent.topics.map((name) => ({ name, words: name.toLowerCase() }));
    askWhich(session, { verb: command.verb, slots: command.slots, slot: "text", before: "", after: "", options });
  } else if (intent.type !== "reply") perform(session, intent);
  else {
    const message = printable(intent.text ?? reply(session.state, intent.key, intent.details));
    if (intent.code !== null) session.refusal = { code: intent.code, message };
    show(session, message);
  }
}

const idOf = (noun: Noun | undefined): string | undefined => (noun?.type === "thing" ? noun.id : undefined);

/** The key that an action needs in hand. */
function keyFor(state: State, world: World, intent: Intent): string | undefined {
  if (intent.type === "unlock") return roomAt(state.map, state.here).exits[intent.direction]?.key;
  return intent.type === "do" ? world.items.get(intent.thing ?? "")?.key : undefined;
}

/** Takes an item out of something carried, when a command needs it in hand. Returns whether it tried. */
function unpack(session: Session, world: World, intent: Intent, item: string | undefined): boolean {
  const { state } = session;
  if (item === undefined || intent.type === "topics") return false;
  const spot = scopeOf(state, world).find(({ carried, pile }) => carried && holds(pile, item));
  if (!spot || spot.place === WITH_PLAYER) return false;
  const code = intent.type === "reply" ? intent.code : attemptOf(state, world, intent).denial?.code;
  if (code !== "not-carried") return false;
  tell(session, "first-taking", { thing: item, target: holderAt(world, spot.place) });
  const taken = act(session, pickupAt(state, world, item, spot.place));
  const events = taken.ok ? taken.events.filter(({ type }) => type !== "picked-up") : [];
  show(session, retell(taken.ok ? { ...taken, events } : taken, false));
  return true;
}

/** Says why a command has nothing to act on. */
function declineNothing(session: Session, world: World, { verb, target }: Understood): undefined {
  if (verb.thing !== "lying")
    return decline(session, "no-effect", verb.name === "drop" && !target ? "none-drop" : "none");
  if (isDark(session.state, world)) return decline(session, "not-here", "dark");
  return decline(session, "no-effect", target ? "none-from" : "none-pickup");
}

export function run(session: Session, world: World, understood: Understood): undefined {
  const { command, verb, thing, target, missing } = understood;
  if (verb.kind !== "command" && session.state.story.status !== "playing")
    return decline(session, "game-over", "game-over");
  const source = understood.from === undefined ? undefined : holderAt(world, understood.from);
  if (source !== undefined && isShut(session.state, world, source)) {
    const { code, text } = shut(session.state, world, source);
    return void carryOut(session, understood, { type: "reply", key: "is", code, text: text(session.state) });
  }
  if (thing && thing.type !== "found") return complain(session, world, understood, "thing", thing);
  if (target && target.type !== "found") return complain(session, world, understood, "target", target);
  if (missing) return askWhat(session, understood, missing);
  session.memory.last = command;
  if (verb.kind === "command") return obey(session, command);
  if (target && target.nouns.length !== 1) return decline(session, "ambiguous", "just-one");
  const targets = target?.nouns[0] ?? NO_NOUN;
  // "Put all in the box" does not mean the box.
  const things = thing?.sweep
    ? thing.nouns.filter(([noun]) => idOf(noun) !== idOf(targets[0]))
    : (thing?.nouns ?? [NO_NOUN]);
  if (things.length === 0) return declineNothing(session, world, understood);
  if (thing)
    remember(
      session,
      world,
      things.map((nouns) => idOf(nouns[0])).filter((id) => id !== undefined),
      idOf(targets[0]),
    );
  for (const namesakes of things) {
    let intent = intentFor(session, world, understood, namesakes, targets);
    if (world.holders.size > 0) {
      const tool = verb.thing === "lock" ? (idOf(targets[0]) ?? keyFor(session.state, world, intent)) : undefined;
      if (unpack(session, world, intent, tool ?? idOf(namesakes[0]))) {
        if (session.refusal || session.state.story.status !== "playing") break;
        intent = intentFor(session, world, understood, namesakes, targets);
      }
    }
    carryOut(session, understood, intent);
    // To open something with its key takes two actions, where there is a lid or a door to open.
    if (verb.name === "open" && !session.refusal && ("verb" in intent ? intent.verb : intent.type) === "unlock") {
      const next = intentFor(session, world, understood, namesakes, NO_NOUN);
      if (next.type === "do" && step(session.state, next).ok) perform(session, next);
    }
    // One item that will not come does not keep the player from the rest.
    if ((session.refusal && !thing?.sweep) || session.state.story.status !== "playing") break;
  }
}
