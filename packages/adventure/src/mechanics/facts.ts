// The mechanics know a game only through this interface. A real state implements it (`state/scene.ts`). So do the solver's
// relaxation and its tracer, which run the same code once for each way in which its questions can be answered.

import type { Switch } from "@kit/mapfile/language";
import type { Event } from "../action.js";
import type { Holder } from "../story/places.js";
import type { Rule, Varying } from "../story/rules.js";
import type { Story } from "../story/story.js";
import type { Variable } from "../story/variables.js";

/** A yes-or-no question about a position. It must change nothing. */
export type Question<Subject> = (facts: Facts, subject: Subject, other?: string) => boolean;

/** Is told what happens, in order. */
export interface Observer {
  /** A rule fires or refuses. */
  onRule(rule: Rule): void;
  onSet?(variable: Variable, value: number): void;
  onGoal?(): void;
}

export interface Facts {
  readonly story: Story;

  /** Whether a variable lies in a range. Prefer this to `valueOf`, for which the tracer has to try every value. */
  isBetween(variable: Variable, low: number, high: number): boolean;
  valueOf(variable: Variable): number;
  /** Whether a person, or some copy of an item, is directly at a place. That may be `HERE`. */
  isAt(thing: string, place: number): boolean;
  /** The first holder that directly holds an item and passes a test. Of the holders of copies, only those near the player count. */
  findHolder(item: string, test: Question<string>, other?: string): Holder | undefined;
  /** The entry for the player's room. */
  inThisRoom<Value>(byRoom: ReadonlyMap<number, Value>): Value | undefined;
  /** The same as calling the question. The tracer joins all the ways to each answer, which keeps its runs few. */
  ask<Subject>(question: Question<Subject>, subject: Subject, other?: string): boolean;
  /** The first watching rule, from this index on, that may apply. Past the last, it gives their number. */
  nextWatcher(index: number): number;
  /** Whether a chance between 0 and 100 comes up. It gives the same answer all through a turn. */
  isLucky(site: string, percent: number): boolean;
  /** A random whole number below `count`. */
  pick(site: string, count: number): number;

  set(variable: Variable, value: number): void;
  /** The sum must lie within the variable's bounds. */
  add(variable: Variable, amount: number): void;
  /** Moves a person, or one copy of an item. `from` may be left out for a thing that is in `story.places`. */
  move(thing: string, to: number, from?: number): void;
  /** The same as calling one effect of a rule. The relaxation follows each by itself, which keeps its runs few. */
  apart(effect: (facts: Facts) => unknown): void;
  /** How the game has ended, if it has. */
  ending: "won" | "lost" | undefined;

  /** The rooms arrived in, whose `enter` rules are still to be asked. */
  readonly arrivals: number[];
  readonly events: Event[];
  /** Whether anybody reads the events. If not, a question that only they depend on need not be asked. */
  readonly isNarrated: boolean;
  readonly observer: Observer | undefined;
  /** Puts an author's text among the events, by default at the end. */
  say(text: string | Varying, index?: number): void;
}

/** A variable that a story lacks is false. */
export const isTrue = (facts: Facts, variable: Variable | undefined): boolean =>
  variable !== undefined && facts.isBetween(variable, 1, 1);

export function setTrue(facts: Facts, variable: Variable | undefined, value = true): void {
  if (variable) facts.set(variable, Number(value));
}

export const isIn = (facts: Facts, room: number): boolean => facts.isBetween(facts.story.room, room, room);

export const isSet = (facts: Facts, item: string, which: Switch): boolean =>
  isTrue(facts, facts.story.switches.get(item)?.[which]);

export const setSwitch = (facts: Facts, item: string, which: Switch, value: boolean): void =>
  setTrue(facts, facts.story.switches.get(item)?.[which], value);
