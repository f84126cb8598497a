// The ways in which a turn changes the state. One that changes nothing leaves the very same state.
import { lookup, withEntry } from "@kit/core/internal";
import type { Switch } from "@kit/mapfile/internal";
import { counterValue, enter, isSet, placeOfPerson, relocate, withStory } from "../model/state.js";
import { roomAt, switchKey, WITH_PLAYER } from "../model/world.js";
import { type Turn, touch } from "./turn.js";

export function setFlag(turn: Turn, flag: string, value: true | undefined): void {
  const { flags } = turn.state.story;
  if (lookup(flags, flag) === value) return;
  turn.state = withStory(turn.state, { flags: withEntry(flags, flag, value) });
  touch(turn, "flag", flag);
}

export function setSwitch(turn: Turn, item: string, which: Switch, value: boolean): void {
  const { state, world } = turn;
  if (isSet(state, world, item, which) === value) return;
  const key = switchKey(item, which);
  turn.state = withStory(state, {
    flipped: withEntry(state.story.flipped, key, world.switches.has(key) !== value || undefined),
  });
  touch(turn, "item", item);
}

export function setCounter(turn: Turn, counter: string, wanted: number): void {
  const { state, world } = turn;
  const { start, min = wanted, max = wanted } = world.counters.get(counter) ?? {};
  const value = Math.max(min, Math.min(max, wanted));
  if (value === counterValue(state, world, counter)) return;
  turn.state = withStory(state, {
    counters: withEntry(state.story.counters, counter, value === start ? undefined : value),
  });
  touch(turn, "counter", counter);
}

export function moveItem(turn: Turn, item: string, from: number, to: number): void {
  if (from === to) return;
  turn.state = relocate(turn.state, turn.world, item, from, to);
  if (from === WITH_PLAYER && (turn.state.story.flipped || turn.world.switches.size > 0))
    setSwitch(turn, item, "worn", false);
  touch(turn, "item", item);
}

export function movePerson(turn: Turn, person: string, to: number): void {
  const { state, world } = turn;
  if (placeOfPerson(state, world, person) === to) return;
  const atHome = to === world.roomIndex.get(world.people.get(person)?.room ?? "");
  turn.state = withStory(state, { people: withEntry(state.story.people, person, atHome ? undefined : to) });
  touch(turn, "person", person);
}

export function movePlayer(turn: Turn, to: number): void {
  const { map, here } = turn.state;
  const room = roomAt(map, to).id;
  touch(turn, "room", roomAt(map, here).id);
  touch(turn, "room", room);
  turn.state = enter(turn.state, to);
  turn.events.push({ type: "moved", room });
  turn.arrivals.push(room);
}
