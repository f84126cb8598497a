// Follows a known win from a position beside it: what it did, wherever that is still to be done.

import type { Action } from "../../action.js";
import { itemsOf } from "../../state/pile.js";
import { NOWHERE } from "../../story/places.js";
import type { Variable } from "../../story/variables.js";
import type { Job } from "../budget.js";
import { encodingOf } from "../encoding.js";
import type { Position } from "../position.js";
import type { Aim } from "../relaxation/aim.js";
import { timersOf } from "../timers.js";
import { walks, waysToDo } from "./errands.js";
import { findWay, type Result } from "./search.js";

/** One action of the guide that is no mere walk. */
interface Deed {
  readonly before: Position;
  readonly after: Position;
  readonly action: Action;
}

export class Guide {
  readonly stops: readonly Position[];
  /** The variables that say how far a game has got. */
  private readonly telling: readonly number[];

  constructor(win: Position) {
    const { map } = win.state;
    const timers = timersOf(map).map(({ variable }) => variable);
    const isTelling = (variable: Variable): boolean =>
      !timers.includes(variable) && !["room", "load"].includes(variable.meaning.type);
    this.stops = win.trail();
    this.telling = encodingOf(map)
      .variables.all.filter(isTelling)
      .map(({ id }) => id);
  }

  /** Plays the rest of the guide as it stands, from the stop that is most like a position. */
  replay(from: Position): Position {
    return from.afterAll(this.stops.at(-1)?.way(this.stops[this.nearestTo(from)]) ?? []);
  }

  /** Plays as much of the guide as works, walking wherever it has to. */
  follow(from: Position): Position {
    const replayed = this.replay(from);
    if (replayed.state.status === "won") return replayed;
    const { stops } = this;
    const nearest = this.nearestTo(from);
    const target = stops[nearest]?.values ?? from.values;
    let at = from;
    for (const [index, after] of stops.entries()) {
      if (!after.last || at.isOver) continue;
      const { from: before, action } = after.last;
      const changed = this.differences(before, after);
      // Of what comes before the nearest stop, only what still holds there is done again.
      const wanted = index > nearest ? changed : changed.filter((id) => after.values[id] === target[id]);
      const isNeeded = wanted.some((id) => at.values[id] !== after.values[id]) || after.isOver;
      if (isNeeded) at = redo(at, { before, after, action }) ?? at;
    }
    return at;
  }

  private nearestTo(position: Position): number {
    const stops = this.stops.slice(0, -1);
    position.budget.spend((stops.length * this.telling.length) / 8);
    const distances = stops.map(
      (stop) => 2 * this.differences(stop, position).length + Number(stop.state.here !== position.state.here),
    );
    return distances.indexOf(distances.reduce((least, distance) => Math.min(least, distance), Infinity));
  }

  private differences({ values }: Position, other: Position): number[] {
    const others = other.values;
    return this.telling.filter((id) => values[id] !== others[id]);
  }
}

/** Walks to where the guide did something, and does it. A thing is picked up wherever it lies now. */
function redo(from: Position, { before, after, action }: Deed): Position | undefined {
  const { copies, story } = encodingOf(from.state.map);
  const [copy, ...others] = action.type === "pickup" ? (copies.get(action.item) ?? []) : [];
  const place = copy && others.length === 0 ? (from.values[copy.id] ?? NOWHERE) : NOWHERE;
  const room = story.map.rooms[place] ? place : before.state.here;
  const kept = new Map(itemsOf(after.state.carried).map((item) => [item, 0]));
  for (const at of walks(from)) {
    if (at.state.here !== room || at.isOver) continue;
    const [done] = waysToDo(at, action, kept);
    return done?.state.status === "lost" ? undefined : done;
  }
  return undefined;
}

/** A way from a position to one that meets an aim. The search goes on from wherever a guide to that aim gets to. */
export function findGuided(aim: Aim, from: Position, guide: Guide | undefined, job: Job): Result {
  const followed = guide && from.budget.run(job, () => guide.follow(from));
  const stops = followed?.trail(from) ?? [from];
  const end = stops.find((stop) => aim.isMet(stop));
  if (end) return { type: "found", end };
  return findWay(aim, spread(stops), job);
}

const WAYPOINTS = 8;

/** The first of some positions, and a few others. */
export function spread(stops: readonly Position[]): Position[] {
  const gap = Math.ceil(stops.length / WAYPOINTS);
  return stops.filter((stop, index) => index % gap === 0 && !stop.isOver);
}
