// Stuck positions that can be found without a full proof.
import type { Action } from "../action.js";
import { legalActions } from "../play/legal.js";
import { Scene } from "../state/scene.js";
import type { State } from "../state/state.js";
import type { Budget } from "./budget.js";
import { EMPTY } from "./diagrams/store.js";
import { WAIT } from "./planning/lookahead.js";
import type { Position } from "./planning/position.js";
import { search } from "./planning/search.js";
import type { Proof } from "./proof.js";
import type { Study } from "./study.js";
import { isDeadEnd } from "./tracing/trace.js";

/** Whether the game goes on, and its author has not given it up. */
export const isAtStake = (state: State): boolean => state.status === "playing" && !isDeadEnd(new Scene(state));

/** The share of what is left of the budget that each step may spend. */
const SHARES = { search: 0.2, looseProof: 0.4, oneSlip: 0.1 } as const;

/** Whether a win is left, on any luck. `undefined` when the budget does not tell. */
export function canWin(study: Study, position: Position, budget: Budget): boolean | undefined {
  const byProof = (isLoose: boolean): boolean => study.prove(position, budget, isLoose).winnable !== EMPTY;
  const bySearch = (): boolean | undefined => {
    if (study.isHopeless(position, budget)) return false;
    if (study.findWin(position, budget)) return true;
    return study.task.encoding.story.lucky ? undefined : false;
  };
  const searched = budget.attempt(SHARES.search, bySearch);
  if (searched !== undefined) return searched;
  if (study.isTimed && budget.attempt(SHARES.looseProof, () => byProof(true)) === false) return false;
  return budget.attempt(1, () => byProof(false));
}

const LONGEST_WAIT = 2000;

/** The last position that is still at stake, if the player only waits. */
function afterDawdling(study: Study, from: Position, budget: Budget): Position {
  const seen = new Set<string>();
  let position = from;
  while (seen.size < LONGEST_WAIT && !seen.has(study.keyOf(position))) {
    seen.add(study.keyOf(position));
    const next = position.after(WAIT, budget);
    if (!next || !isAtStake(next.state)) break;
    position = next;
  }
  return position;
}

/** Looks beside each position of a win: after dawdling, or one action aside. It cannot show that there is no stuck position. */
export function findSlip(
  study: Study,
  start: Position,
  win: readonly Action[],
  budget: Budget,
  proof?: Proof,
): Position | undefined {
  const stops = [start];
  for (const action of win) stops.push(stops.at(-1)?.after(action, budget) ?? start);
  const seen = new Set(stops.map((stop) => study.keyOf(stop)));
  const slips: Position[] = [];
  const dawdles: Position[] = [];
  for (const stop of stops.filter(({ state }) => state.status === "playing")) {
    const aside = legalActions(stop.state).flatMap((action) => stop.after(action, budget) ?? []);
    const dawdled = study.isTimed ? afterDawdling(study, stop, budget) : stop;
    for (const slip of [...aside, dawdled]) {
      if (!isAtStake(slip.state) || seen.has(study.keyOf(slip))) continue;
      seen.add(study.keyOf(slip));
      if (study.isHopeless(slip, budget, proof)) return slip;
      (slip === dawdled ? dawdles : slips).push(slip);
    }
  }
  // The last first: with less of the story left, a search ends sooner.
  return [...slips, ...dawdles].findLast(
    (slip) => budget.attempt(SHARES.oneSlip, () => canWin(study, slip, budget)) === false,
  );
}

/** A position, on the story's own luck, in which no action is accepted. A proof would draw again there, which a player cannot. */
export function findFrozen(study: Study, start: Position, budget: Budget): Position | undefined {
  const isMet = ({ state }: Position): boolean => isAtStake(state) && legalActions(state).length === 0;
  return search(study, start, { relaxation: study.relaxation, isMet }, budget);
}
