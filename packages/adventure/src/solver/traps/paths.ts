// The parts of a story that a trap involves.

import type { GameMap } from "@kit/mapfile";
import { conditionsIn, type TaggedCondition, TURN } from "@kit/mapfile/language";
import type { Action } from "../../action.js";
import { hasVerb, type Rule } from "../../story/rules.js";
import type { Story } from "../../story/story.js";
import type { Variable } from "../../story/variables.js";
import { rulesIn } from "../marks.js";
import type { Position } from "../position.js";

/** Whether a rule does no more than count turns, remark on them, or walk someone along a route. */
const onlyTicks = (rule: Rule): boolean =>
  rule.origin.form === "route" || (hasVerb(rule, TURN) && rule.effects.every(({ kind }) => kind === "add"));

/** Where some rules stand in the file. */
export const pathsOf = ({ rules }: Story, numbers: readonly number[]): string[] =>
  numbers.flatMap((number) => rules[number]?.origin.path ?? []);

/** The rules that test a flag or a counter. */
export function readersOf({ rules = [] }: GameMap, { meaning }: Variable): number[] {
  const reads = (condition: TaggedCondition): boolean => {
    if (meaning.type === "flag") return condition.kind === "flag" && condition.flag === meaning.name;
    return meaning.type === "counter" && condition.kind === "counter" && condition.counter === meaning.name;
  };
  return rules.flatMap((rule, index) => (conditionsIn(rule).some(reads) ? index : []));
}

/** The ways out of the player's room that a rule refuses. */
export function barredWays(at: Position): { action: Action; rule: number }[] {
  return (at.story.ways[at.state.here] ?? []).flatMap(({ direction }) => {
    const action: Action = { type: "move", direction };
    return rulesIn(at.refusersOf(action)).map((rule) => ({ action, rule }));
  });
}

/** The rules that had a part in the last turn. Then the exit that was taken, or for want of a rule, the item. */
export function fatalPaths({ story, marks, last }: Position): string[] {
  const { map, rules } = story;
  const hasPart = (rule: Rule): boolean => rule.effects.length + rule.deeds.length > 0 && !onlyTicks(rule);
  const fired = rulesIn(marks).flatMap((number) => rules[number] ?? []);
  const paths = fired.filter(hasPart).map(({ origin }) => origin.path);
  if (!last) return paths;
  const { action, from } = last;
  const room = `rooms[${from.state.here}]`;
  if ("direction" in action && map.rooms[from.state.here]?.exits[action.direction])
    return [...paths, `${room}.exits.${action.direction}`];
  if (paths.length > 0) return paths;
  const thing = "item" in action ? action.item : "thing" in action && action.thing;
  const item = map.items?.findIndex(({ id }) => id === thing) ?? -1;
  return [item === -1 ? room : `items[${item}]`];
}
