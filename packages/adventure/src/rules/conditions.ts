import { lookup } from "@kit/core/internal";
import type { Condition, Conditions, Trigger } from "@kit/mapfile";
import { holds } from "../pile.js";
import { pileAt, placeOfPerson, type State } from "../state.js";
import { NOWHERE, type NumberedRule, roomAt, triggerKey, WITH_PLAYER, type World } from "../world.js";

function isTrue(state: State, world: World, condition: Condition): boolean {
  if ("flag" in condition) return lookup(state.story.flags, condition.flag) === true;
  if ("carrying" in condition) return holds(state.carried, condition.carrying);
  if ("following" in condition) return placeOfPerson(state, world, condition.following) === WITH_PLAYER;
  const room = world.roomIndex.get(condition.in) ?? NOWHERE;
  if ("item" in condition) return holds(pileAt(state, room, world), condition.item);
  const place = "person" in condition ? placeOfPerson(state, world, condition.person) : WITH_PLAYER;
  return room === (place === WITH_PLAYER ? state.here : place);
}

export function conditionsHold(state: State, world: World, conditions: Conditions): boolean {
  const test = (condition: Condition): boolean => isTrue(state, world, condition);
  return (conditions.if?.every(test) ?? true) && !conditions.unless?.some(test);
}

export function hasFired(state: State, rule: NumberedRule): boolean {
  return lookup(state.story.fired, String(rule.number)) === true;
}

export function firesOnce(rule: NumberedRule): boolean {
  return rule.once === true || rule.when === undefined;
}

export function applies(state: State, world: World, rule: NumberedRule): boolean {
  if (rule.in !== undefined && rule.in !== roomAt(state.map, state.here).id) return false;
  return !(firesOnce(rule) && hasFired(state, rule)) && conditionsHold(state, world, rule);
}

/** The first rule in the file that answers this action here and now; with no action, the first standing rule. */
export function ruleFor(state: State, world: World, trigger?: Trigger): NumberedRule | undefined {
  const byRoom = world.triggered.size === 0 ? undefined : world.triggered.get(triggerKey(trigger));
  if (!byRoom) return undefined;
  const [local, general] = [roomAt(state.map, state.here).id, undefined].map((room) =>
    byRoom.get(room)?.find((rule) => applies(state, world, rule)),
  );
  return local && general && general.number < local.number ? general : (local ?? general);
}

/** What a person will talk about now. */
export function topicsOf(state: State, world: World, person: string): readonly string[] {
  const topics = world.rules.flatMap((rule) => {
    const { when } = rule;
    return when && "talk" in when && when.talk === person && when.about !== undefined && applies(state, world, rule)
      ? [when.about]
      : [];
  });
  return [...new Set(topics)];
}
