import type { Status } from "@kit/core";
import { type Direction, exitsOf, type Position } from "@kit/mapfile";
import { layOut, sceneryOf } from "@kit/mapfile/internal";
import { itemsOf } from "./model/pile.js";
import { closedDoor } from "./model/places.js";
import { hasSeen, isLocked, isSet, placeOfPerson, type State, seenRooms } from "./model/state.js";
import { requireState } from "./model/state-check.js";
import { nameOf, perMap, roomAt, WITH_PLAYER, worldOf } from "./model/world.js";
import { isDark } from "./rules/conditions.js";
import { topicsOf } from "./rules/match.js";
import { peopleHere } from "./rules/scope.js";
import { descriptionOf, heldBy, listedHere } from "./text/describe.js";
import { maxScore } from "./text/narrate.js";

/** A room that the player has been in. */
export interface SeenRoom {
  readonly id: string;
  readonly name: string;
  /** Where it is drawn, in steps from the first room. It is the same all through a game. */
  readonly position: Position;
  /** `to` is `null` until the room behind the exit has been seen. */
  readonly exits: readonly {
    readonly direction: Direction;
    readonly locked: boolean;
    readonly closed: boolean;
    readonly to: string | null;
  }[];
}

/** An item as the player sees it. */
export interface SeenItem {
  readonly id: string;
  readonly name: string;
  readonly fixed: boolean;
  /** `null` for what does not open. */
  readonly open: boolean | null;
  /** `null` for what has no switch. */
  readonly switchedOn: boolean | null;
  readonly worn: boolean;
  /** What can be seen in it or on it. */
  readonly contents: readonly SeenItem[];
}

/** What the player knows. */
export interface View {
  readonly status: Status;
  readonly title: string | null;
  readonly score: number;
  readonly maxScore: number;
  readonly room: SeenRoom;
  readonly description: string | null;
  /** In the dark, `contents`, `scenery` and `people` are empty. */
  readonly dark: boolean;
  /** Doors too. */
  readonly contents: readonly SeenItem[];
  readonly scenery: readonly SeenItem[];
  readonly inventory: readonly SeenItem[];
  readonly people: readonly {
    readonly id: string;
    readonly name: string;
    readonly following: boolean;
    readonly topics: readonly string[];
  }[];
  /** Every room seen so far, in the map's order. */
  readonly seen: readonly SeenRoom[];
}

// The whole map is laid out at once, so that no room has to make way for one that is found later.
const positionsOf = /* @__PURE__ */ perMap(layOut);

export function viewOf(state: State): View {
  requireState(state);
  const world = worldOf(state.map);
  const positions = positionsOf(state.map);
  const seenRoom = (index: number): SeenRoom => {
    const room = roomAt(state.map, index);
    const exits = exitsOf(room).map(([direction, exit]) => {
      const to = world.roomIndex.get(exit.to);
      return {
        direction,
        locked: isLocked(state, index, direction, exit),
        closed: closedDoor(state, world, index, direction) !== undefined,
        to: to !== undefined && hasSeen(state, to) ? exit.to : null,
      };
    });
    const { x, y } = positions[index] ?? { x: 0, y: 0 };
    return { id: room.id, name: room.name, position: { x, y }, exits };
  };
  const seenItem = (id: string): SeenItem => ({
    id,
    name: nameOf(world, id),
    fixed: world.fixed.has(id),
    open: world.items.get(id)?.openable ? isSet(state, world, id, "open") : null,
    switchedOn: world.items.get(id)?.switchable ? isSet(state, world, id, "on") : null,
    worn: isSet(state, world, id, "worn"),
    contents: heldBy(state, world, id).map(seenItem),
  });
  const dark = isDark(state, world);
  return {
    status: state.story.status,
    title: state.map.title ?? null,
    score: state.story.score,
    maxScore: maxScore(world),
    room: seenRoom(state.here),
    description: descriptionOf(state, world) || null,
    dark,
    contents: listedHere(state, world).map(seenItem),
    scenery: dark ? [] : sceneryOf(roomAt(state.map, state.here)).map(({ id }) => seenItem(id)),
    inventory: itemsOf(state.carried).map(seenItem),
    people: peopleHere(state, world).map(({ id, name }) => ({
      id,
      name,
      following: placeOfPerson(state, world, id) === WITH_PLAYER,
      topics: topicsOf(state, world, id),
    })),
    seen: seenRooms(state).map(seenRoom),
  };
}
