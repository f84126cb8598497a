import { accept } from "@kit/core";
import { badArgument } from "@kit/core/internal";
import type { GameMap } from "@kit/mapfile";
import type { Step } from "../action.js";
import { testOf } from "../model/compile.js";
import { enter, type State, type Story, withStory } from "../model/state.js";
import { NOWHERE, roomAt, worldOf } from "../model/world.js";
import { passes } from "./conditions.js";
import { fire } from "./effects.js";
import { applies } from "./match.js";
import { type Turn, turnFrom } from "./turn.js";

const isOn = (turn: Turn): boolean => turn.state.story.status === "playing";

function meetGoal(turn: Turn): void {
  const { state, world, events } = turn;
  const { goal } = state.map;
  if (!goal || !isOn(turn)) return;
  const entered =
    goal.room === undefined ||
    (state.here === world.roomIndex.get(goal.room) && events.some(({ type }) => type === "moved"));
  if (!entered || !passes(turn, testOf(goal))) return;
  if (goal.say) events.push({ type: "said", text: goal.say });
  turn.state = withStory(state, { status: "won" });
}

/** What follows every accepted action: the standing rules that now hold, then the goal. */
export function settle(turn: Turn): Step {
  while (isOn(turn)) {
    const here = roomAt(turn.state.map, turn.state.here).id;
    const rule = turn.world.standing.find((standing) => (standing.room ?? here) === here && applies(turn, standing));
    if (!rule) break;
    fire(turn, rule);
  }
  meetGoal(turn);
  const { status } = turn.state.story;
  if (status !== "playing") turn.events.push({ type: status });
  return accept(turn.state, turn.events);
}

const UNTOLD: Story = {
  status: "playing",
  score: 0,
  flags: null,
  opened: null,
  fired: null,
  people: null,
  items: null,
};

/** The start of a game, with whatever its standing rules do before the first action. */
export function opening(map: GameMap): Step {
  const world = worldOf(map);
  const here = world.roomIndex.get(map.start) ?? badArgument("map.start", "the id of one of its rooms", map.start);
  const piles = { room: NOWHERE, pile: [], others: null };
  return settle(turnFrom(enter({ map, here, carried: [], piles, seen: null, story: UNTOLD }, here), world));
}

/** The player in the start room, carrying nothing. */
export function startAdventure(map: GameMap): State {
  return opening(map).state;
}
