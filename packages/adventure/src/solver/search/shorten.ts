// From the way that a search found to one with nothing wasted.
import type { Action } from "../../action.js";
import type { State } from "../../state/state.js";
import { verbsOf } from "../../story/verbs.js";
import type { Budget } from "../budget.js";
import { playTurn, type Turn } from "../marks.js";
import { WAIT } from "../planning/lookahead.js";
import { STEP_COST } from "../position.js";

/** Whether a way does what it is for. It is given with its last turn. */
export type Purpose = (last: Turn, way: () => readonly Action[]) => boolean;

/** The most nodes to spend on a way that an author will read. */
export const SHORTENING = 1500;

/** In a way longer than this, a trial is given up at the first refusal. */
const LONGEST_PATIENT = 80;

interface Stop extends Turn {
  readonly action: Action;
}

/** The actions that are accepted. If `isStrict`, a refusal gives `undefined`. */
function played(from: State, actions: readonly Action[], isStrict: boolean, budget: Budget): Stop[] | undefined {
  const stops: Stop[] = [];
  let state = from;
  for (const action of actions) {
    if (state.status !== "playing") break;
    budget.spend(STEP_COST);
    const turn = playTurn(state, action);
    if (!turn.ok && isStrict) return undefined;
    state = turn.state;
    if (turn.ok) stops.push({ action, state, marks: turn.marks });
  }
  return stops;
}

const actionsOf = (stops: readonly Stop[]): Action[] => stops.map(({ action }) => action);

/** Whether the player has been told of a way to let time pass. */
const mayWait = ({ map }: State): boolean =>
  verbsOf(map)
    .verbs.get("wait")
    ?.patterns.some(({ secret }) => !secret) === true;

/** To leave some actions out, or to wait in their stead. */
type Edit = "cut" | "wait";

/** A way, and the edits that it turns out to allow. */
class Shortener {
  private readonly from: State;
  private readonly purpose: Purpose;
  private readonly budget: Budget;
  private stops: readonly Stop[] = [];
  private isStrict = false;
  /** The best way so far. It stays good if the budget runs out. */
  way: readonly Action[];

  constructor(from: State, way: readonly Action[], purpose: Purpose, budget: Budget) {
    this.from = from;
    this.way = way;
    this.purpose = purpose;
    this.budget = budget;
  }

  run(): void {
    this.stops = played(this.from, this.way, false, this.budget) ?? [];
    this.isStrict = this.stops.length > LONGEST_PATIENT;
    let isBetter = true;
    while (isBetter) isBetter = this.sweep("cut") || (mayWait(this.from) && this.sweep("wait"));
  }

  /** Tries an edit at each action, from the last back. Returns whether any held. */
  private sweep(edit: Edit): boolean {
    let isBetter = false;
    for (let first = this.stops.length - 1; first >= 0; first--) {
      if (first >= this.stops.length) continue;
      if (this.spansAt(first).some((count) => this.tryEdit(edit, first, count))) isBetter = true;
    }
    return isBetter;
  }

  /** How many actions from one on can be tried as a whole: it alone, or all until the player is next back in the room. */
  private spansAt(first: number): number[] {
    const { here } = this.stops[first - 1]?.state ?? this.from;
    const back = this.stops.findIndex(({ state }, index) => index > first && state.here === here);
    return back === -1 ? [1] : [1, back - first + 1];
  }

  private tryEdit(edit: Edit, first: number, count: number): boolean {
    const { stops, budget } = this;
    const head = stops.slice(0, first);
    const start = head.at(-1)?.state ?? this.from;
    const span = stops.slice(first, first + count);
    if (edit === "wait" && (span.every(({ action }) => action === WAIT) || !playTurn(start, WAIT).ok)) return false;
    const waits = edit === "wait" ? span.map(() => WAIT) : [];
    budget.spend(stops.length / 4);
    const tail = played(start, [...waits, ...actionsOf(stops.slice(first + count))], this.isStrict, budget);
    const last = tail?.at(-1) ?? head.at(-1);
    if (!tail || !last || !this.purpose(last, () => actionsOf([...head, ...tail]))) return false;
    this.stops = [...head, ...tail];
    this.way = actionsOf(this.stops);
    return true;
  }
}

/** Leaves out each action, and each round trip, that the purpose can do without. What only passes time becomes waiting. */
export function shortened(
  from: State,
  way: readonly Action[],
  purpose: Purpose,
  budget: Budget,
  effort: number,
): readonly Action[] {
  const shortener = new Shortener(from, way, purpose, budget);
  budget.withShare(1, () => shortener.run(), effort);
  return shortener.way;
}
