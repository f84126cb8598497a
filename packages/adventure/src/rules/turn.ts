import { accept, refuse } from "@kit/core";
import { badArgument } from "@kit/core/internal";
import type { GameMap, Trigger } from "@kit/mapfile";
import type { Event, Step } from "../action.js";
import { enter, type State, type Story } from "../state.js";
import { NOWHERE, type World, worldOf } from "../world.js";
import { ruleFor } from "./conditions.js";
import { fire, settle } from "./effects.js";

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
  const events: Event[] = [];
  return accept(
    settle(
      enter(
        { map, here, carried: [], piles: { room: NOWHERE, pile: [], others: null }, seen: null, story: UNTOLD },
        here,
      ),
      world,
      events,
    ),
    events,
  );
}

/** The player in the start room, carrying nothing. */
export function startAdventure(map: GameMap): State {
  return opening(map).state;
}

/** What an action does when no rule says otherwise. */
export interface Ordinary {
  readonly state: State;
  readonly event?: Event;
}

/** Lets the story's rules have their say about an action. `ordinary` is its usual outcome, which may be a refusal. */
export function takeTurn(
  state: State,
  world: World,
  trigger: Trigger,
  ordinary: (ruled: boolean) => Ordinary | Step,
): Step {
  const rule = ruleFor(state, world, trigger);
  if (rule?.refuse !== undefined) return refuse(state, "forbidden", rule.refuse);
  const usual: Ordinary | Step = rule?.instead ? { state } : ordinary(rule !== undefined);
  if ("ok" in usual) return usual;
  const events = usual.event ? [usual.event] : [];
  // A journey is told before the arrival; anything else after the deed.
  if (rule?.say) events.splice("move" in trigger ? 0 : events.length, 0, { type: "said", text: rule.say });
  return accept(settle(rule ? fire(usual.state, world, rule, events) : usual.state, world, events), events);
}
