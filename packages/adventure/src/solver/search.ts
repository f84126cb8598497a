// The two searches, over any space. Each needs a space of its own, as a way to a position holds only when it is first met.
import type { Budget } from "@kit/core/internal";
import type { Action } from "../action.js";
import type { State } from "../model/state.js";
import { type Arrival, isAtStake, type Position, type Space } from "./space.js";

/** What a search found: a way, proof that there is none, or the end of the budget. */
export type Finding = readonly Action[] | "none" | "unknown";

interface Trail {
  readonly arrival: Arrival;
  readonly before: Trail | undefined;
  readonly depth: number;
}

function actionsTo(end: Trail): Action[] {
  const legs: (readonly Action[])[] = [];
  for (let trail: Trail | undefined = end; trail; trail = trail.before) legs.push(trail.arrival.actions());
  return legs.reverse().flat();
}

/** Best first, one step at a time. A position of rank `Infinity` is left alone. */
export function findWay(
  space: Space,
  from: State,
  budget: Budget,
  isEnd: (position: Position) => boolean,
  rank: (position: Position, depth: number) => number,
): Finding {
  const met = new Set<string>();
  /** By rank, the positions that still have steps to try. */
  const open: { trail: Trail; steps: Iterator<Arrival> }[][] = [];
  let best = 0;
  let trail: Trail | undefined = { arrival: space.enter(from), before: undefined, depth: 0 };
  for (;;) {
    if (budget.left < 0) return "unknown";
    if (trail && met.size < met.add(trail.arrival.position.key).size) {
      const { position } = trail.arrival;
      if (isEnd(position)) return actionsTo(trail);
      const place = rank(position, trail.depth);
      if (place < Infinity) {
        open[place] ??= [];
        open[place].push({ trail, steps: space.next(position)[Symbol.iterator]() });
        best = Math.min(best, place);
      }
    }
    while (best < open.length && !open[best]?.length) best++;
    const top = open[best]?.[0];
    if (!top) return "none";
    const next = top.steps.next();
    if (next.done) open[best]?.shift();
    trail = next.done ? undefined : { arrival: next.value, before: top.trail, depth: top.trail.depth + 1 };
  }
}

/** A state, and the actions that lead to it from the start. */
export interface Stop {
  readonly state: State;
  readonly way: readonly Action[];
}

/**
 * Goes through the whole space for a position that is still being played, is no dead end, and has no win left.
 * It spreads from all the stops at once. The first of them is the start.
 */
export function findStuck(space: Space, stops: readonly Stop[], budget: Budget): Finding {
  const nodes = new Map<string, { trail: Trail; sources: string[] }>();
  for (const { state, way } of stops) {
    const { position, actions } = space.enter(state);
    const trail = { arrival: { position, actions: () => [...way, ...actions()] }, before: undefined, depth: 0 };
    if (!nodes.has(position.key)) nodes.set(position.key, { trail, sources: [] });
  }
  const explored = new Set<string>();
  for (const [key, { trail }] of nodes) {
    const { position } = trail.arrival;
    for (const arrival of position.state.story.status === "playing" ? space.next(position) : []) {
      if (budget.left < 0) break;
      const node = nodes.get(arrival.position.key) ?? {
        trail: { arrival, before: trail, depth: trail.depth + 1 },
        sources: [],
      };
      if (arrival.position.distance === Infinity && isAtStake(arrival.position.state)) return actionsTo(node.trail);
      nodes.set(arrival.position.key, node);
      node.sources.push(key);
    }
    if (budget.left < 0) break;
    explored.add(key);
  }
  // What has not been explored might lead to a win.
  const hopeful = new Set([...nodes.keys()].filter((key) => key === "won" || !explored.has(key)));
  for (const key of hopeful) for (const source of nodes.get(key)?.sources ?? []) hopeful.add(source);
  for (const [key, { trail }] of nodes)
    if (!hopeful.has(key) && isAtStake(trail.arrival.position.state)) return actionsTo(trail);
  return explored.size === nodes.size ? "none" : "unknown";
}
