// The actions that are worth trying: those that a thing's properties allow, and those that some rule names.
// The legal actions are the candidates that are accepted, and the solver traces all of them.

import { type Direction, directions } from "@kit/mapfile";
import { GREETING } from "@kit/mapfile/language";
import { type Action, doAction } from "../action.js";
import { addTo, entryOf } from "../collections.js";
import { perMap } from "../story/cache.js";
import { wayAmong } from "../story/exits.js";
import type { Answer, Rule } from "../story/rules.js";
import { type Story, storyOf } from "../story/story.js";
import { type KnownVerb, verbsOf } from "../story/verbs.js";
import { words } from "../story/words.js";
import { isTypable } from "./actions.js";
import { isListener } from "./people.js";
import { impliesKey } from "./verbs.js";

export interface Candidate {
  readonly action: Action;
  /** If it has no ordinary effect, the rules of which one must apply for it to do anything. */
  readonly rules?: readonly Rule[];
  /** A second thing that must be in reach. */
  readonly needs?: string;
  /** It stands for many actions: one for each thing in reach as its target, or for each carried item as its thing. */
  readonly each?: "target" | "carried";
}

/** All the answers that name a thing, or with `undefined` that name none, by verb. */
const answersByThing = /* @__PURE__ */ perMap((map) => {
  const byThing = new Map<string | undefined, Answer[]>();
  // A price refuses every verb, which makes none of them worth trying.
  const rules = storyOf(map).rules.filter(({ subject }) => subject === undefined);
  for (const rule of rules) for (const deed of rule.deeds) addTo(byThing, deed.thing, { rule, deed });
  return byThing;
});

function answersAbout({ map }: Story, thing: string | undefined): Map<string, Answer[]> {
  const byThing = answersByThing(map);
  const answers = [...(byThing.get(undefined) ?? []), ...((thing !== undefined && byThing.get(thing)) || [])];
  const byVerb = new Map<string, Answer[]>();
  for (const answer of answers.sort((a, b) => a.rule.number - b.rule.number)) addTo(byVerb, answer.deed.verb, answer);
  return byVerb;
}

/** A candidate that only these answers may accept. */
function byRule(answers: readonly Answer[] = [], candidate: Candidate): Candidate[] {
  const rules = answers.map(({ rule }) => rule).filter(({ refuse }) => refuse === undefined);
  return answers.length > 0 ? [{ ...candidate, rules }] : [];
}

function byTarget(answers: readonly Answer[] = []): [target: string | undefined, answers: Answer[]][] {
  const groups = new Map<string | undefined, Answer[]>();
  for (const answer of answers) addTo(groups, answer.deed.target, answer);
  return [...groups];
}

function talks({ map }: Story, person: string, answers: readonly Answer[] | undefined): Candidate[] {
  const groups = byTarget(answers);
  const greeting: Action = { type: "talk", person };
  const greets = answers?.filter(({ deed }) => (deed.target ?? GREETING) === GREETING);
  const topics = groups.flatMap(([target, group]) => {
    if (target === GREETING) return [];
    // A rule for any topic is reached by the greeting, unless that has a rule of its own.
    const topic = group[0]?.deed.topic ?? words(map, "word-anything")[0];
    return byRule(group, { action: { ...greeting, topic } });
  });
  return [...byRule(greets, { action: greeting }), ...topics];
}

function gifts(item: string, answers: readonly Answer[] | undefined): Candidate[] {
  return byTarget(answers).flatMap(([person, group]) => {
    const action: Action = { type: "give", item, person: person ?? "" };
    return byRule(group, person === undefined ? { action, each: "target" } : { action, needs: person });
  });
}

