// From the way that a search found to one with nothing wasted.
import type { Action } from "../../action.js";
import { step } from "../../play/step.js";
import type { State } from "../../state/state.js";
import { verbsOf } from "../../story/verbs.js";
import type { Budget } from "../budget.js";
import { WAIT } from "./lookahead.js";
import { STEP_COST } from "./position.js";

/** Whether a way does what it is for. It is given with the state that it ends in. */
export type Purpose = (state: State, way: () => readonly Action[]) => boolean;

/** In a way longer than this, a trial is given up at the first refusal. */
const LONGEST_PATIENT = 80;

interface Stop {
  readonly action: Action;
  /** The state after the action. */
  readonly state: State;
}

/** The actions that are accepted. If `isStrict`, a refusal gives `undefined`. */
function played(from: State, actions: readonly Action[], isStrict: boolean, budget: Budget): Stop[] | undefined {
  const stops: Stop[] = [];
  let state = from;
  for (const action of actions) {
    if (state.status !== "playing") break;
    budget.spend(STEP_COST);
    const outcome = step(state, action);
    if (!outcome.ok && isStrict) return undefined;
    state = outcome.state;
    if (outcome.ok) stops.push({ action, state });
  }
  return stops;
}

const actionsOf = (stops: readonly Stop[]): Action[] => stops.map(({ action }) => action);

/** Whether the player has been told of a way to let time pass. */
const mayWait = ({ map }: State): boolean =>
  verbsOf(map)
    .verbs.get("wait")
    ?.patterns.some(({ secret }) => !secret) === true;

/** Leaves out each action, and each round trip, that the purpose can do without. What only passes time becomes waiting. */
export function shortened(
  from: State,
  way: readonly Action[],
  purpose: Purpose,
  budget: Budget,
  effort: number,
): readonly Action[] {
  let best: readonly Action[] = way;
  budget.attempt(
    1,
    () => {
      let stops = played(from, way, false, budget) ?? [];
      const isStrict = stops.length > LONGEST_PATIENT;

      function tryReplacing(first: number, count: number, isWaiting: boolean): boolean {
        const head = stops.slice(0, first);
        const start = head.at(-1)?.state ?? from;
        if (isWaiting && stops.slice(first, first + count).every(({ action }) => action === WAIT)) return false;
        if (isWaiting && !step(start, WAIT).ok) return false;
        const rest = [...Array(isWaiting ? count : 0).fill(WAIT), ...actionsOf(stops.slice(first + count))];
        budget.spend(stops.length / 4);
        const tail = played(start, rest, isStrict, budget);
        if (!tail || !purpose(tail.at(-1)?.state ?? start, () => actionsOf([...head, ...tail]))) return false;
        stops = [...head, ...tail];
        best = actionsOf(stops);
        return true;
      }

      /** How many actions from one on can be tried as a whole: it alone, or all until the player is next back in the room. */
      function spansAt(first: number): number[] {
        const { here } = stops[first - 1]?.state ?? from;
        const back = stops.findIndex(({ state }, index) => index > first && state.here === here);
        return back === -1 ? [1] : [1, back - first + 1];
      }

      function improve(isWaiting: boolean): boolean {
        let isBetter = false;
        for (let first = stops.length - 1; first >= 0; first--)
          if (first < stops.length && spansAt(first).some((count) => tryReplacing(first, count, isWaiting)))
            isBetter = true;
        return isBetter;
      }

      while (improve(false) || (mayWait(from) && improve(true)));
    },
    effort,
  );
  return best;
}
