// Walking and unlocking.

import { withEntry } from "@kit/core/internal";
import { type Direction, type Exit, exitsOf } from "@kit/mapfile";
import type { Step } from "../action.js";
import { holds } from "../model/pile.js";
import { closedDoor } from "../model/places.js";
import { isLocked, isSet, lockId, type State, withStory } from "../model/state.js";
import { requireState } from "../model/state-check.js";
import { behind, NOWHERE, roomAt, WITH_PLAYER, type World, worldOf } from "../model/world.js";
import { type Attempt, type Denial, deny, denyWith, impossible, takeTurn } from "../rules/attempt.js";
import { moveItem, movePlayer } from "../rules/changes.js";
import type { Turn } from "../rules/turn.js";
import { say } from "../text/say.js";

/** The refusal for something that is closed or locked. */
export function shut(state: State, world: World, thing: string): Denial {
  const code = isSet(state, world, thing, "locked") ? "locked" : "closed";
  return { code, text: () => say(state, "is", { thing, word: say(state, `state-${code}`) }) };
}

export function tryMove(state: State, world: World, direction: Direction): Attempt {
  const deeds = [{ verb: "move", thing: direction }];
  const exit = roomAt(state.map, state.here).exits[direction];
  const to = behind(world, state.here, direction);
  if (!exit || to === undefined) return { deeds, denial: deny("no-exit", "no-exit") };
  const door = closedDoor(state, world, state.here, direction);
  const keyed = isLocked(state, state.here, direction, exit);
  if (!keyed && door === undefined) return { deeds, change: (turn) => movePlayer(turn, to) };
  const denial = door === undefined || keyed ? deny("locked", "way-locked", { direction }) : shut(state, world, door);
  return {
    deeds,
    denial: denial.code === "locked" && exit.locked !== undefined ? denyWith("locked", exit.locked) : denial,
  };
}

/** Walks through an exit. A locked one is refused, key in hand or not. */
export function move(state: State, direction: Direction): Step {
  requireState(state);
  const world = worldOf(state.map);
  return takeTurn(state, world, tryMove(state, world, direction));
}

function openLock(turn: Turn, direction: Direction, exit: Exit, key: string): void {
  const consumed = exit.consumesKey === true;
  if (consumed) moveItem(turn, key, WITH_PLAYER, NOWHERE);
  const { state } = turn;
  turn.state = withStory(state, { opened: withEntry(state.story.opened, lockId(state.here, direction, exit), true) });
  turn.events.push({ type: "unlocked", direction, key, consumed });
}

export function tryUnlock(state: State, direction: Direction): Attempt {
  const exit = roomAt(state.map, state.here).exits[direction];
  if (exit?.key === undefined || !isLocked(state, state.here, direction, exit))
    return impossible(deny("not-locked", "not-locked"));
  const { key } = exit;
  if (!holds(state.carried, key)) return impossible(deny("not-carried", "no-key"));
  const deeds = [
    { verb: "use", thing: key },
    { verb: "unlock", target: key },
  ];
  const releases = exit.consumesKey ? key : undefined;
  return { deeds, releases, change: (turn) => openLock(turn, direction, exit, key) };
}

/** Unlocks an exit for good, with its key carried. To the story's rules, that is a use of the key. */
export function unlock(state: State, direction: Direction): Step {
  requireState(state);
  return takeTurn(state, worldOf(state.map), tryUnlock(state, direction));
}

/** The directions that are locked here, one for each lock; with a key, only those that take it. */
export function lockedWays(state: State, key?: string): readonly Direction[] {
  const ways = new Map<string, Direction>();
  for (const [direction, exit] of exitsOf(roomAt(state.map, state.here))) {
    if ((key ?? exit.key) !== exit.key || !isLocked(state, state.here, direction, exit)) continue;
    const id = lockId(state.here, direction, exit);
    if (!ways.has(id)) ways.set(id, direction);
  }
  return [...ways.values()];
}
