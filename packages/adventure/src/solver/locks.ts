// The search space of a world with only locks.
//
// Exits never close, so a player who comes back to a room can again reach every room visited since. Hence a key does
// most harm where it was found or last used, and a careless player is modelled as carrying a key only to use it.
import type { Budget } from "@kit/core/internal";
import type { State } from "../model/state.js";
import { NOWHERE, WITH_PLAYER } from "../model/world.js";
import { reach, regionOf } from "./graph.js";
import {
  along,
  canBeCaughtBehind,
  type Edge,
  GOAL,
  isBlindAlley,
  isOpen,
  type LockedEdge,
  lockGraph,
} from "./lock-graph.js";
import { type Deed, lineage, type Player, type Position, type Space, surveyCost } from "./search.js";

interface Copy {
  readonly key: string;
  place: number;
  /** The player has been where it lay, and so could have brought it along. */
  found: boolean;
}

interface KeyDeed extends Deed {
  readonly copy?: number;
}

interface Draft {
  room: number;
  readonly opened: Set<number>;
  readonly copies: Copy[];
  readonly deeds: KeyDeed[];
  readonly parent: LockNode | undefined;
}

interface LockNode extends Position, Readonly<Draft> {
  readonly region: ReadonlySet<number>;
  /** The locks that are shut and that the player might yet come to. */
  readonly shut: readonly LockedEdge[];
}

function draftFrom(parent: LockNode): Draft {
  return {
    room: parent.room,
    opened: new Set(parent.opened),
    copies: parent.copies.map((copy) => ({ ...copy })),
    deeds: [],
    parent,
  };
}

function open(draft: Draft, { from, direction, lock }: LockedEdge, copy: Copy): Draft {
  draft.opened.add(lock.id);
  draft.deeds.push({ room: from, action: { type: "unlock", direction }, copy: draft.copies.indexOf(copy) });
  copy.place = lock.consumes ? NOWHERE : copy.place === WITH_PLAYER ? WITH_PLAYER : from;
  return draft;
}

/** How many copies of a key it takes to open all its shut locks, in any order. */
function copiesNeeded(shut: readonly LockedEdge[], key: string): number {
  const locks = shut.filter(({ lock }) => lock.key === key).map(({ lock }) => lock);
  return (
    new Set(locks.filter((lock) => lock.consumes).map(({ id }) => id)).size +
    (locks.some((lock) => !lock.consumes) ? 1 : 0)
  );
}

