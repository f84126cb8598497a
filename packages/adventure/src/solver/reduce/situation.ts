// A state with all that the reductions know about it.
import type { Action } from "../../action.js";
import { closedDoor } from "../../model/places.js";
import { isLocked, placeOfPerson, type State } from "../../model/state.js";
import { roomAt, WITH_PLAYER } from "../../model/world.js";
import { neighbours } from "../graph.js";
import type { Act } from "../ground/acts.js";
import { NEAR } from "../ground/logic.js";
import type { Model, Op } from "../ground/model.js";
import { valueIn, type Whereabouts, whereabouts } from "../ground/snapshot.js";
import { edgeOf, Freedom } from "./freedom.js";
import { Outlook } from "./outlook.js";

/** One thing to do, and the room to do it in. The free walk there is left out. */
export interface Deed {
  readonly room: number;
  readonly action: Action;
}

export const survey = (model: Model, state: State, seeded: boolean): Freedom =>
  new Freedom(new Outlook(model, state, seeded));

/** The free moves that can be made now. */
export function openWalks({ walks, outlook }: Freedom, state: State): Act[] {
  const { world } = outlook.model;
  return walks.filter(({ action, ordinary, room = 0 }) => {
    if (ordinary?.needs.length === 0 || action.type !== "move") return true;
    const exit = roomAt(state.map, room).exits[action.direction];
    return exit && !isLocked(state, room, action.direction, exit) && !closedDoor(state, world, room, action.direction);
  });
}

/** The rooms that are a free walk from the player and back, the nearest first. */
export function regionOf(freedom: Freedom, state: State): ReadonlySet<number> {
  const edges = openWalks(freedom, state).map(edgeOf);
  const [onward, back] = [false, true].map((backwards) => {
    const lists = neighbours(state.map.rooms.length, edges, backwards);
    const reached = new Set([state.here]);
    for (const room of reached) for (const next of lists[room] ?? []) reached.add(next);
    return reached;
  });
  return new Set([...(onward ?? [])].filter((room) => back?.has(room)));
}

/** The values of the variables that matter, but for the player's room. A plain item counts only by its cell. */
export function valuesOf(
  freedom: Freedom,
  state: State,
  places: Whereabouts = whereabouts(state, freedom.outlook.model),
): string {
  const { model, variables } = freedom.outlook;
  let text = "";
  for (const variable of variables.toSorted((a, b) => a.id - b.id)) {
    if (variable.sort === "item") {
      const spots = places.get(variable.name) ?? [];
      text += `${variable.id}:${freedom.isPlain(variable) ? spots.map((place) => freedom.cellOf(place)).sort() : spots};`;
    } else if (variable !== model.logic.here) text += `${variable.id}:${valueIn(state, model, variable)};`;
  }
  return text;
}

/** The rooms of a region in which an op is worth trying. */
export function roomsFor(
  freedom: Freedom,
  state: State,
  places: Whereabouts,
  region: ReadonlySet<number>,
  op: Op,
): number[] {
  const { outlook } = freedom;
  const { logic, world, holderAt } = outlook.model;
  if (op.room !== undefined) return region.has(op.room) ? [op.room] : [];
  const roomsOf = (place: number): number[] => {
    const holder = holderAt.get(place);
    return holder === undefined ? [place] : homesOf(holder);
  };
  const homesOf = (id: string): number[] =>
    world.people.has(id)
      ? [placeOfPerson(state, world, id)]
      : [
          ...(places.get(id) ?? []).flatMap(roomsOf),
          ...(world.fixed.has(id) ? [...region].filter((room) => world.fixtures.get(room)?.includes(id)) : []),
        ];
  let rooms: number[] | undefined;
  for (const literal of op.act?.presence ?? []) {
    const fact = literal % 2 === 0 ? logic.factOf(literal) : undefined;
    const homes = fact ? homesOf(fact.variable.name) : [WITH_PLAYER];
    if (fact?.value === WITH_PLAYER && !homes.includes(WITH_PLAYER)) return [];
    // Another copy may be carried while this one lies in a room.
    if (
      homes.some((home) => home !== WITH_PLAYER) &&
      fact?.value === NEAR &&
      !(homes.includes(WITH_PLAYER) && op.act?.action.type !== "pickup")
    )
      rooms = [...new Set(homes.includes(WITH_PLAYER) ? [...homes, state.here] : homes)].filter((room) =>
        region.has(room),
      );
    else if (homes.length === 0) return [];
  }
  if (rooms) return rooms;
  const family = op.act?.family;
  if (family && op.act?.action.type === "drop" && freedom.isPlain(family))
    return [...new Map([...region].reverse().map((room) => [freedom.cellOf(room), room])).values()];
  const looks = outlook.leavesOf(op.needs).some((leaf) => {
    const { variable = logic.here, value } = logic.factOf(leaf) ?? {};
    return variable === logic.here || variable.sort === "dark" || (value === NEAR && !op.act?.presence.includes(leaf));
  });
  const isLocal = op.writes.some(
    ({ variable, value }) =>
      value === "here" || value === "any" || (variable.sort === "switch" && world.doors.size > 0),
  );
  return looks || isLocal || outlook.dim || op.senses.length > 0 ? [...region] : [state.here];
}
