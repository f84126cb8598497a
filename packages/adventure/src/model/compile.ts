// Written rules to tagged unions, filed so that a step looks only at those that could answer it.
import type { Condition, Conditions, Rule as WrittenRule } from "@kit/mapfile";
import {
  ANY,
  type Deed,
  deedsOf,
  type TaggedCondition,
  type TaggedEffect,
  TURN,
  tagCondition,
  tagEffect,
} from "@kit/mapfile/internal";

/** A condition as it is run. Each `chance` has a `site` of its own, which decides what it draws. */
export type Check =
  | Exclude<TaggedCondition, { kind: "any" | "chance" }>
  | { readonly kind: "any"; readonly any: readonly Check[] }
  | { readonly kind: "chance"; readonly chance: number; readonly site: string };

/** Holds when `all` are true and `none` is. */
export interface Test {
  readonly all: readonly Check[];
  readonly none: readonly Check[];
}

export interface Rule extends Test, Pick<WrittenRule, "refuse" | "instead" | "say" | "score"> {
  /** Its place in the file. */
  readonly number: number;
  /** The number as text, for `Story.fired`. */
  readonly key: string;
  readonly room: string | undefined;
  /** None for a standing rule. */
  readonly deeds: readonly Deed[];
  /** For a standing, `turn` or `any` rule, the part of its conditions that changes only with a fact. */
  readonly wakes: Test | undefined;
  readonly effects: readonly TaggedEffect[];
  readonly once: boolean;
}

function checks(written: readonly Condition[] = [], site: string): Check[] {
  return written.map(tagCondition).map((condition, i): Check => {
    if (condition.kind === "any") return { kind: "any", any: checks(condition.any, `${site}.${i}`) };
    return condition.kind === "chance" ? { ...condition, site: `${site}.${i}` } : condition;
  });
}

export const testOf = (written: Conditions, site = ""): Test => ({
  all: checks(written.if, `${site}+`),
  none: checks(written.unless, `${site}-`),
});

/** The facts whose change can change a check; `undefined` for one that must be asked anew each time. */
export function factsRead(check: Check): readonly string[] | undefined {
  switch (check.kind) {
    case "flag":
      return [`flag ${check.flag}`];
    case "counter":
      return [`counter ${check.counter}`];
    case "carrying":
      return [`item ${check.carrying}`];
    case "itemIn":
    case "inside":
      return [`item ${check.item}`];
    case "open":
      return [`item ${check.open}`];
    case "locked":
      return [`item ${check.locked}`];
    case "switchedOn":
      return [`item ${check.switchedOn}`];
    case "wearing":
      return [`item ${check.wearing}`];
    case "following":
      return [`person ${check.following}`];
    case "personIn":
      return [`person ${check.person}`, `room ${check.in}`];
    case "playerIn":
      return [`room ${check.in}`];
    case "any":
      return check.any.every(factsRead) ? check.any.flatMap((inner) => factsRead(inner) ?? []) : undefined;
    case "here":
    case "dark":
    case "chance":
      return undefined;
  }
}

export function compileRule(written: WrittenRule, number: number): Rule {
  const { when, refuse, instead, say, score } = written;
  const { all, none } = testOf(written, String(number));
  const deeds = deedsOf(when);
  const inRoom: Check[] = written.in === undefined ? [] : [{ kind: "playerIn", in: written.in }];
  const watches = deeds.length === 0 || deeds.some(({ verb }) => verb === TURN || verb === ANY);
  return {
    number,
    key: String(number),
    room: written.in,
    deeds,
    wakes: watches ? { all: inRoom.concat(all.filter(factsRead)), none: none.filter(factsRead) } : undefined,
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
  const known = map.get(key);
  if (known !== undefined) return known;
  const made = make();
  map.set(key, made);
  return made;
}

export function addTo<Key, Value>(groups: Map<Key, Value[]>, key: Key, value: Value): void {
  entryOf(groups, key, () => []).push(value);
}

export function fileAnswers(rules: readonly Rule[]): Answers {
  const answers = new Map<string | undefined, Map<string | undefined, Map<string, Answer[]>>>();
  for (const rule of rules) {
    for (const deed of rule.deeds) {
      if (deed.verb === ANY || deed.verb === TURN) continue;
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