export function lockSpace(state: State, budget: Budget): Space<LockNode> {
  const graph = lockGraph(state);
  const cost = surveyCost(graph.edges.length);
  const isNear = ({ place }: Copy, region: ReadonlySet<number>): boolean => place === WITH_PLAYER || region.has(place);

  /** Opens the locks that it can never hurt to open, and never matter if opened later. Returns whether there were any. */
  function openFreely(
    draft: Draft,
    region: ReadonlySet<number>,
    ahead: readonly LockedEdge[],
    player: Player,
  ): boolean {
    const before = draft.opened.size;
    for (const edge of ahead) {
      if (!region.has(edge.from) || isOpen(edge, draft.opened)) continue;
      const { id, key, consumes } = edge.lock;
      const near = draft.copies.filter((copy) => copy.key === key && isNear(copy, region));
      if (!near[0]) continue;
      const free = player === "careful" && !consumes;
      if (
        !free &&
        near.length <
          copiesNeeded(
            ahead.filter((other) => !isOpen(other, draft.opened)),
            key,
          )
      )
        continue;
      if (player === "careful" || !canBeCaughtBehind(graph, draft.opened, region, id)) open(draft, edge, near[0]);
    }
    return draft.opened.size > before;
  }

  function settle(draft: Draft, player: Player): LockNode {
    if (draft.room === GOAL) return { ...draft, key: "won", status: "won", region: new Set(), shut: [] };
    const future = reach(
      [draft.room],
      along(graph, () => true),
    );
    const ahead = graph.locked.filter(({ from }) => future.has(from));
    let region: ReadonlySet<number>;
    do {
      budget.left -= cost;
      region = regionOf(
        draft.room,
        along(graph, (edge) => isOpen(edge, draft.opened)),
      );
      for (const [index, copy] of draft.copies.entries()) {
        if (!isNear(copy, region)) continue;
        if (!copy.found)
          draft.deeds.push({ room: copy.place, action: { type: "pickup", item: copy.key }, copy: index });
        copy.found = true;
        if (player === "careful") copy.place = WITH_PLAYER;
      }
    } while (openFreely(draft, region, ahead, player));
    // What lies behind for good, and keys with nothing left to open, make no difference.
    const shut = ahead.filter((edge) => !isOpen(edge, draft.opened));
    const wanted = new Set(shut.map(({ lock }) => lock.key));
    const keys = draft.copies
      .filter((copy) => wanted.has(copy.key) && copy.place !== NOWHERE && (copy.found || future.has(copy.place)))
      .map((copy) =>
        [copy.key, isNear(copy, region) ? "near" : future.has(copy.place) ? copy.place : "behind", copy.found].join(
          "\n",
        ),
      );
    return {
      ...draft,
      region,
      shut,
      status: "playing",
      key: [region.values().next().value, shut.map(({ lock }) => lock.id), ...keys.sort()].join("\n"),
    };
  }

  function* unlockings(node: LockNode, player: Player): Iterable<Draft> {
    const keyRooms = new Set(
      node.copies.filter((copy) => node.shut.some(({ lock }) => lock.key === copy.key)).map(({ place }) => place),
    );
    for (const edge of node.shut) {
      if (!node.region.has(edge.from)) continue;
      const usable = node.copies.filter((copy) => copy.key === edge.lock.key && copy.found && copy.place !== NOWHERE);
      const wastes = edge.lock.consumes && copiesNeeded(node.shut, edge.lock.key) > 1;
      if (
        usable.length === 0 ||
        ((player === "careful" || !wastes) && isBlindAlley(graph, node.opened, node.region, edge, keyRooms))
      )
        continue;
      const near = usable.find((copy) => isNear(copy, node.region));
      for (const copy of near ? [near] : usable) {
        const draft = draftFrom(node);
        yield open(draft, edge, draft.copies[node.copies.indexOf(copy)] ?? copy);
      }
    }
  }

  function* departures(node: LockNode): Iterable<Draft> {
    const leaving = new Map<number, Edge>();
    for (const room of node.region) {
      for (const edge of graph.edges[room] ?? [])
        if (isOpen(edge, node.opened) && !node.region.has(edge.to)) leaving.set(edge.to, edge);
    }
    for (const { from, to, direction } of leaving.values()) {
      yield { ...draftFrom(node), room: to, deeds: [{ room: from, action: { type: "move", direction } }] };
    }
  }

  return {
    start(player) {
      const copies = graph.copies.map((copy) => ({ ...copy, found: copy.place === WITH_PLAYER }));
      return settle({ room: state.here, opened: new Set(), copies, deeds: [], parent: undefined }, player);
    },
    *next(node, player) {
      for (const draft of departures(node)) yield settle(draft, player);
      for (const draft of unlockings(node, player)) yield settle(draft, player);
    },
    takeOver: (node) =>
      settle({ ...draftFrom(node), copies: node.copies.map((copy) => ({ ...copy, found: false })) }, "careful"),
    deeds(node, player) {
      const all = lineage(node).flatMap(({ deeds }) => deeds);
      const lastUses = new Map(all.filter(({ action }) => action.type === "unlock").map((deed) => [deed.copy, deed]));
      return all.flatMap((deed): Deed[] => {
        const copy = node.copies[deed.copy ?? -1];
        if (!copy) return [deed];
        if (!lastUses.has(deed.copy)) return [];
        const left = player === "careless" && lastUses.get(deed.copy) === deed && copy.place !== NOWHERE;
        return left ? [deed, { room: deed.room, action: { type: "drop", item: copy.key } }] : [deed];
      });
    },
  };
}
