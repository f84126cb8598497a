// An effect that changes nothing returns the very same state: the solver tells idle steps by that.
import { lookup, withEntry } from "@kit/core/internal";
import type { Effect } from "@kit/mapfile";
import type { Event } from "../action.js";
import { enter, placeOfPerson, relocate, type State, withStory } from "../state.js";
import { NOWHERE, type NumberedRule, WITH_PLAYER, type World } from "../world.js";
import { conditionsHold, firesOnce, hasFired, ruleFor } from "./conditions.js";

function withFlag(state: State, flag: string, value: true | undefined): State {
  const { flags } = state.story;
  return lookup(flags, flag) === value ? state : withStory(state, { flags: withEntry(flags, flag, value) });
}

function sendItem(state: State, world: World, item: string, to: number): State {
  const from = lookup(state.story.items, item) ?? world.tracked.get(item) ?? NOWHERE;
  return from === to ? state : relocate(state, world, item, from, to);
}

function sendPerson(state: State, world: World, person: string, to: number): State {
  return placeOfPerson(state, world, person) === to
    ? state
    : withStory(state, { people: withEntry(state.story.people, person, to) });
}

function applyEffect(state: State, world: World, effect: Effect, events: Event[]): State {
  const room = (id: string): number => world.roomIndex.get(id) ?? state.here;
  if ("set" in effect) return withFlag(state, effect.set, true);
  if ("clear" in effect) return withFlag(state, effect.clear, undefined);
  if ("remove" in effect) return sendItem(state, world, effect.remove, NOWHERE);
  if ("item" in effect) return sendItem(state, world, effect.item, room(effect.to));
  if ("person" in effect) return sendPerson(state, world, effect.person, room(effect.to));
  if ("follow" in effect) return sendPerson(state, world, effect.follow, WITH_PLAYER);
  if ("stay" in effect) {
    return placeOfPerson(state, world, effect.stay) === WITH_PLAYER
      ? sendPerson(state, world, effect.stay, state.here)
      : state;
  }
  if ("give" in effect) {
    events.push({ type: "received", item: effect.give });
    return sendItem(state, world, effect.give, WITH_PLAYER);
  }
  if ("go" in effect) {
    events.push({ type: "moved", room: effect.go });
    return enter(state, room(effect.go));
  }
  return withStory(state, { status: effect.end });
}

/** Applies a rule's effects and score. Its text is the caller's to place. */
export function fire(state: State, world: World, rule: NumberedRule, events: Event[]): State {
  const after = (rule.do ?? []).reduce((before, effect) => applyEffect(before, world, effect, events), state);
  if (!(rule.score || firesOnce(rule)) || hasFired(state, rule)) return after;
  if (rule.score) events.push({ type: "scored", points: rule.score });
  return withStory(after, {
    fired: withEntry(after.story.fired, String(rule.number), true),
    score: after.story.score + (rule.score ?? 0),
  });
}

/** What follows every accepted action: the standing rules that now hold, then the goal. Adds to `events`. */
export function settle(acted: State, world: World, events: Event[]): State {
  const { goal } = world.map;
  if (!goal && world.rules.length === 0) return acted;
  let state = acted;
  while (state.story.status === "playing") {
    const rule = ruleFor(state, world);
    if (!rule) break;
    if (rule.say) events.push({ type: "said", text: rule.say });
    state = fire(state, world, rule, events);
  }
  const entered =
    goal?.room === undefined ||
    (state.here === world.roomIndex.get(goal.room) && events.some(({ type }) => type === "moved"));
  if (goal && state.story.status === "playing" && entered && conditionsHold(state, world, goal)) {
    if (goal.say) events.push({ type: "said", text: goal.say });
    state = withStory(state, { status: "won" });
  }
  if (state.story.status !== "playing") events.push({ type: state.story.status });
  return state;
}
