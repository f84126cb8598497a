// A story's flags and counters, by name.
import { didYouMean, quote } from "@kit/core/internal";
import { type Facts, isTrue } from "../mechanics/facts.js";
import { sceneOf } from "../state/scene.js";
import type { State } from "../state/state.js";
import type { Variable } from "../story/variables.js";

export function unknownName(kind: string, name: string, known: Iterable<string>): never {
  throw new RangeError(`The story has no ${kind} ${quote(name)}.${didYouMean(String(name), [...known])}`);
}

const named = (kind: string, name: string, known: ReadonlyMap<string, Variable>): Variable =>
  known.get(name) ?? unknownName(kind, name, known.keys());

export const flagIn = (facts: Facts, name: string): boolean => isTrue(facts, named("flag", name, facts.story.flags));

export const counterIn = (facts: Facts, name: string): number =>
  facts.valueOf(named("counter", name, facts.story.counters));

/** Whether a flag is set. A name that the story lacks is a `RangeError`. */
export function flag(state: State, name: string): boolean {
  return flagIn(sceneOf(state), name);
}

/** The value of a counter. A name that the story lacks is a `RangeError`. */
export function counter(state: State, name: string): number {
  return counterIn(sceneOf(state), name);
}
