// From the way that a search found to one with nothing wasted.

import type { Action } from "../../action.js";
import type { State } from "../../state/state.js";
import { verbsOf } from "../../story/verbs.js";
import { type Position, WAIT } from "../position.js";

/** In a way longer than this, a trial is given up at the first refusal. */
const LONGEST_PATIENT = 80;

/** Whether the player has been told of a way to let time pass. */
const mayWait = ({ map }: State): boolean =>
  verbsOf(map)
    .verbs.get("wait")
    ?.patterns.some(({ secret }) => !secret) === true;

/** Gives what to play in place of some stops, of which the first is kept. */
type Edit = (span: readonly Position[]) => readonly Action[] | undefined;

const cut: Edit = () => [];

const wait: Edit = ([first, ...others]) => {
  const isWaiting = others.every(({ isAfterWait }) => isAfterWait);
  return first && !isWaiting && mayWait(first.state) && first.after(WAIT) ? others.map(() => WAIT) : undefined;
};

class Shortener {
  /** The best way so far. It stays good if the budget runs out. */
  stops: Position[];

  constructor(
    stops: Position[],
    private readonly serves: (end: Position) => boolean,
  ) {
    this.stops = stops;
  }

  /** Tries an edit at each action, from the last back. Returns whether any held. */
  sweep(edit: Edit): boolean {
    let isBetter = false;
    for (let first = this.stops.length - 2; first >= 0; first--)
      while (this.endsFrom(first).some((last) => this.tryEdit(edit, first, last))) isBetter = true;
    return isBetter;
  }

  /** Where a span that starts at a stop may end: when the player is next back in the room, or after one action. */
  private endsFrom(first: number): number[] {
    const here = this.stops[first]?.state.here;
    const back = this.stops.findIndex(({ state }, index) => index > first + 1 && state.here === here);
    return [back, first + 1].filter((last) => last !== -1 && last < this.stops.length);
  }

  private tryEdit(edit: Edit, first: number, last: number): boolean {
    const { stops } = this;
    stops[0]?.budget.spend(stops.length);
    const actions = edit(stops.slice(first, last + 1));
    let end = stops[first];
    if (!actions || !end) return false;
    for (const action of [...actions, ...(stops.at(-1)?.way(stops[last]) ?? [])]) {
      const next: Position | undefined = end.after(action);
      if (!next && !end.isOver && stops.length > LONGEST_PATIENT) return false;
      end = next ?? end;
    }
    if (!this.serves(end)) return false;
    this.stops = end.trail(stops[0]);
    return true;
  }
}

/** Leaves out each action, and each round trip, that a way can do without. What only passes time becomes waiting. */
export function shortened(end: Position, serves: (end: Position) => boolean, from?: Position): Position {
  const shortener = new Shortener(end.trail(from), serves);
  end.budget.run("shortening", () => {
    while (shortener.sweep(cut) || shortener.sweep(wait));
  });
  return shortener.stops.at(-1) ?? end;
}
