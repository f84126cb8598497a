import type { Status } from "@kit/core";
import type { Direction, Position, Room } from "@kit/mapfile";
import { layOut } from "@kit/mapfile/drawing";
import { sceneryOf } from "@kit/mapfile/language";
import { isDark } from "../mechanics/conditions.js";
import { isSet } from "../mechanics/facts.js";
import { isLocked } from "../mechanics/locks.js";
import { isDoorClosed } from "../mechanics/movement.js";
import { isFollowing } from "../mechanics/people.js";
import { topicsOf } from "../mechanics/rules.js";
import { seatOf } from "../mechanics/seats.js";
import { waysFrom } from "../mechanics/ways.js";
import { itemsOf } from "../state/pile.js";
import { type Scene, sceneOf } from "../state/scene.js";
import { peopleHere } from "../state/scope.js";
import { hasSeen, seenRooms } from "../state/seen.js";
import type { State } from "../state/state.js";
import { perMap } from "../story/cache.js";
import { nameOf, roomAt } from "../story/story.js";
import { descriptionOf, heldBy, listedHere, unlistedHere } from "../text/describe.js";
import { maxScore } from "../text/narrate.js";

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
  readonly author: string | null;
  readonly score: number;
  readonly maxScore: number;
  readonly room: SeenRoom;
  readonly description: string | null;
  /** The id of the seat or the vehicle, while the player is in one. */
  readonly aboard?: string;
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

function seenRoom(scene: Scene, index: number): SeenRoom {
  const { map } = scene;
  const { id, name } = roomAt(map, index);
  const { x, y } = positionsOf(map)[index] ?? { x: 0, y: 0 };
  const exits = waysFrom(scene, index).map((way) => ({
    direction: way.direction,
    locked: isLocked(scene, way),
    closed: isDoorClosed(scene, way),
    to: hasSeen(scene, way.to) ? roomAt(map, way.to).id : null,
  }));
  return { id, name, position: { x, y }, exits };
}

function seenItem(scene: Scene, id: string): SeenItem {
  const { story } = scene;
  const switches = story.switches.get(id);
  return {
    id,
    name: nameOf(story, id),
    fixed: story.fixed.has(id),
    open: switches?.open ? isSet(scene, id, "open") : null,
    switchedOn: switches?.on ? isSet(scene, id, "on") : null,
    worn: isSet(scene, id, "worn"),
    contents: heldBy(scene, id).map((inner) => seenItem(scene, inner)),
  };
}

export function viewOf(state: State): View {
  const scene = sceneOf(state);
  const { map, here } = scene;
  const dark = isDark(scene);
  const scenery = dark ? [] : sceneryOf(roomAt(map, here)).map(({ id }) => id);
  const aboard = seatOf(scene);
  return {
    status: state.status,
    title: map.title ?? null,
    author: map.author ?? null,
    score: state.score,
    maxScore: maxScore(map),
    room: seenRoom(scene, here),
    description: descriptionOf(scene) || null,
    ...(aboard !== undefined && { aboard }),
    dark,
    contents: listedHere(scene).map((id) => seenItem(scene, id)),
    scenery: [...scenery, ...unlistedHere(scene)].map((id) => seenItem(scene, id)),
    inventory: itemsOf(scene.carried).map((id) => seenItem(scene, id)),
    people: peopleHere(scene).map(({ id, name }) => ({
      id,
      name,
      following: isFollowing(scene, id),
      topics: topicsOf(scene, id),
    })),
    seen: seenRooms(scene).map((room) => seenRoom(scene, room)),
  };
}

/** The room that the player is in, with what lies there now. */
export function currentRoom(state: State): Room {
  const scene = sceneOf(state);
  return { ...roomAt(state.map, scene.here), contents: itemsOf(scene.pileAt(scene.here)) };
}

/** The ids of the items carried, the latest last. */
export function inventory(state: State): readonly string[] {
  return itemsOf(sceneOf(state).carried);
}
