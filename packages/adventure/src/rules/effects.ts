// An effect that changes nothing leaves the very same state.
import { lookup, withEntry } from "@kit/core/internal";
import type { TaggedEffect } from "@kit/mapfile/internal";
import type { Rule } from "../model/compile.js";
import { enter, hasFired, placeOfPerson, relocate, withStory } from "../model/state.js";
import { NOWHERE, roomAt, WITH_PLAYER } from "../model/world.js";
import type { Turn } from "./turn.js";

function setFlag(turn: Turn, flag: string, value: true | undefined): void {
  const { flags } = turn.state.story;
  if (lookup(flags, flag) !== value) turn.state = withStory(turn.state, { flags: withEntry(flags, flag, value) });
}

export function moveItem(turn: Turn, item: string, from: number, to: number): void {
  if (from !== to) turn.state = relocate(turn.state, turn.world, item, from, to);
}

function sendItem(turn: Turn, item: string, to: number): void {
  moveItem(turn, item, lookup(turn.state.story.items, item) ?? turn.world.tracked.get(item) ?? NOWHERE, to);
}

function sendPerson(turn: Turn, person: string, to: number): void {
  if (placeOfPerson(turn.state, turn.world, person) === to) return;
  turn.state = withStory(turn.state, { people: withEntry(turn.state.story.people, person, to) });
}

export function movePlayer(turn: Turn, room: number): void {
  turn.state = enter(turn.state, room);
  turn.events.push({ type: "moved", room: roomAt(turn.state.map, room).id });
}

function applyEffect(turn: Turn, effect: TaggedEffect): unknown {
  const { state, world } = turn;
  const room = (id: string): number => world.roomIndex.get(id) ?? state.here;
  switch (effect.kind) {
    case "set":
      return setFlag(turn, effect.set, true);
    case "clear":
      return setFlag(turn, effect.clear, undefined);
    case "give":
      turn.events.push({ type: "received", item: effect.give });
      return sendItem(turn, effect.give, WITH_PLAYER);
    case "remove":
      return sendItem(turn, effect.remove, NOWHERE);
    case "itemTo":
      return sendItem(turn, effect.item, room(effect.to));
    case "personTo":
      return sendPerson(turn, effect.person, room(effect.to));
    case "follow":
      return sendPerson(turn, effect.follow, WITH_PLAYER);
    case "stay":
      return placeOfPerson(state, world, effect.stay) === WITH_PLAYER && sendPerson(turn, effect.stay, state.here);
    case "go":
      return movePlayer(turn, room(effect.go));
    case "end":
      turn.state = withStory(state, { status: effect.end });
      return undefined;
    default:
      return effect satisfies never;
  }
}

/** Applies a rule's effects and score. Its text goes in among the events at `at`. */
export function fire(turn: Turn, rule: Rule, at: number = turn.events.length): void {
  for (const effect of rule.effects) applyEffect(turn, effect);
  if (rule.say) turn.events.splice(at, 0, { type: "said", text: rule.say });
  const { story } = turn.state;
  if (!(rule.score || rule.once) || hasFired(turn.state, rule)) return;
  if (rule.score) turn.events.push({ type: "scored", points: rule.score });
  turn.state = withStory(turn.state, {
    fired: withEntry(story.fired, rule.key, true),
    score: story.score + (rule.score ?? 0),
  });
}
