// The laws that the world model lacks, such as cooking, as authors' verbs and rules: one for each choice of things.
import { quote } from "@kit/core/internal";
import type { Rule } from "../language/rule.js";
import type { OwnVerb } from "../map.js";
import { BUILT_IN, conjunction, effectsFor, isPlace, type Setting } from "./facts.js";
import { type Entity, type Fact, show } from "./game.js";
import { typeOf } from "./hands.js";
import type { Law, Logic } from "./logic.js";

const STANDARD = /^(?:inventory|look|take|drop|insert|put|examine|go|open|close|lock|unlock)(?:\/|$)/;
/** How many ways to choose things a game's own laws may have, in all. Each becomes a rule. */
export const MOST_INSTANCES = 5000;
const MOST_TRIES = 200_000;

export const isOwnLaw = ({ name, needs, gives }: Law): boolean =>
  !STANDARD.test(name) || ![...needs, ...gives].every((fact) => BUILT_IN.has(fact.name));

export interface Instance {
  readonly law: Law;
  readonly binding: ReadonlyMap<string, string>;
}

export const bound = ({ binding }: Pick<Instance, "binding">, facts: readonly Fact[]): Fact[] =>
  facts.map(({ name, args }) => ({ name, args: args.map((arg) => binding.get(arg) ?? arg) }));

/** Every choice of different things for a law's variables that `possible` allows; `undefined` when there are too many to try. */
export function instancesOf(
  law: Law,
  logic: Logic,
  entities: readonly Entity[],
  possible: (fact: Fact) => boolean,
): Instance[] | undefined {
  const variables = [...new Set([...law.needs, ...law.gives].flatMap(({ args }) => args))];
  let bindings = [new Map<string, string>()];
  for (const variable of variables) {
    const choices = entities.filter(({ type }) => logic.isA(type, typeOf(variable)));
    if (bindings.length * choices.length > MOST_TRIES) return undefined;
    bindings = bindings
      .flatMap((binding) =>
        choices.flatMap(({ id }) => ([...binding.values()].includes(id) ? [] : [new Map(binding).set(variable, id)])),
      )
      .filter((binding) =>
        bound(
          { binding },
          law.needs.filter(({ args }) => args.includes(variable) && args.every((arg) => binding.has(arg))),
        ).every(possible),
      );
  }
  return bindings.length > MOST_INSTANCES ? undefined : bindings.map((binding) => ({ law, binding }));
}

/** What an instance makes true, and what it makes false. */
export function changesOf(instance: Instance): { made: Fact[]; ended: Fact[] } {
  const gives = bound(instance, instance.law.gives);
  const needs = bound(instance, instance.law.needs).map(show);
  const stays = (fact: Fact): boolean =>
    gives.some(
      (other) => show(other) === show(fact) || (isPlace(other) && isPlace(fact) && other.args[0] === fact.args[0]),
    );
  return {
    made: gives.filter((fact) => !needs.includes(show(fact))),
    ended: bound(instance, instance.law.spends).filter((fact) => !stays(fact)),
  };
}

const VARIABLE = /\{([\w']+)\}/g;

export function rulesFor(
  instances: readonly Instance[],
  setting: Setting,
  lose: (what: string) => void,
): { verbs: OwnVerb[]; rules: Rule[] } {
  const patterns = new Map<string, Set<string>>();
  const rules: Rule[] = [];
  // Where several fit one command, the most particular comes first.
  for (const instance of instances.toSorted((a, b) => b.law.needs.length - a.law.needs.length)) {
    const { name, command = "", doing, needs } = instance.law;
    const idOf = (variable = ""): string => setting.ids.get(instance.binding.get(variable) ?? "") ?? "";
    const [thing, target, ...others] = [...command.matchAll(VARIABLE)].map(([, variable]) => idOf(variable));
    const { made, ended } = changesOf(instance);
    const conditions = conjunction(setting, bound(instance, needs));
    const effects = [
      ...ended.map((fact) => effectsFor(setting, fact, false)),
      ...made.map((fact) => effectsFor(setting, fact, true)),
    ];
    const [verb = ""] = command.split(" ");
    if (conditions === false) continue;
    if (
      !conditions ||
      effects.includes(undefined) ||
      !/^\w+$/.test(verb) ||
      others.length > 0 ||
      thing === "" ||
      target === ""
    ) {
      lose(`the rule ${quote(name)}`);
      continue;
    }
    const slots = ["THING", "TARGET"];
    patterns.set(
      verb,
      (patterns.get(verb) ?? new Set<string>()).add(command.replace(VARIABLE, () => slots.shift() ?? "")),
    );
    rules.push({
      when: { verb, ...(thing !== undefined && { thing }), ...(target !== undefined && { target }) },
      ...conditions,
      instead: true,
      do: effects.flatMap((effect) => effect ?? []),
      say: doing ? `You finish ${doing.replace(VARIABLE, (_, variable) => idOf(variable))}.` : "Done.",
    });
  }
  const refuse = "You can't do that here, or not with what you are holding.";
  return { verbs: [...patterns].map(([name, ways]) => ({ name, patterns: [...ways], refuse })), rules };
}
