// Every action that may be accepted, for the parts of the solver that must miss none.

import { sameJson } from "@kit/core/internal";
import { type Action, doAction } from "../action.js";
import { isTypable } from "../mechanics/actions.js";
import { type Candidate, candidatesFor, filledIn, walksFrom } from "../mechanics/candidates.js";
import type { Story } from "../story/story.js";
import { verbsOf } from "../story/verbs.js";
import type { Encoding } from "./encoding.js";

/** The walks and the unlockings that are worth trying in a room. */
export function actionsIn(story: Story, room: number): Action[] {
  const locked = (story.ways[room] ?? []).filter(({ lock }) => lock);
  return [...walksFrom(story, room), ...locked.map(({ direction }): Action => ({ type: "unlock", direction }))];
}

/** Whether a verb may do something that no rule says. */
function hasOrdinaryEffect({ map, seats }: Story, verb: string): boolean {
  const does = verbsOf(map).verbs.get(verb)?.does;
  return does === "seat" ? seats.length > 0 : does !== undefined;
}

/** The verb alone, if only rules answer it and none names the action's thing: "jump" for "jump on the gem". */
function bareFormOf(story: Story, action: Action): Action | undefined {
  if (action.type !== "do" || action.thing === undefined || action.target !== undefined) return undefined;
  if (hasOrdinaryEffect(story, action.verb)) return undefined;
  const isNamed = story.answers.get(action.verb)?.has(action.thing);
  return isNamed ? undefined : doAction(action.verb, undefined, undefined, action.text);
}

/** Whether a candidate's verb alone does the same. */
function isSynonym(story: Story, { action, rules, each }: Candidate): boolean {
  const bare = rules && !each && bareFormOf(story, action);
  return Boolean(bare && isTypable(story.map, bare));
}

/** Legal actions, less those whose verb alone is among them. */
export function withoutSynonyms(story: Story, actions: readonly Action[]): Action[] {
  const bareForms = actions.filter((action) => action.type === "do" && action.thing === undefined);
  return actions.filter((action) => {
    const bare = bareFormOf(story, action);
    return !bare || !bareForms.some((other) => sameJson(other, bare));
  });
}

/** Every other candidate that needs no more than some things, the simplest first. One may come twice. */
export function* actionsWith({ story, copies }: Encoding, things: readonly string[]): Generator<Action> {
  const open: Candidate[] = [];
  for (const thing of [undefined, ...things]) {
    for (const candidate of candidatesFor(story, thing)) {
      if (isSynonym(story, candidate)) continue;
      if (candidate.each) open.push(candidate);
      else yield candidate.action;
    }
  }
  const portable = things.filter((thing) => copies.has(thing) && story.items.has(thing));
  for (const candidate of open)
    for (const other of candidate.each === "carried" ? portable : things) yield filledIn(candidate, other);
  const holders = things.filter((thing) => story.holders.has(thing));
  for (const item of portable)
    if ((copies.get(item)?.length ?? 0) > 1) for (const from of holders) yield { type: "pickup", item, from };
}

export const everyThing = ({ items, people }: Story): string[] => [...items.keys(), ...people.keys()];

/** Each action once. */
export function* distinct(actions: Iterable<Action>): Generator<Action> {
  const seen = new Set<string>();
  for (const action of actions) {
    const key = JSON.stringify(action);
    if (!seen.has(key)) yield action;
    seen.add(key);
  }
}
