// Written rules to tagged unions, filed so that a step looks only at those that could answer it.
import type { Conditions, Rule as WrittenRule } from "@kit/mapfile";
import {
  type Deed,
  deedsOf,
  type TaggedCondition,
  type TaggedEffect,
  tagCondition,
  tagEffect,
} from "@kit/mapfile/internal";

/** Holds when `all` are true and `none` is. */
export interface Test {
  readonly all: readonly TaggedCondition[];
  readonly none: readonly TaggedCondition[];
}

export interface Rule extends Test, Pick<WrittenRule, "refuse" | "instead" | "say" | "score"> {
  /** Its place in the file. */
  readonly number: number;
  /** The number as text, for `Story.fired`. */
  readonly key: string;
  readonly room: string | undefined;
  /** None for a standing rule. */
  readonly deeds: readonly Deed[];
  readonly effects: readonly TaggedEffect[];
  readonly once: boolean;
}

const tests = /* @__PURE__ */ new WeakMap<Conditions, Test>();

export function testOf(written: Conditions): Test {
  const test = tests.get(written) ?? {
    all: (written.if ?? []).map(tagCondition),
    none: (written.unless ?? []).map(tagCondition),
  };
  tests.set(written, test);
  return test;
}

export function compileRule(written: WrittenRule, number: number): Rule {
  const { when, refuse, instead, say, score } = written;
  const { all, none } = testOf(written);
  return {
    number,
    key: String(number),
    room: written.in,
    deeds: deedsOf(when),
    all,
    none,
    effects: (written.do ?? []).map(tagEffect),
    once: written.once === true || when === undefined,
    refuse,
    instead,
    say,
    score,
  };
}

/** A rule, with one of the deeds that it answers. */
export interface Answer {
  readonly rule: Rule;
  readonly deed: Deed;
}

/** Answers by verb, each list in the file's order. */
export type Shelf = ReadonlyMap<string, readonly Answer[]>;

/** Shelves by thing, then by room. `undefined` stands for any. */
export type Answers = ReadonlyMap<string | undefined, ReadonlyMap<string | undefined, Shelf>>;

export function entryOf<Key, Value>(map: Map<Key, Value>, key: Key, make: () => NoInfer<Value>): Value {
  const value = map.get(key) ?? make();
  map.set(key, value);
  return value;
}

export function addTo<Key, Value>(groups: Map<Key, Value[]>, key: Key, value: Value): void {
  entryOf(groups, key, () => []).push(value);
}

export function fileAnswers(rules: readonly Rule[]): Answers {
  const answers = new Map<string | undefined, Map<string | undefined, Map<string, Answer[]>>>();
  for (const rule of rules) {
    for (const deed of rule.deeds) {
      const byRoom = entryOf(answers, deed.thing, () => new Map());
      addTo(
        entryOf(byRoom, rule.room, () => new Map()),
        deed.verb,
        { rule, deed },
      );
    }
  }
  return answers;
}
