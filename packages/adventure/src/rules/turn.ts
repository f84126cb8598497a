import type { Event } from "../action.js";
import type { State } from "../model/state.js";
import type { World } from "../model/world.js";

/** One step in the making. It lives inside a single call, and so may be changed. */
export interface Turn {
  state: State;
  readonly world: World;
  readonly events: Event[];
}

export const turnFrom = (state: State, world: World): Turn => ({ state, world, events: [] });
