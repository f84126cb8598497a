// A cheapest-first search over tiles: A* when it has a goal, and Dijkstra's search when it has none.
import { badArgument } from "../argument.js";
import type { Point } from "./direction.js";
import { Frontier } from "./frontier.js";
import { Plane } from "./plane.js";

/** The price of entering a tile: 0 or more, and `Infinity` for a wall. */
export type Cost = (x: number, y: number) => number;

/** A walk, known by the tile that it ends on. */
export interface Walk extends Point {
  readonly total: number;
  readonly steps: number;
  readonly before: Walk | undefined;
  readonly tile: Tile;
  /** How far the goal is, without diagonals. */
  readonly distance: number;
}

interface Tile {
  readonly cost: number;
  /** The latest walk to enter it. */
  walk: Walk | undefined;
  /** The fewest steps of a walk that has gone on from it. */
  fewestSteps: number;
}

export interface Goal extends Point {
  /** What each step towards it is expected to cost at least. */
  readonly minCost: number;
  readonly maxSteps: number;
}

const MAX_WALKS = 4_000_000;

export class Flood {
  /** The lowest cost of any tile that has been looked at. */
  lowestCost = Infinity;
  private readonly tiles: Plane<Tile>;
  private readonly frontier = new Frontier<Walk>();
  /** With a limit on steps, a dearer way to a tile is kept too if it is shorter. */
  private readonly keepsShorter: boolean;
  private walks = 0;

  constructor(
    cost: Cost,
    private readonly diagonal: boolean,
    private readonly goal?: Goal,
  ) {
    this.keepsShorter = (goal?.maxSteps ?? Infinity) < Infinity;
    this.tiles = new Plane((x, y) => {
      const price = cost(x, y);
      if (typeof price !== "number" || !(price >= 0))
        badArgument(`cost(${x}, ${y})`, "a number, 0 or more, or Infinity for a wall", price);
      if (price < this.lowestCost) this.lowestCost = price;
      return { cost: price, walk: undefined, fewestSteps: Infinity };
    });
  }

  costAt(x: number, y: number): number {
    return this.tiles.at(x, y).cost;
  }

  /** The latest walk to enter a tile, if there has been one. */
  walkTo(x: number, y: number): Walk | undefined {
    return this.tiles.peek(x, y)?.walk;
  }

  start({ x, y }: Point, total: number): void {
    this.add(x, y, this.tiles.at(x, y), total, undefined);
  }

  /** Takes out the most promising walk that no earlier one has made pointless. */
  next(): Walk | undefined {
    for (let walk = this.frontier.pop(); walk; walk = this.frontier.pop()) {
      if (this.isSettled(walk.tile, walk.steps)) continue;
      walk.tile.fewestSteps = walk.steps;
      return walk;
    }
    return undefined;
  }

  extend(walk: Walk): void {
    const up = this.enter(walk, 0, -1);
    const down = this.enter(walk, 0, 1);
    const left = this.enter(walk, -1, 0);
    const right = this.enter(walk, 1, 0);
    if (!this.diagonal) return;
    if (up && left) this.enter(walk, -1, -1);
    if (up && right) this.enter(walk, 1, -1);
    if (down && left) this.enter(walk, -1, 1);
    if (down && right) this.enter(walk, 1, 1);
  }

  private isSettled({ fewestSteps }: Tile, steps: number): boolean {
    return this.keepsShorter ? fewestSteps <= steps : fewestSteps < Infinity;
  }

  /** Takes a step if it gains anything, and tells whether the tile is open. */
  private enter(before: Walk, dx: number, dy: number): boolean {
    const x = before.x + dx;
    const y = before.y + dy;
    const tile = this.tiles.at(x, y);
    if (tile.cost === Infinity) return false;
    const total = before.total + tile.cost;
    const steps = before.steps + 1;
    const { walk: rival } = tile;
    const isBeaten = rival !== undefined && rival.total <= total && (!this.keepsShorter || rival.steps <= steps);
    if (!isBeaten && !this.isSettled(tile, steps)) this.add(x, y, tile, total, before);
    return true;
  }

  private add(x: number, y: number, tile: Tile, total: number, before: Walk | undefined): void {
    const { goal } = this;
    const across = goal ? Math.abs(x - goal.x) : 0;
    const along = goal ? Math.abs(y - goal.y) : 0;
    const stepsLeft = this.diagonal ? Math.max(across, along) : across + along;
    const steps = before ? before.steps + 1 : 0;
    if (goal && steps + stepsLeft > goal.maxSteps) return;
    this.walks++;
    if (this.walks > MAX_WALKS)
      throw new RangeError(`The search passed ${MAX_WALKS} tiles. Give a lower ${goal ? "maxSteps" : "maxCost"}.`);
    tile.walk = { x, y, total, steps, before, tile, distance: across + along };
    this.frontier.push(tile.walk, total + stepsLeft * (goal?.minCost ?? 0));
  }
}
