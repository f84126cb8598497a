// Which rule answers a deed.
import { ANY, type Deed } from "@kit/mapfile/internal";
import type { Answer, Rule, Shelf } from "../model/compile.js";
import { hasFired, type State } from "../model/state.js";
import { roomAt, type World } from "../model/world.js";
import { passes } from "./conditions.js";
import type { Moment } from "./turn.js";

const NONE: readonly never[] = [];

/** The shelves of rules that name this thing, or with `undefined` no thing, and that can apply in this room. */
export function shelvesFor({ map, here }: State, world: World, thing: string | undefined): readonly Shelf[] {
  const byRoom = world.answers.get(thing);
  if (!byRoom) return NONE;
  const local = byRoom.get(roomAt(map, here).id);
  const general = byRoom.get(undefined);
  return local ? (general ? [local, general] : [local]) : general ? [general] : NONE;
}

function merged(a: readonly Answer[], b: readonly Answer[] | undefined): readonly Answer[] {
  return !b?.length ? a : a.length === 0 ? b : [...a, ...b].sort((x, y) => x.rule.number - y.rule.number);
}

/** The answers to a verb on a thing in this room, whatever their targets and conditions, in the file's order. */
export function answersTo(state: State, world: World, verb: string, thing: string | undefined): readonly Answer[] {
  let found: readonly Answer[] = NONE;
  if (world.answers.size === 0) return found;
  for (const shelf of shelvesFor(state, world, undefined)) found = merged(found, shelf.get(verb));
  if (thing !== undefined) for (const shelf of shelvesFor(state, world, thing)) found = merged(found, shelf.get(verb));
  return found;
}

export function applies(now: Moment, rule: Rule): boolean {
  return !(rule.once && hasFired(now.state, rule)) && passes(now, rule);
}

/** The first answer in the file to any of these deeds, here and now. `orAny` lets an `any` rule be that answer. */
export function answerFor(now: Moment, deeds: readonly Deed[], orAny = false): Answer | undefined {
  let found: readonly Answer[] = NONE;
  if (now.world.rules.length === 0) return undefined;
  for (const { verb, thing, target } of deeds) {
    const answers = answersTo(now.state, now.world, verb, thing);
    if (answers.length > 0)
      found = merged(
        found,
        answers.filter(({ deed }) => (deed.target ?? target) === target),
      );
  }
  if (orAny && now.world.timed) {
    const awake = now.state.story.awake.flatMap((number) => now.world.rules[number] ?? []);
    found = merged(
      found,
      awake.flatMap((rule) => rule.deeds.flatMap((deed) => (deed.verb === ANY ? [{ rule, deed }] : []))),
    );
  }
  for (const answer of found) if (applies(now, answer.rule)) return answer;
  return undefined;
}

/** What a person will talk about now. Where one rule answers several topics, the later ones are `unlisted` ways to say the first. */
export function topicsOf(state: State, world: World, person: string, unlisted = false): readonly string[] {
  const topics = new Set<string>();
  let last: Rule | undefined;
  for (const { rule, deed } of answersTo(state, world, "talk", person)) {
    if (deed.topic === undefined || (rule === last && !unlisted) || !applies({ state, world }, rule)) continue;
    topics.add(deed.topic);
    last = rule;
  }
  return [...topics];
}
