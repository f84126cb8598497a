import { lookup, withEntry } from "@kit/core/internal";
import { exitsOf } from "@kit/mapfile";
import type { TaggedEffect } from "@kit/mapfile/internal";
import type { Rule } from "../model/compile.js";
import { closedDoor, encloses } from "../model/places.js";
import { counterValue, hasFired, isLocked, placeOfPerson, withStory } from "../model/state.js";
import { behind, NOWHERE, roomAt, WITH_PLAYER } from "../model/world.js";
import { withCounters } from "../text/say.js";
import { moveItem, movePerson, movePlayer, setCounter, setFlag, setSwitch } from "./changes.js";
import { isDark } from "./conditions.js";
import { roll, type Turn } from "./turn.js";

const placeOf = ({ state, world }: Turn, item: string): number =>
  lookup(state.story.items, item) ?? world.tracked.get(item) ?? NOWHERE;

/** Nothing ends up inside itself: such a move is left out. */
function sendItem(turn: Turn, item: string, to: number): void {
  if (!encloses(turn.state, turn.world, item, to)) moveItem(turn, item, placeOf(turn, item), to);
}

function swap(turn: Turn, [a, b]: readonly [string, string]): void {
  const { state, world } = turn;
  const placeOfA = placeOf(turn, a);
  const placeOfB = placeOf(turn, b);
  if (encloses(state, world, a, placeOfB) || encloses(state, world, b, placeOfA)) return;
  moveItem(turn, a, placeOfA, placeOfB);
  moveItem(turn, b, placeOfB, placeOfA);
}

function wander(turn: Turn, person: string, site: string): void {
  const { state, world } = turn;
  const place = placeOfPerson(state, world, person);
  if (place === NOWHERE) return;
  const from = place === WITH_PLAYER ? state.here : place;
  const ways = exitsOf(roomAt(state.map, from)).filter(
    ([way, exit]) => !isLocked(state, from, way, exit) && !closedDoor(state, world, from, way),
  );
  const [direction] = (ways.length > 0 && ways[roll(state, site, ways.length)]) || [];
  const to = direction && behind(world, from, direction);
  if (to === undefined) return;
  movePerson(turn, person, to);
  if ((from === state.here) !== (to === state.here) && !isDark(state, world))
    turn.events.push({ type: to === state.here ? "came" : "left", person });
}

function applyEffect(turn: Turn, effect: TaggedEffect, site: string): unknown {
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
      return movePerson(turn, effect.person, room(effect.to));
    case "follow":
      return movePerson(turn, effect.follow, WITH_PLAYER);
    case "stay":
      return placeOfPerson(state, world, effect.stay) === WITH_PLAYER && movePerson(turn, effect.stay, state.here);
    case "go":
      return movePlayer(turn, room(effect.go));
    case "end":
      turn.state = withStory(state, { status: effect.end });
      return undefined;
    case "add":
      return setCounter(turn, effect.counter, counterValue(state, world, effect.counter) + effect.add);
    case "counterTo":
      return setCounter(turn, effect.counter, effect.to);
    case "inside":
      return sendItem(turn, effect.item, world.holders.get(effect.inside) ?? NOWHERE);
    case "swap":
      return swap(turn, effect.swap);
    case "open":
      setSwitch(turn, effect.open, "locked", false);
      return setSwitch(turn, effect.open, "open", true);
    case "close":
      return setSwitch(turn, effect.close, "open", false);
    case "switchOn":
      return setSwitch(turn, effect.switchOn, "on", true);
    case "switchOff":
      return setSwitch(turn, effect.switchOff, "on", false);
    case "wander":
      return wander(turn, effect.wander, site);
    case "dismiss":
      return movePerson(turn, effect.dismiss, NOWHERE);
    default:
      return effect satisfies never;
  }
}

/** Applies a rule's effects and score. Its text goes in among the events at `at`. */
export function fire(turn: Turn, rule: Rule, at: number = turn.events.length): void {
  for (const [nth, effect] of rule.effects.entries()) applyEffect(turn, effect, `${rule.key}:${nth}`);
  if (rule.say) turn.events.splice(at, 0, { type: "said", text: withCounters(turn.state, rule.say) });
  const { story } = turn.state;
  if (!(rule.score || rule.once) || hasFired(turn.state, rule)) return;
  if (rule.wakes) turn.stirred.push(rule);
  if (rule.score) turn.events.push({ type: "scored", points: rule.score });
  turn.state = withStory(turn.state, {
    fired: withEntry(story.fired, rule.key, true),
    score: story.score + (rule.score ?? 0),
  });
}
