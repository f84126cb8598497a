// Checks that a world whose references all hold also makes sense.

import type { Problem } from "@kit/core";
import { didYouMean, quote } from "@kit/core/internal";
import { type Conditional, conditionalsOf } from "../conditionals.js";
import { clocksOf } from "../language/clocks.js";
import { type Conditions, conditionsIn, type TaggedCondition } from "../language/conditions.js";
import type { TaggedEffect } from "../language/effects.js";
import { movedItems } from "../language/effects.js";
import { acts, effectsOf, type Rule } from "../language/rule.js";
import { ARRIVE, deedsOf, TURN } from "../language/triggers.js";
import { boundsOf, copiesOf, type GameMap } from "../map.js";
import { expand } from "../shorthand/expand.js";
import { TooLarge } from "../shorthand/expansion.js";
import type { PlainMap } from "../shorthand/plain.js";
import { originOf } from "../shorthand/plain.js";
import { hasElse } from "../shorthand/refusals.js";
import { distinct } from "../warnings.js";
import { memberProblems, thingProblems } from "./things.js";

export const hasConditions = (holder: Conditions): boolean => Boolean(holder.if?.length || holder.unless?.length);

function shorthandFault(rule: Rule, verbs: readonly string[]): string | undefined {
  const { every, after } = rule;
  if (hasElse(rule) && (verbs.length === 0 || verbs.includes(TURN)))
    return "An else refuses an action, and this rule answers no action. Name one under when, or remove the else.";
  if (rule.else !== undefined && !hasConditions(rule))
    return "This rule has an else, but no if or unless that could fail.";
  if (every !== undefined && after !== undefined) return "A rule has every or after, not both.";
  if ((every ?? after) !== undefined && String(verbs) !== TURN)
    return `"${every === undefined ? "after" : "every"}" counts turns, so its rule needs when: turn.`;
  return undefined;
}

function ruleFault(rule: Rule): string | undefined {
  if (rule.refuse !== undefined && (acts(rule) || rule.once)) {
    return "A rule that refuses changes nothing, so it cannot have do, say, score, once or instead. To stop an action and do something else, write instead: true.";
  }
  const verbs = deedsOf(rule.when).map(({ verb }) => verb);
  if (rule.instead && verbs.includes(ARRIVE))
    return "An arrival can be refused, but not replaced. Answer the move instead.";
  if (verbs.every((verb) => verb === TURN) && (rule.refuse !== undefined || rule.instead))
    return "A rule needs a when to refuse or replace an action.";
  if (rule.ending !== undefined && !effectsOf([rule]).some(({ kind }) => kind === "end"))
    return "This rule names an ending, but does not end the game. Add { end: won } or { end: lost } to its do.";
  if (!rule.when && rule.in === undefined && !hasConditions(rule))
    return shorthandFault(rule, verbs) ?? "A rule needs a when, or a condition.";
  if (!acts(rule) && rule.refuse === undefined && !hasElse(rule))
    return "This rule does nothing. Give it a say, do, score or refuse.";
  return shorthandFault(rule, verbs);
}

function counterFaults({ counters = {} }: GameMap): Problem[] {
  return Object.entries(counters).flatMap(([name, counter]) => {
    const { start, min, max } = boundsOf(counter);
    const message = `The counter ${quote(name)} starts at ${start}, outside its bounds of ${min} and ${max}.`;
    return start < min || start > max ? [{ code: "bad-counter", message, path: `counters.${name}` }] : [];
  });
}

/** Darkness, exits and dead ends are facts about a position, so they cannot hang on luck, nor darkness on itself. */
const BARRED: Partial<Record<Conditional["part"], readonly string[]>> = {
  darkness: ["chance", "dark"],
  exit: ["chance"],
  "dead end": ["chance"],
};

const whichCopy = (item: string, use: string): string =>
  `There is more than one ${quote(item)}, so it is not clear which this ${use}. Give each an id of its own under items.`;

function conditionFaults(map: GameMap): Problem[] {
  let copies: ReadonlyMap<string, number> | undefined;
  const faultOf = (part: Conditional["part"], condition: TaggedCondition): string | undefined => {
    if (BARRED[part]?.includes(condition.kind)) return `The condition "${condition.kind}" cannot stand here.`;
    if (condition.kind !== "gone") return undefined;
    copies ??= copiesOf(map);
    return (copies.get(condition.gone) ?? 0) > 1 ? whichCopy(condition.gone, "means") : undefined;
  };
  return conditionalsOf(map).flatMap(({ part, path, conditions }) => {
    const [message] = conditionsIn(conditions).flatMap((condition) => faultOf(part, condition) ?? []);
    return message === undefined ? [] : [{ code: "bad-condition", message, path }];
  });
}

function clockFaults({ deadEnds = [], counters = {}, rules }: GameMap): Problem[] {
  const clocks = new Set(clocksOf(rules).map(({ counter }) => counter));
  return deadEnds.flatMap(({ clock, ...conditions }, i) => {
    const fault = (message: string): Problem[] => [{ code: "bad-clock", message, path: `deadEnds[${i}]` }];
    if (clock === undefined) return [];
    if (!Object.hasOwn(counters, clock)) {
      const message = `Nothing under "counters" declares ${quote(clock)}.${didYouMean(clock, Object.keys(counters))}`;
      return [{ code: "unknown-counter", message, path: `deadEnds[${i}].clock` }];
    }
    if (hasConditions(conditions)) return fault("A dead end has a clock or conditions, not both. Write two entries.");
    if (clocks.has(clock)) return [];
    return fault(`The counter ${quote(clock)} is no clock. A clock is one that turn rules only raise, or only lower.`);
  });
}

function effectFaults(map: PlainMap): Problem[] {
  if (!map.rules) return [];
  const copies = copiesOf(map);
  const vehicles = new Set(map.items?.filter(({ vehicle }) => vehicle).map(({ id }) => id));
  const faultOf = (effect: TaggedEffect): string | undefined => {
    if (effect.kind === "inside" && effect.item === effect.inside && vehicles.has(effect.item))
      return `This puts the vehicle ${quote(effect.item)} inside itself.`;
    const item = movedItems(effect).find((id) => (copies.get(id) ?? 0) > 1);
    return item === undefined ? undefined : whichCopy(item, "moves");
  };
  return map.rules.flatMap((rule, i) => {
    const { form, path } = originOf(rule, i);
    return (form === "rule" ? effectsOf([rule]) : []).flatMap((effect, j) => {
      const message = faultOf(effect);
      // Expansion shifts a rule's effects.
      return message === undefined ? [] : { code: "bad-rule", message, path: rule.origin ? path : `${path}.do[${j}]` };
    });
  });
}

function expandedFaults(written: GameMap): Problem[] {
  try {
    const map = expand(written);
    return distinct([...conditionFaults(map), ...clockFaults(map), ...effectFaults(map), ...thingProblems(map)]);
  } catch (error) {
    if (error instanceof TooLarge) return [{ code: "too-large", message: error.message, path: error.path }];
    throw error;
  }
}

export function nonsense(map: GameMap): Problem[] {
  const problems = [...counterFaults(map), ...memberProblems(map), ...expandedFaults(map)];
  for (const [i, rule] of (map.rules ?? []).entries()) {
    const fault = ruleFault(rule);
    if (fault) problems.push({ code: "bad-rule", message: fault, path: `rules[${i}]` });
  }
  if (map.goal && map.goal.room === undefined && !hasConditions(map.goal)) {
    problems.push({ code: "bad-goal", message: "A goal needs a room, or a condition.", path: "goal" });
  }
  return problems;
}