/** The `do`s that an item's own properties may allow. */
function ordinaryDos(story: Story, id: string): Candidate[] {
  const item = story.items.get(id);
  const switches = story.switches.get(id);
  return [...verbsOf(story.map).verbs.values()].flatMap((verb): Candidate[] => {
    const { name, does, forms } = verb;
    if (!item || does === undefined || does === "time" || does === "seat") return [];
    if (does === "container" || does === "supporter")
      return item[does] ? [{ action: doAction(name, "", id), each: "carried" }] : [];
    const hasProperty = does === "edible" ? item.edible : switches?.[does[0]];
    if (!hasProperty) return [];
    if (forms.has("thing") && !(impliesKey(verb) && forms.has("target"))) return [{ action: doAction(name, id) }];
    if (impliesKey(verb)) return item.key === undefined ? [] : [{ action: doAction(name, id, item.key) }];
    return [{ action: doAction(name, id), each: "target" }];
  });
}

/** The first of some actions that do the same and that the story's language has a pattern for. */
function firstTypable({ map }: Story, actions: readonly Action[]): Candidate[] {
  const action = actions.find((one) => isTypable(map, one));
  return action ? [{ action }] : [];
}

function boardings(story: Story, id: string): Candidate[] {
  if (!story.switches.get(id)?.aboard) return [];
  const verbs = story.items.get(id)?.supporter ? ["sit", "enter"] : ["enter", "sit"];
  return firstTypable(
    story,
    [...verbs, "climb", "stand"].map((verb) => doAction(verb, id)),
  );
}

/** A value that no rule names. It stands for all such. */
function otherValue({ map }: Story, { values, patterns }: KnownVerb): string {
  const word = patterns.some(({ slots }) => slots.includes("number")) ? undefined : words(map, "word-anything")[0];
  let value = word ?? "0";
  for (let number = 1; values?.has(value); number++) value = String(number);
  return value;
}

/** The same candidate for each value that these answers name, for one that none does, and with no value. */
function withValues(story: Story, verb: KnownVerb, answers: readonly Answer[], candidate: Candidate): Candidate[] {
  const { action } = candidate;
  if (!verb.values || action.type !== "do") return [candidate];
  const named = new Set(answers.flatMap(({ deed }) => deed.text ?? []));
  return [
    candidate,
    ...[...named, otherValue(story, verb)].map((text) => ({ ...candidate, action: { ...action, text } })),
  ];
}

function ruledDos(verb: KnownVerb, thing: string | undefined, answers: readonly Answer[]): Candidate[] {
  const namesTargets = answers.some(({ deed }) => deed.target !== undefined);
  return byTarget(answers).flatMap(([target, group]) => {
    const action = doAction(verb.name, thing, target);
    if (target !== undefined) return thing === undefined ? [] : byRule(group, { action, needs: target });
    if (verb.kind) return [];
    const plain = byRule(group, { action });
    // Without a target the key is implied, and a rule for the key may hide this one.
    const needsTarget = !verb.forms.has("thing") || (impliesKey(verb) && namesTargets) || verb.values !== undefined;
    return thing !== undefined && needsTarget ? [...plain, ...byRule(group, { action, each: "target" })] : plain;
  });
}

/** Where some patterns are missing, a verb's fallback may be the only way to type an action. */
function fallbackDos(story: Story, thing: string): Candidate[] {
  const { verbs, isComplete } = verbsOf(story.map);
  const fallingBack = [...verbs.values()].filter(({ name, fallback }) => fallback || name === "use");
  return (isComplete ? [] : fallingBack).flatMap(({ name, forms, kind }): Candidate[] => [
    ...(forms.has("thing") && !kind ? [{ action: doAction(name, thing) }] : []),
    ...(forms.has("target") ? [{ action: doAction(name, thing), each: "target" } as const] : []),
  ]);
}

function dos(story: Story, thing: string | undefined, answers: ReadonlyMap<string, Answer[]>): Candidate[] {
  return [...answers].flatMap(([name, group]) => {
    const verb = verbsOf(story.map).verbs.get(name);
    if (!verb || (verb.kind && name !== "use")) return [];
    return ruledDos(verb, thing, group).flatMap((candidate) => withValues(story, verb, group, candidate));
  });
}

