import type { Hidden, Status } from "@kit/core";
import { eachSlot, type Slots } from "@kit/core/internal";
import type { GameMap } from "@kit/mapfile";
import type { Pile } from "./pile.js";

/** The rooms and holders whose contents have changed. The latest to change stands apart, so that changing it again is cheap. */
export interface Piles {
  readonly place: number;
  readonly pile: Pile;
  readonly others: Slots<Pile>;
}

/** By place, out of `count` places. */
export function changedPiles({ place, pile, others }: Piles, count: number): Map<number, Pile> {
  const piles = new Map<number, Pile>();
  eachSlot(others, count, (other, index) => piles.set(index, other));
  return piles.set(place, pile);
}

/** An adventure at one moment. Plain JSON. */
export interface State
  extends Hidden<{
    /** @internal */
    readonly status: Status;
    /** @internal */
    readonly score: number;
    /** @internal The index of the current room. */
    readonly here: number;
    /** @internal */
    readonly carried: Pile;
    /** @internal */
    readonly piles: Piles;
    /** @internal A bit for each room. */
    readonly seen: Slots<number>;
    /** @internal The story's variables, by their ids. One that has never changed is left out. */
    readonly values: Slots<number>;
    /** @internal In a story with luck, how many turns have passed. */
    readonly turns: number;
    /** @internal What luck is drawn from in place of the map's seed, after `resample`. */
    readonly luck?: string;
    /** @internal For each varying text that has been said, the index of its next wording. */
    readonly told?: Slots<number>;
    /** @internal The indexes of the watching rules that may apply now, in order. It follows from the rest. */
    readonly awake: readonly number[];
  }> {
  /** The map as it was at the start. */
  readonly map: GameMap;
}
