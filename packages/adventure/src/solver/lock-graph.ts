// A world of only locks as numbers, and the questions about its shape that the lock search asks.
import { type Direction, exitsOf } from "@kit/mapfile";
import { addTo } from "../model/compile.js";
import { itemsOf } from "../model/pile.js";
import { inventory, isLocked, lockId, pileAt, type State } from "../model/state.js";
import { WITH_PLAYER, worldOf } from "../model/world.js";
import { reach } from "./graph.js";

export interface Edge {
  readonly from: number;
  /** `GOAL` for an exit that wins. */
  readonly to: number;
  readonly direction: Direction;
  readonly lock?: { readonly id: number; readonly key: string; readonly consumes: boolean };
}

export type LockedEdge = Required<Edge>;

export const GOAL = -9;

export interface LockGraph {
  readonly edges: readonly (readonly Edge[])[];
  readonly locked: readonly LockedEdge[];
  /** Every key, and where it lies. */
  readonly copies: readonly { readonly key: string; readonly place: number }[];
}

export function lockGraph(state: State): LockGraph {
  const world = worldOf(state.map);
  const ids = new Map<string, number>();
  const edges = state.map.rooms.map((room, from) =>
    exitsOf(room).flatMap(([direction, exit]): Edge[] => {
      const to = exit.to === state.map.goal?.room ? GOAL : world.roomIndex.get(exit.to);
      if (to === undefined) return [];
      if (exit.key === undefined || !isLocked(state, from, direction, exit)) return [{ from, to, direction }];
      const id = ids.get(lockId(from, direction, exit)) ?? ids.size;
      ids.set(lockId(from, direction, exit), id);
      return [{ from, to, direction, lock: { id, key: exit.key, consumes: exit.consumesKey === true } }];
    }),
  );
  const locked = edges.flat().filter((edge): edge is LockedEdge => edge.lock !== undefined);
  const keys = new Set(locked.map(({ lock }) => lock.key));
  const lying = edges.flatMap((_, place) => itemsOf(pileAt(state, place, world)).map((key) => ({ key, place })));
  const copies = [
    ...inventory(state).map((key) => ({ key, place: WITH_PLAYER })),
    ...lying.filter(({ key }) => !world.fixed.has(key)),
  ];
  return { edges, locked, copies: copies.filter(({ key }) => keys.has(key)) };
}

export type Opened = ReadonlySet<number>;

export const isOpen = (edge: Edge, opened: Opened): boolean => !edge.lock || opened.has(edge.lock.id);

/** Where the exits of a room that pass a test lead, the goal aside. */
export function along(graph: LockGraph, passes: (edge: Edge) => boolean): (room: number) => number[] {
  return (room) => {
    const rooms: number[] = [];
    for (const edge of graph.edges[room] ?? []) if (edge.to !== GOAL && passes(edge)) rooms.push(edge.to);
    return rooms;
  };
}

/** Whether a player could come to another side of this door with no way back to the keys that lie in the region. */
export function canBeCaughtBehind(
  graph: LockGraph,
  opened: Opened,
  region: ReadonlySet<number>,
  door: number,
): boolean {
  const sides = graph.locked.filter(({ lock, from }) => lock.id === door && !region.has(from));
  if (sides.length === 0) return false;
  const onward = (edge: Edge): boolean => edge.lock?.id !== door && !region.has(edge.to);
  const returns = (edge: Edge): boolean =>
    graph.edges[edge.to]?.some(
      (back) => back.to === edge.from && (isOpen(back, opened) || back.lock?.id === edge.lock?.id),
    ) ?? false;
  const oneWay = along(graph, (edge) => onward(edge) && !returns(edge));
  const caught = reach([...reach(region, along(graph, onward))].flatMap(oneWay), along(graph, onward));
  return sides.some(({ from }) => caught.has(from));
}

/** Whether all that lies behind a lock is rooms with no goal, lock or key, from which the player can always walk back. */
export function isBlindAlley(
  graph: LockGraph,
  opened: Opened,
  region: ReadonlySet<number>,
  entrance: LockedEdge,
  keyRooms: ReadonlySet<number>,
): boolean {
  if (entrance.to === GOAL) return false;
  const alley = reach(
    region.has(entrance.to) ? [] : [entrance.to],
    along(graph, (edge) => !region.has(edge.to)),
  );
  const edges = [...alley].flatMap((room) => graph.edges[room] ?? []);
  if (edges.some((edge) => edge.to === GOAL || !(isOpen(edge, opened) || edge.lock?.id === entrance.lock.id)))
    return false;
  const others = graph.locked.filter((edge) => edge.lock.id === entrance.lock.id && edge !== entrance);
  if (others.some(({ from }) => !alley.has(from)) || [...alley].some((room) => keyRooms.has(room))) return false;
  const backwards = new Map<number, number[]>();
  for (const { from, to } of edges) addTo(backwards, to, from);
  const homeward = reach(region, (room) => backwards.get(room) ?? []);
  return [...alley].every((room) => homeward.has(room));
}
