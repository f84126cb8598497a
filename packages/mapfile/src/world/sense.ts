// Checks that a world whose references all hold also makes sense.
import type { Problem } from "@kit/core";
import { quote } from "@kit/core/internal";
import { type Conditional, conditionalsOf } from "../conditionals.js";
import { clocksOf } from "../language/clocks.js";
import { type Conditions, conditionsIn, type TaggedCondition } from "../language/conditions.js";
import { movedItems, tagEffect } from "../language/effects.js";
import { effectsOf, type Rule } from "../language/rule.js";
import { ARRIVE, deedsOf, TURN } from "../language/triggers.js";
import { boundsOf, type GameMap } from "../map.js";
import { copiesOf } from "./things.js";

export const hasConditions = (holder: Conditions): boolean => Boolean(holder.if?.length || holder.unless?.length);

function ruleFault(rule: Rule): string | undefined {
  const acts = [rule.do, rule.say, rule.score, rule.instead].some((field) => field !== undefined);
  if (rule.refuse !== undefined && (acts || rule.once)) {
    return "A rule that refuses changes nothing, so it cannot have do, say, score, once or instead. To stop an action and do something else, write instead: true.";
  }
  const verbs = deedsOf(rule.when).map(({ verb }) => verb);
  if (rule.instead && verbs.includes(ARRIVE))
    return "An arrival can be refused, but not replaced. Answer the move instead.";
  if (verbs.every((verb) => verb === TURN) && (rule.refuse !== undefined || rule.instead))
    return "A rule needs a when to refuse or replace an action.";
  if (rule.ending !== undefined && !effectsOf([rule]).some(({ kind }) => kind === "end"))
    return "This rule names an ending, but does not end the game. Add { end: won } or { end: lost } to its do.";
  if (!rule.when && rule.in === undefined && !hasConditions(rule)) return "A rule needs a when, or a condition.";
  return acts || rule.refuse !== undefined ? undefined : "This rule does nothing. Give it a say, do, score or refuse.";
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
    if (clock === undefined || !Object.hasOwn(counters, clock)) return [];
    if (hasConditions(conditions)) return fault("A dead end has a clock or conditions, not both. Write two entries.");
    if (clocks.has(clock)) return [];
    return fault(`The counter ${quote(clock)} is no clock. A clock is one that turn rules only raise, or only lower.`);
  });
}

export function nonsense(map: GameMap): Problem[] {
  const problems = [...counterFaults(map), ...conditionFaults(map), ...clockFaults(map)];
  const copies = map.rules ? copiesOf(map) : undefined;
  map.rules?.forEach((rule, i) => {
    const fault = ruleFault(rule);
    if (fault) problems.push({ code: "bad-rule", message: fault, path: `rules[${i}]` });
    rule.do?.forEach((effect, j) => {
      const item = movedItems(tagEffect(effect)).find((id) => (copies?.get(id) ?? 0) > 1);
      if (item === undefined) return;
      problems.push({ code: "bad-rule", message: whichCopy(item, "moves"), path: `rules[${i}].do[${j}]` });
    });
  });
  if (map.goal && map.goal.room === undefined && !hasConditions(map.goal)) {
    problems.push({ code: "bad-goal", message: "A goal needs a room, or a condition.", path: "goal" });
  }
  return problems;
}
