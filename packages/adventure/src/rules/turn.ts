import { hashText } from "@kit/core/internal";
import type { Event } from "../action.js";
import type { Rule } from "../model/compile.js";
import type { State } from "../model/state.js";
import type { World } from "../model/world.js";

/** A moment at which conditions can be asked. */
export interface Moment {
  readonly state: State;
  readonly world: World;
}

/** One step in the making. It lives inside a single call, and so may be changed. */
export interface Turn extends Moment {
  state: State;
  readonly events: Event[];
  /** The watching rules that may have woken or gone to sleep. */
  readonly stirred: Rule[];
  /** The rooms arrived in, whose `enter` rules are still to be asked. */
  readonly arrivals: string[];
}

export const turnFrom = (state: State, world: World): Turn => ({ state, world, events: [], stirred: [], arrivals: [] });

/** Notes that a fact has changed, as `factsRead` names it. */
export function touch(
  { world, stirred }: Turn,
  sort: "flag" | "counter" | "item" | "person" | "room",
  id: string,
): void {
  if (world.watchers.size > 0) for (const rule of world.watchers.get(`${sort} ${id}`) ?? []) stirred.push(rule);
}

/** What a `chance` or a `wander` draws this turn: a pure hash, so that asking changes nothing. */
export function roll({ map, story: { luck } }: State, site: string, bound: number): number {
  if (typeof luck !== "number") return luck(site, bound);
  return Math.floor(((hashText(`${map.seed ?? 1} ${luck} ${site}`) >>> 0) / 2 ** 32) * bound);
}
