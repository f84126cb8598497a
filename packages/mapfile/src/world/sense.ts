// Checks that a world whose references all hold also makes sense.
import type { Problem } from "@kit/core";
import { didYouMean, quote } from "@kit/core/internal";
import { type Conditional, conditionalsOf } from "../conditionals.js";
import { clocksOf } from "../language/clocks.js";
import { type Conditions, conditionsIn, type TaggedCondition } from "../language/conditions.js";
import { movedItems, tagEffect } from "../language/effects.js";
import { effectsOf, type Rule } from "../language/rule.js";
import { ARRIVE, deedsOf, TURN } from "../language/triggers.js";
import { boundsOf, exitsOf, type GameMap, type Thing } from "../map.js";
import { copiesOf } from "./things.js";

const SUGGESTIONS = 10;

const hasConditions = (holder: Conditions): boolean => Boolean(holder.if?.length || holder.unless?.length);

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

/** Warnings about rules that an earlier one always fires in place of. */
export function hiddenRules({ rules = [] }: GameMap): Problem[] {
  const always = new Set<string>();
  return rules.flatMap((rule, i) => {
    const key = (room: string | undefined): string => JSON.stringify([rule.when, room]);
    const hidden =
      deedsOf(rule.when).length > 0 &&
      !deedsOf(rule.when).some(({ verb }) => verb === TURN) &&
      (always.has(key(rule.in)) || always.has(key(undefined)));
    if (!rule.once && !hasConditions(rule)) always.add(key(rule.in));
    const message =
      "This rule never fires, as an earlier one always answers the same action. Put the special case first.";
    return hidden ? [{ code: "hidden-rule", message, path: `rules[${i}]` }] : [];
  });
}

/** Warnings about items that are described but can never be met. */
export function absentItems(map: GameMap): Problem[] {
  if (!map.items) return [];
  const placed = copiesOf(map);
  const brought = new Set(
    effectsOf(map.rules)
      .filter(({ kind }) => kind !== "remove")
      .flatMap(movedItems),
  );
  for (const room of map.rooms) for (const [, { door }] of exitsOf(room)) if (door !== undefined) brought.add(door);
  const described = new Set(map.items.map(({ id }) => id));
  const others = [...placed.keys()].filter((id) => !described.has(id));
  return map.items
    .map(({ id }, i) => ({ id, path: `items[${i}]` }))
    .filter(({ id }) => !placed.has(id) && !brought.has(id))
    .map(({ id, path }, nth) => ({
      code: "absent-item",
      message: `The item ${quote(id)} is in no room, and no rule brings it in.${nth < SUGGESTIONS ? didYouMean(id, others) : ""}`,
      path,
    }));
}

/** Warnings about a `{name}` in a text that is no counter, in a world that has some. */
export function strayCounters({ counters, rules = [], items = [], rooms }: GameMap): Problem[] {
  if (!counters) return [];
  const textOf = ({ description, details = [] }: Thing): string =>
    [description, ...details.map(({ say }) => say)].join();
  const texts = [
    // A rule may also show what was typed.
    ...rules.map(({ say, refuse }, i) => [(say ?? refuse)?.replaceAll("{text}", ""), `rules[${i}]`]),
    ...items.map((item, i) => [textOf(item), `items[${i}]`]),
    ...rooms.map((room, i) => [textOf(room), `rooms[${i}]`]),
  ];
  return texts.flatMap(([text = "", path]) =>
    [...text.matchAll(/\{([^{}]+)\}/g)]
      .filter(([, name = ""]) => !Object.hasOwn(counters, name))
      .map(([, name = ""]) => ({
        code: "unknown-counter",
        message: `Nothing under "counters" declares ${quote(name)}, so it is shown as written.`,
        path,
      })),
  );
}
