// The two searches, over any reduced picture of the game.
import type { Status } from "@kit/core";
import type { Budget } from "@kit/core/internal";
import type { Action } from "../action.js";

/** One thing to do, and the room to do it in. The walk between deeds is left out. */
export interface Deed {
  readonly room: number;
  readonly action: Action;
}

/** Stands for all the states that can be turned into each other at no risk. Equal keys mean equal prospects. */
export interface Position {
  readonly key: string;
  readonly status: Status;
}

/** A careful player takes every key along. A careless one leaves things wherever that does most harm. */
export type Player = "careful" | "careless";

export interface Space<Node extends Position> {
  start(player: Player): Node;
  next(node: Node, player: Player): Iterable<Node>;
  /** A careless player's position, for a careful one to go on from. */
  takeOver(node: Node): Node;
  /** The deeds that lead from the start to a node. */
  deeds(node: Node, player: Player): readonly Deed[];
}

/** What a search found: a node, proof that there is none, or the end of the budget. */
export type Finding<Value> = Value | "none" | "unknown";

/**
 * Searches for a win. `known` holds what earlier searches proved, and learns from this one;
 * with it, the result may be a position known to win rather than the win itself.
 */
export function findWin<Node extends Position>(
  space: Space<Node>,
  from: Node,
  budget: Budget,
  order: "shortest" | "quickest",
  known: Map<string, boolean> = new Map(),
): Finding<Node> {
  const parents = new Map<string, string | undefined>([[from.key, undefined]]);
  const wins = (node: Node): boolean => node.status === "won" || known.get(node.key) === true;
  const isOpen = (node: Node): boolean => node.status === "playing" && !known.has(node.key);
  if (wins(from)) return from;
  const open = isOpen(from) ? [from] : [];
  for (let head = 0; head < open.length; ) {
    const node = (order === "shortest" ? open[head++] : open.pop()) ?? from;
    for (const child of space.next(node, "careful")) {
      if (budget.left-- <= 0) return "unknown";
      if (parents.has(child.key)) continue;
      parents.set(child.key, node.key);
      if (wins(child)) {
        for (let key: string | undefined = node.key; key !== undefined; key = parents.get(key)) known.set(key, true);
        return child;
      }
      if (isOpen(child)) open.push(child);
    }
  }
  for (const key of parents.keys()) known.set(key, false);
  return "none";
}

/** Searches for a position that is still being played and from which there is no win. */
export function findStuck<Node extends Position>(space: Space<Node>, budget: Budget): Finding<Node> {
  const known = new Map<string, boolean>();
  const start = space.start("careless");
  const met = new Map([[start.key, start]]);
  for (const node of met.values()) {
    for (const child of space.next(node, "careless")) {
      if (budget.left-- <= 0) return "unknown";
      if (child.status !== "playing" || met.has(child.key)) continue;
      met.set(child.key, child);
      const win = findWin(space, space.takeOver(child), budget, "quickest", known);
      if (win === "none") return child;
      if (win === "unknown") return win;
    }
  }
  return "none";
}

/** A node and its ancestors, the start first. */
export function lineage<Node extends { readonly parent: Node | undefined }>(node: Node): Node[] {
  const nodes: Node[] = [];
  for (let at: Node | undefined = node; at; at = at.parent) nodes.push(at);
  return nodes.reverse();
}

/** What surveying a map costs, in nodes: a large one must not stretch the budget a thousandfold. */
export function surveyCost(rooms: number): number {
  return rooms >> 5;
}
