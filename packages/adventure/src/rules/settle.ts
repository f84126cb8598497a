import { accept } from "@kit/core";
import { badArgument } from "@kit/core/internal";
import type { GameMap } from "@kit/mapfile";
import { ARRIVE, startingInventory, TURN } from "@kit/mapfile/internal";
import type { Step } from "../action.js";
import type { Rule } from "../model/compile.js";
import { toPile } from "../model/pile.js";
import { enter, hasFired, type State, type Story, withStory } from "../model/state.js";
import { NOWHERE, type World, worldOf } from "../model/world.js";
import { withCounters } from "../text/say.js";
import { movePlayer } from "./changes.js";
import { passes } from "./conditions.js";
import { fire } from "./effects.js";
import { answersTo, applies } from "./match.js";
import { type Moment, type Turn, turnFrom } from "./turn.js";

const isOn = (turn: Turn): boolean => turn.state.story.status === "playing";

function meetGoal(turn: Turn): void {
  const { state, world, events } = turn;
  const { goal } = state.map;
  if (!goal || !isOn(turn)) return;
  const entered =
    goal.room === undefined ||
    (state.here === world.roomIndex.get(goal.room) && events.some(({ type }) => type === "moved"));
  if (!entered || !passes(turn, world.goal)) return;
  if (goal.say) events.push({ type: "said", text: withCounters(state, goal.say) });
  turn.state = withStory(state, { status: "won" });
}

/** Brings the list of rules that are awake up to date, by asking only those that a changed fact has stirred. */
function refresh(turn: Turn): readonly number[] {
  const { state, stirred } = turn;
  const { awake } = state.story;
  if (stirred.length === 0) return awake;
  const now = new Set(awake);
  for (const rule of stirred.splice(0)) {
    if (rule.wakes && !(rule.once && hasFired(state, rule)) && passes(turn, rule.wakes)) now.add(rule.number);
    else now.delete(rule.number);
  }
  if (now.size === awake.length && awake.every((number) => now.has(number))) return awake;
  turn.state = withStory(state, { awake: [...now].sort((a, b) => a - b) });
  return turn.state.story.awake;
}

/** The first rule that is awake, wanted, and applies. */
function nextAwake(turn: Turn, wanted: (rule: Rule) => boolean): Rule | undefined {
  for (const number of refresh(turn)) {
    const rule = turn.world.rules[number];
    if (rule && isOn(turn) && wanted(rule) && applies(turn, rule)) return rule;
  }
  return undefined;
}

/** The first `enter` rule for a room that applies now, of those that `wanted` allows. */
export function arrivalRule(now: Moment, room: string, wanted: (rule: Rule) => boolean): Rule | undefined {
  return answersTo(now.state, now.world, ARRIVE, room).find(({ rule }) => wanted(rule) && applies(now, rule))?.rule;
}

/** Answers each arrival. A rule does so once in a turn, so that two rooms cannot send the player back and forth for ever. */
function arrive(turn: Turn, spent: Rule[]): void {
  for (let room = turn.arrivals.shift(); room !== undefined && isOn(turn); room = turn.arrivals.shift()) {
    const rule = arrivalRule(turn, room, (one) => one.refuse === undefined && !spent.includes(one));
    if (rule && spent.push(rule)) fire(turn, rule);
  }
}

const isStanding = (rule: Rule): boolean => rule.deeds.length === 0;

/** What follows an accepted action: arrivals, the `turn` rules, the standing rules that now hold, and the goal. */
export function settle(turn: Turn, timePasses: boolean): void {
  const spent: Rule[] = [];
  let last = timePasses && turn.world.timed ? -1 : Infinity;
  const isDue = (rule: Rule): boolean => rule.number > last && rule.deeds.some(({ verb }) => verb === TURN);
  while (turn.world.rules.length > 0) {
    arrive(turn, spent);
    const due = last < Infinity ? nextAwake(turn, isDue) : undefined;
    last = due?.number ?? Infinity;
    const rule = due ?? nextAwake(turn, isStanding);
    if (!rule) break;
    fire(turn, rule);
  }
  meetGoal(turn);
  const { status, luck } = turn.state.story;
  if (status !== "playing") turn.events.push({ type: status });
  if (turn.world.lucky && typeof luck === "number") turn.state = withStory(turn.state, { luck: luck + 1 });
}

/** The state with the player in another room, as if they had been there all along. */
export function standingIn(state: State, world: World, here: number): State {
  if (here === state.here) return state;
  const turn = turnFrom(state, world);
  movePlayer(turn, here);
  refresh(turn);
  return turn.state;
}

const UNTOLD: Story = {
  status: "playing",
  score: 0,
  flags: null,
  opened: null,
  fired: null,
  people: null,
  items: null,
  flipped: null,
  counters: null,
  luck: 0,
  awake: [],
};

/** The start of a game, with whatever its standing rules do before the first action. */
export function opening(map: GameMap): Step {
  const world = worldOf(map);
  const here = world.roomIndex.get(map.start) ?? badArgument("map.start", "the id of one of its rooms", map.start);
  const piles = { room: NOWHERE, pile: [], others: null };
  const turn = turnFrom(
    enter({ map, here, carried: toPile(startingInventory(map)), piles, seen: null, story: UNTOLD }, here),
    world,
  );
  for (const rule of world.rules) if (rule.wakes) turn.stirred.push(rule);
  settle(turn, false);
  return accept(turn.state, turn.events);
}

/** The player in the start room. */
export function startAdventure(map: GameMap): State {
  return opening(map).state;
}