function candidatesForThing(story: Story, id: string): Candidate[] {
  const answers = answersAbout(story, id);
  const ruled = (action: Action): Candidate[] => byRule(answers.get(action.type), { action });
  const isPortable = !story.fixed.has(id);
  const use: Action = { type: "use", item: id };
  const asItem = (): Candidate[] => [
    ...(isPortable ? [{ action: { type: "pickup", item: id } } as const] : ruled({ type: "pickup", item: id })),
    ...(isPortable || story.moved.has(id) || story.map.inventory?.includes(id) || story.map.wearing?.includes(id)
      ? [{ action: { type: "drop", item: id } } as const]
      : []),
    ...(story.waysByKey.has(id) ? [{ action: use }] : ruled(use)),
    ...gifts(id, answers.get("give")),
    ...ordinaryDos(story, id),
    ...boardings(story, id),
  ];
  return [
    ...(story.items.has(id) ? asItem() : []),
    ...ruled({ type: "examine", thing: id }),
    ...(isListener(story, id) ? talks(story, id, answers.get("talk")) : []),
    ...dos(story, id, answers),
    ...fallbackDos(story, id),
  ];
}

/** Actions that do nothing, of which one stands for all that only an `any` rule answers. */
function idleActions(story: Story): Action[] {
  const isIdle = ({ name, kind, does, fallback, forms, values }: KnownVerb): boolean =>
    !kind &&
    !(does === "seat" && story.seats.length > 0) &&
    !fallback &&
    !values &&
    forms.has("alone") &&
    !story.answers.has(name);
  const verb = [...verbsOf(story.map).verbs.values()].find(isIdle);
  return verb ? [doAction(verb.name)] : directions.map((direction) => ({ type: "move", direction }));
}

function candidatesForNothing(story: Story): Candidate[] {
  const hasAny = story.watchers.firstAny < story.watchers.rules.length;
  const waiting = [...(story.timed ? [doAction("wait")] : []), ...(hasAny ? idleActions(story) : [])];
  const leaving = story.seats.length > 0 ? firstTypable(story, [doAction("leave"), doAction("stand")]) : [];
  return [
    ...waiting.map((action) => ({ action })),
    ...leaving,
    ...dos(story, undefined, answersAbout(story, undefined)),
  ];
}

const knownCandidates = /* @__PURE__ */ perMap(() => new Map<string | undefined, readonly Candidate[]>());

/** The candidates that need a thing in reach. With `undefined`, those that need nothing, besides walking and unlocking. */
export function candidatesFor(story: Story, thing: string | undefined): readonly Candidate[] {
  return entryOf(knownCandidates(story.map), thing, () =>
    thing === undefined ? candidatesForNothing(story) : candidatesForThing(story, thing),
  );
}

/** One of the actions that a candidate with `each` stands for. */
export function filledIn({ action, each }: Candidate, other: string): Action {
  if (action.type === "give") return { ...action, person: other };
  if (action.type !== "do") return action;
  const { verb, thing, target, text } = action;
  return each === "carried" ? doAction(verb, other, target, text) : doAction(verb, thing, other, text);
}

const knownWalks = /* @__PURE__ */ perMap(() => new Map<number, readonly Action[]>());

/** The walks worth trying from a room: through its exits, and wherever a rule may answer, exit or no exit. */
export function walksFrom({ map, ways, answers }: Story, room: number): readonly Action[] {
  const isRuled = (thing: string | undefined): boolean => {
    const rules = answers.get("move")?.get(thing);
    return rules !== undefined && (rules.anywhere.length > 0 || rules.byRoom.has(room));
  };
  const isWorthTrying = (way: Direction): boolean =>
    wayAmong(ways[room], way) !== undefined || isRuled(way) || isRuled(undefined);
  return entryOf(knownWalks(map), room, () =>
    directions.filter(isWorthTrying).map((direction) => ({ type: "move", direction })),
  );
}
