// Patterns to things: of a command's readings, the one whose names make most sense here.
import { fold } from "@kit/core/internal";
import type { GameMap } from "@kit/mapfile";
import type { Slot } from "@kit/mapfile/internal";
import { NOWHERE, type World } from "../model/world.js";
import type { Command, Session } from "../session.js";
import { withoutArticle, words } from "../text/words.js";
import { type KnownVerb, tableOf } from "../verbs/table.js";
import { bearers, suits } from "./names.js";
import { implied, type Meaning, meaningOf, splitAtException } from "./nouns.js";
import type { Reading } from "./read.js";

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

function placeNamed({ state }: Session, world: World, source: Meaning | undefined, phrase = ""): number | undefined {
  const noun = source?.type === "found" ? source.nouns[0]?.[0] : undefined;
  if (!noun) return undefined;
  if (noun.type === "thing") return world.holders.get(noun.id) ?? NOWHERE;
  return words(state.map, "word-floor").includes(withoutArticle(state.map, phrase)) ? state.here : NOWHERE;
}

/** In "take all from box except coin", the exception belongs to what is taken. */
function withExceptionMoved(map: GameMap, command: Command): Command {
  const { thing, target = "" } = command.slots;
  const [source] = splitAtException(map, target) ?? [];
  if (source === undefined) return command;
  return { verb: command.verb, slots: { thing: thing + target.slice(source.length), target: source } };
}

export function understand(session: Session, world: World, typed: Command, missing?: Slot): Understood | undefined {
  const verb = tableOf(world.map).verbs.get(typed.verb);
  if (!verb) return undefined;
  const mayExcept = verb.many && typed.slots.target !== undefined && bearers(world, typed.slots.target).length === 0;
  const command = mayExcept ? withExceptionMoved(world.map, typed) : typed;
  const look = (slot: "thing" | "target", wanted: boolean, from?: number): Meaning | undefined => {
    const phrase = command.slots[slot];
    if (phrase === undefined && !wanted) return undefined;
    const query = { session, world, need: verb[slot], many: slot === "thing" && verb.many === true, from };
    return phrase === undefined ? implied(query) : meaningOf(query, phrase);
  };
  let target = look("target", verb.target === "person" && command.slots.thing !== undefined);
  const from = verb.thing === "lying" ? placeNamed(session, world, target, command.slots.target) : undefined;
  const thing = look("thing", verb.thing === "person" || (verb.thing === "lock" && verb.fallback !== undefined), from);
  // In "use key on door", the door is not the door key.
  const named = thing?.type === "found" ? thing.nouns[0]?.[0] : undefined;
  const others =
    target?.type === "which" && named?.type === "thing"
      ? target.options.filter(({ words }) => words !== `#${fold(named.id)}`)
      : [];
  if (others.length === 1 && others[0])
    target = meaningOf({ session, world, need: verb.target, many: false }, others[0].words);
  const filled = (missing === "thing" && thing) || (missing === "target" && target);
  const open = missing ?? (!thing && target ? "thing" : !target && thing && !verb.takes[1] ? "target" : undefined);
  return { command, verb, thing, target, from, missing: filled ? undefined : open };
}

const COSTS = { absent: 1000, missing: 100, loose: 3, unsuited: 1 };

/** How far a reading is from making perfect sense. Among those that name something absent, the order of the readings decides. */
function doubt(
  { state }: Session,
  world: World,
  { verb, thing, target, missing }: Understood,
  reading: Reading,
): number {
  if (thing?.type === "absent" || target?.type === "absent")
    return COSTS.absent * (MOST_WORDS - reading.literals) + (thing?.type === "absent" ? 1 : 0) + (missing ? 2 : 0);
  const cost = (meaning: Meaning | undefined, need: KnownVerb["thing"]): number => {
    if (meaning?.type !== "found") return meaning ? COSTS.loose : 0;
    const noun = meaning.nouns[0]?.[0];
    const vague = noun?.type === "prose" ? 2 * COSTS.loose : meaning.exact ? 0 : COSTS.loose;
    return vague + (noun && !suits(state, world, need, noun) ? COSTS.unsuited : 0);
  };
  return (missing ? COSTS.missing : 0) + cost(thing, verb.thing) + cost(target, verb.target);
}

const MOST_WORDS = 20;

export function choose(session: Session, world: World, readings: readonly Reading[]): Understood | undefined {
  let best: Understood | undefined;
  let least = Infinity;
  for (const reading of readings) {
    // Free text fits anything, so it gives way to a fuller pattern, even one that names something absent.
    if (
      best &&
      reading.slots.text !== undefined &&
      reading.slots.thing === undefined &&
      reading.literals < (readings[0]?.literals ?? 0)
    )
      continue;
    const understood = understand(session, world, reading, reading.missing);
    const far = understood ? doubt(session, world, understood, reading) : Infinity;
    if (far === 0) return understood;
    if (far < least) [best, least] = [understood, far];
  }
  return best;
}
