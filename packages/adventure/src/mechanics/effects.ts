// What each kind of effect does.

import type { TaggedEffect } from "@kit/mapfile/language";
import { codeOf, type Saying } from "../story/code.js";
import { CARRIED, HERE, NOWHERE } from "../story/places.js";
import type { Rule } from "../story/rules.js";
import type { Variable } from "../story/variables.js";
import { moveItem, sendItem } from "./carrying.js";
import { wouldHoldItself } from "./containers.js";
import { type Facts, isTrue, setSwitch, setTrue } from "./facts.js";
import { movePlayer } from "./movement.js";
import { stopFollowing, wander } from "./people.js";
import { seatOf } from "./seats.js";

function setCounter(facts: Facts, counter: Variable | undefined, value: number): void {
  if (counter) facts.set(counter, Math.max(counter.min, Math.min(counter.max, value)));
}

function addToCounter(facts: Facts, counter: Variable | undefined, amount: number): void {
  if (!counter) return;
  if (facts.isBetween(counter, counter.min - amount, counter.max - amount)) facts.add(counter, amount);
  else facts.set(counter, amount > 0 ? counter.max : counter.min);
}

function placeOf(facts: Facts, item: string): number {
  const place = facts.story.places.get(item);
  return place ? facts.valueOf(place) : NOWHERE;
}

function swap(facts: Facts, [first, second]: readonly [string, string]): void {
  const firstPlace = placeOf(facts, first);
  const secondPlace = placeOf(facts, second);
  if (wouldHoldItself(facts, first, secondPlace) || wouldHoldItself(facts, second, firstPlace)) return;
  moveItem(facts, first, secondPlace, firstPlace);
  moveItem(facts, second, firstPlace, secondPlace);
}

function apply(facts: Facts, effect: TaggedEffect | Saying, site: string): unknown {
  const { flags, counters, holders, roomIndex } = facts.story;
  switch (effect.kind) {
    case "set":
      return setTrue(facts, flags.get(effect.set));
    case "clear":
      return setTrue(facts, flags.get(effect.clear), false);
    case "give":
      facts.events.push({ type: "received", item: effect.give });
      return sendItem(facts, effect.give, CARRIED);
    case "remove":
      return sendItem(facts, effect.remove, NOWHERE);
    case "drop":
      return sendItem(facts, effect.drop, HERE);
    case "itemTo":
      return sendItem(facts, effect.item, roomIndex.get(effect.to) ?? HERE);
    case "inside":
      return sendItem(facts, effect.item, holders.get(effect.inside)?.place ?? NOWHERE);
    case "swap":
      return swap(facts, effect.swap);
    case "personTo":
      return facts.move(effect.person, roomIndex.get(effect.to) ?? HERE);
    case "follow":
      return facts.move(effect.follow, CARRIED);
    case "stay":
      return stopFollowing(facts, effect.stay);
    case "dismiss":
      return facts.move(effect.dismiss, NOWHERE);
    case "wander":
      return wander(facts, effect.wander, site);
    case "go":
      return movePlayer(facts, roomIndex.get(effect.go) ?? facts.valueOf(facts.story.room), seatOf(facts));
    case "board":
      setSwitch(facts, seatOf(facts) ?? effect.board, "aboard", false);
      sendItem(facts, effect.board, HERE);
      return setSwitch(facts, effect.board, "aboard", true);
    case "disembark":
      return setSwitch(facts, effect.disembark, "aboard", false);
    case "end":
      facts.ending = effect.end;
      return undefined;
    case "add":
      return addToCounter(facts, counters.get(effect.counter), effect.add);
    case "counterTo":
      return setCounter(facts, counters.get(effect.counter), effect.to);
    case "open":
      setSwitch(facts, effect.open, "locked", false);
      return setSwitch(facts, effect.open, "open", true);
    case "close":
      return setSwitch(facts, effect.close, "open", false);
    case "switchOn":
      return setSwitch(facts, effect.switchOn, "on", true);
    case "switchOff":
      return setSwitch(facts, effect.switchOff, "on", false);
    case "emit":
      return facts.events.push({ type: "emitted", name: effect.emit });
    case "say":
      return facts.say(effect.say);
    case "call":
      for (const [nth, one] of codeOf(facts.story.map, effect).effectsOf(facts, effect, site).entries())
        apply(facts, one, `${site}:${nth}`);
      return undefined;
    default:
      return effect satisfies never;
  }
}

/** Applies a rule's effects and its score. Its text goes in among the events at `textIndex`. */
export function fire(facts: Facts, rule: Rule, textIndex: number = facts.events.length): void {
  facts.observer?.onRule(rule);
  for (const [nth, effect] of rule.effects.entries()) facts.apart((own) => apply(own, effect, `${rule.number}:${nth}`));
  if (rule.say) facts.say(rule.say, textIndex);
  if (rule.score && facts.isNarrated && !isTrue(facts, rule.fired))
    facts.events.push({ type: "scored", points: rule.score });
  setTrue(facts, rule.fired);
}
