import type { Status } from "@kit/core";
import { type Direction, exitsOf } from "@kit/mapfile";
import { itemsOf, type Pile } from "./model/pile.js";
import { peopleHere } from "./model/scope.js";
import { hasSeen, isLocked, pileAt, placeOfPerson, type State, seenRooms } from "./model/state.js";
import { nameOf, roomAt, WITH_PLAYER, worldOf } from "./model/world.js";
import { topicsOf } from "./rules/match.js";
import { descriptionOf } from "./text/describe.js";
import { maxScore } from "./text/narrate.js";

/** A room that the player has been in. */
export interface SeenRoom {
  readonly id: string;
  readonly name: string;
  /** `to` is `null` until the room behind the exit has been seen. */
  readonly exits: readonly { readonly direction: Direction; readonly locked: boolean; readonly to: string | null }[];
}

/** An item as the player sees it. */
export interface SeenItem {
  readonly id: string;
  readonly name: string;
  readonly fixed: boolean;
}

/** What the player knows. */
export interface View {
  readonly status: Status;
  readonly title: string | null;
  readonly score: number;
  readonly maxScore: number;
  readonly room: SeenRoom;
  readonly description: string | null;
  readonly contents: readonly SeenItem[];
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

export function viewOf(state: State): View {
  const world = worldOf(state.map);
  const seenRoom = (index: number): SeenRoom => {
    const room = roomAt(state.map, index);
    const exits = exitsOf(room).map(([direction, exit]) => {
      const to = world.roomIndex.get(exit.to);
      return {
        direction,
        locked: isLocked(state, index, direction, exit),
        to: to !== undefined && hasSeen(state, to) ? exit.to : null,
      };
    });
    return { id: room.id, name: room.name, exits };
  };
  const seenItems = (pile: Pile): SeenItem[] =>
    itemsOf(pile).map((id) => ({ id, name: nameOf(world, id), fixed: world.fixed.has(id) }));
  return {
    status: state.story.status,
    title: state.map.title ?? null,
    score: state.story.score,
    maxScore: maxScore(world),
    room: seenRoom(state.here),
    description: descriptionOf(state, world) || null,
    contents: seenItems(pileAt(state, state.here, world)),
    inventory: seenItems(state.carried),
    people: peopleHere(state, world).map(({ id, name }) => ({
      id,
      name,
      following: placeOfPerson(state, world, id) === WITH_PLAYER,
      topics: topicsOf(state, world, id),
    })),
    seen: seenRooms(state).map(seenRoom),
  };
}
