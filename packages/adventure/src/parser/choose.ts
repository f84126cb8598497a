// Patterns to things: of a command's readings, the one whose names make most sense here.

import { fold } from "@kit/core/internal";
import type { Need, Slot } from "@kit/mapfile/language";
import { seatOf } from "../mechanics/seats.js";
import type { Scene } from "../state/scene.js";
import { NOWHERE } from "../story/places.js";
import { type KnownVerb, verbsOf } from "../story/verbs.js";
import { words } from "../story/words.js";
import { implied, meaningOf, splitAtException } from "./lists.js";
import { directionWords, withoutArticle } from "./matching.js";
import { firstNoun, type Meaning, type Query } from "./meaning.js";
import { bearers, idOf, nounSuits } from "./names.js";
import type { Reading } from "./read.js";
import type { Command, Session } from "./session.js";
import { namedValue } from "./values.js";

/** A command with its names looked up. */
export interface Understood {
  readonly command: Command;
  readonly verb: KnownVerb;
  readonly thing: Meaning | undefined;
  readonly target: Meaning | undefined;
  readonly missing: Slot | undefined;
  /** The place that its thing is to be taken from: `NOWHERE` for a source that holds nothing. */
  readonly from: number | undefined;
}

function placeNamed({ map, story, here }: Scene, source: Meaning | undefined, phrase = ""): number | undefined {
  const noun = firstNoun(source);
  if (!noun) return undefined;
  if (noun.type === "thing") return story.holders.get(noun.id)?.place ?? NOWHERE;
  return words(map, "word-floor").includes(withoutArticle(map, phrase)) ? here : NOWHERE;
}

/** In "take all from box except coin", the exception belongs to what is taken. */
function withExceptionMoved({ map, story }: Scene, command: Command): Command {
  const { thing, target } = command.slots;
  if (target === undefined || bearers(story, target).length > 0) return command;
  const [source] = splitAtException(map, target) ?? [];
  if (source === undefined) return command;
  return { verb: command.verb, slots: { thing: thing + target.slice(source.length), target: source } };
}

/** In "use key on door", the door is not the door key. */
function apartFrom(session: Session, verb: KnownVerb, target: Meaning, thing: string | undefined): Meaning {
  if (target.type !== "which" || thing === undefined) return target;
  const [other, ...more] = target.options.filter(({ words }) => words !== `#${fold(thing)}`);
  return other && more.length === 0 ? meaningOf({ session, need: verb.target, many: false }, other.words) : target;
}

/** The slot to ask about. `unfilled` is the one that the words stopped short of. */
function missingSlot(verb: KnownVerb, thing?: Meaning, target?: Meaning, unfilled?: Slot): Slot | undefined {
  if (unfilled === "thing") return thing ? undefined : unfilled;
  if (unfilled === "target") return target ? undefined : unfilled;
  if (unfilled) return unfilled;
  if (target && !thing) return "thing";
  return thing && !target && !verb.forms.has("thing") ? "target" : undefined;
}

function lookUp(query: Query, phrase: string | undefined, isImplied: boolean): Meaning | undefined {
  if (phrase !== undefined) return meaningOf(query, phrase);
  return isImplied ? implied(query) : undefined;
}

export function understand(session: Session, typed: Command, unfilled?: Slot): Understood | undefined {
  const { scene } = session;
  const verb = verbsOf(scene.map).verbs.get(typed.verb);
  if (!verb) return undefined;
  const command = verb.many ? withExceptionMoved(scene, typed) : typed;
  const { slots } = command;
  const targetQuery = { session, need: verb.target, many: false, from: undefined };
  const named = lookUp(targetQuery, slots.target, verb.target === "person" && slots.thing !== undefined);
  const from = verb.thing === "lying" ? placeNamed(scene, named, slots.target) : undefined;
  const isImplied = verb.thing === "person" || (verb.thing === "lock" && verb.fallback !== undefined);
  const thing = lookUp({ session, need: verb.thing, many: verb.many === true, from }, slots.thing, isImplied);
  const target = named && apartFrom(session, verb, named, idOf(firstNoun(thing)));
  return { command, verb, thing, target, from, missing: missingSlot(verb, thing, target, unfilled) };
}

const COSTS = { absent: 1000, missing: 100, prose: 6, loose: 3, unsuited: 1 };

/** More words than any pattern has. */
const MOST_WORDS = 20;

function doubtAbout(scene: Scene, meaning: Meaning | undefined, need: Need | undefined): number {
  if (meaning?.type !== "found") return meaning ? COSTS.loose : 0;
  const noun = firstNoun(meaning);
  const unsuited = noun && !nounSuits(scene, need, noun) ? COSTS.unsuited : 0;
  if (noun?.type === "prose") return COSTS.prose + unsuited;
  return (meaning.exact ? 0 : COSTS.loose) + unsuited;
}

/** In "pick up" and "put down", the last word is part of the verb, and no way out. */
function misreadsDirection({ map }: Scene, { verb, command, thing }: Understood): boolean {
  const isDirection = firstNoun(thing)?.type === "way" && directionWords(map).has(command.slots.thing ?? "");
  return isDirection && verb.name !== "examine" && verb.thing !== "way" && verb.thing !== "lock";
}

/** How far a reading is from making perfect sense. */
function doubt(scene: Scene, understood: Understood, { literals }: Reading): number {
  const { verb, thing, target, missing } = understood;
  // Of the readings that name something absent, the one with most of its pattern's own words is best.
  if (thing?.type === "absent" || target?.type === "absent")
    return COSTS.absent * (MOST_WORDS - literals) + (thing?.type === "absent" ? 1 : 0) + (missing ? 2 : 0);
  // To a player who is in a seat, "exit" means getting out.
  if (verb.name === "quit" && seatOf(scene) !== undefined) return COSTS.unsuited;
  const lacksThing = missing !== undefined || misreadsDirection(scene, understood);
  return (
    (lacksThing ? COSTS.missing : 0) + doubtAbout(scene, thing, verb.thing) + doubtAbout(scene, target, verb.target)
  );
}

/** Words that a rule waits for are taken whole, so that "say back to work" is not said to someone called Work. */
function withNamedValue(session: Session, reading: Reading): Understood | undefined {
  const { pattern, slots, missing } = reading;
  if (slots.text === undefined || missing || namedValue(pattern.verb, slots.text) === undefined) return undefined;
  const understood = understand(session, reading);
  return understood && doubt(session.scene, understood, reading) === 0 ? understood : undefined;
}

export function choose(session: Session, readings: readonly Reading[]): Understood | undefined {
  for (const reading of readings) {
    const understood = withNamedValue(session, reading);
    if (understood) return understood;
  }
  let best: Understood | undefined;
  let least = Infinity;
  for (const reading of readings) {
    // Free text fits anything, so it gives way to a fuller pattern, even one that names something absent.
    const isFreeText = reading.slots.text !== undefined && reading.slots.thing === undefined;
    if (best && isFreeText && reading.literals < (readings[0]?.literals ?? 0)) continue;
    const understood = understand(session, reading, reading.missing);
    const cost = understood ? doubt(session.scene, understood, reading) : Infinity;
    if (cost === 0) return understood;
    if (cost >= least) continue;
    best = understood;
    least = cost;
  }
  return best;
}
