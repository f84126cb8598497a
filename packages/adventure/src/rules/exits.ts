// Walking and unlocking.
import { gameOver, refuse } from "@kit/core";
import { badArgument, withEntry } from "@kit/core/internal";
import { type Direction, exitsOf } from "@kit/mapfile";
import type { Step } from "../action.js";
import { holds } from "../pile.js";
import { enter, isLocked, lockId, relocate, type State, withStory } from "../state.js";
import { behind, NOWHERE, roomAt, WITH_PLAYER, type World, worldOf } from "../world.js";
import { type Ordinary, takeTurn } from "./turn.js";

/** Walks through an exit. A locked one is refused, key in hand or not. */
export function move(state: State, direction: Direction): Step {
  if (state.story.status !== "playing") return gameOver(state);
  const world = worldOf(state.map);
  return takeTurn(state, world, { move: direction }, () => {
    const exit = roomAt(state.map, state.here).exits[direction];
    const to = behind(world, state.here, direction);
    if (!exit || to === undefined) return refuse(state, "no-exit", "You can't move in that direction.");
    if (isLocked(state, state.here, direction, exit))
      return refuse(state, "locked", exit.locked ?? `The way ${direction} is locked.`);
    return { state: enter(state, to), event: { type: "moved", room: exit.to } };
  });
}

/** What opening a locked exit does, with its key carried. */
export function unlocking(state: State, world: World, direction: Direction, key: string): Ordinary {
  const exit = roomAt(state.map, state.here).exits[direction] ?? badArgument("direction", "an exit", direction);
  const consumed = exit.consumesKey === true;
  const paid = consumed ? relocate(state, world, key, WITH_PLAYER, NOWHERE) : state;
  const opened = withEntry(state.story.opened, lockId(state.here, direction, exit), true);
  return { state: withStory(paid, { opened }), event: { type: "unlocked", direction, key, consumed } };
}

/** Unlocks an exit for good, with its key carried. To the story's rules, that is a use of the key. */
export function unlock(state: State, direction: Direction): Step {
  if (state.story.status !== "playing") return gameOver(state);
  const world = worldOf(state.map);
  const exit = roomAt(state.map, state.here).exits[direction];
  if (exit?.key === undefined || !isLocked(state, state.here, direction, exit)) {
    return refuse(state, "not-locked", "There is nothing locked in that direction.");
  }
  const { key } = exit;
  if (!holds(state.carried, key)) return refuse(state, "not-carried", "You don't have anything that unlocks it.");
  return takeTurn(state, world, { use: key }, () => unlocking(state, world, direction, key));
}

/** The directions that are locked here, one for each lock; with a key, only those that take it. */
export function lockedWays(state: State, key?: string): readonly Direction[] {
  const ways = new Map<string, Direction>();
  for (const [direction, exit] of exitsOf(roomAt(state.map, state.here))) {
    const id = lockId(state.here, direction, exit);
    if (isLocked(state, state.here, direction, exit) && (key ?? exit.key) === exit.key && !ways.has(id))
      ways.set(id, direction);
  }
  return [...ways.values()];
}
