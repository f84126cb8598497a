// Traps that can be found without a proof, one action aside from a known win. This cannot show that there are no others.
import { legalActions } from "../../play/legal.js";
import { canWin, isAtStake } from "../can-win.js";
import { causeOfAction } from "../marks.js";
import { WAIT } from "../planning/lookahead.js";
import type { Position } from "../position.js";
import { type TrapList, WAITING } from "./list.js";

/** The share of what is left of the budget that one position may spend. */
const SHARE = 0.1;

const causeOf = ({ last }: Position): string => (last ? causeOfAction(last.from.state, last.action) : WAITING);

function* deviationsFrom({ problem, budget }: TrapList, win: Position): Generator<Position> {
  const stops = win.trail().filter(({ isOver }) => !isOver);
  const seen = new Set(stops.map((stop) => problem.keyOf(stop)));
  for (const stop of stops) {
    for (const action of [WAIT, ...legalActions(stop.state)]) {
      const deviation = stop.after(action, budget);
      if (!deviation || !isAtStake(deviation.state) || seen.has(problem.keyOf(deviation))) continue;
      seen.add(problem.keyOf(deviation));
      yield deviation;
    }
  }
}

/** Lists a deviation if it is a trap, and not one that waiting would spring too. */
function tryToAdd(list: TrapList, deviation: Position, isLost: (position: Position) => boolean): boolean {
  const cause = causeOf(deviation);
  const isStuck = (position: Position | undefined): boolean =>
    position !== undefined && isAtStake(position.state) && isLost(position);
  const isFatal = (after: Position): boolean =>
    causeOf(after) === cause && isStuck(after) && !isStuck(after.last?.from.after(WAIT, list.budget));
  if (list.has(cause) || !isFatal(deviation)) return false;
  list.add(cause, deviation, isFatal);
  return true;
}

/** Those after which it is plain that no win is left. */
export function listPlainDeviations(list: TrapList, win: Position): void {
  const { problem, budget } = list;
  for (const deviation of deviationsFrom(list, win))
    tryToAdd(list, deviation, (position) => problem.isHopeless(position, budget));
}

/** One that only a search can show up. The last are tried first: with less of the story left, a search ends sooner. */
export function listDeepDeviation(list: TrapList, win: Position): void {
  const { problem, budget } = list;
  const isLost = (position: Position): boolean =>
    budget.withShare(SHARE, () => canWin(problem, position, budget)) === false;
  const lastFirst = [...deviationsFrom(list, win)].reverse();
  for (const deviation of lastFirst) {
    const isAdded = tryToAdd(list, deviation, isLost);
    if (isAdded) return;
  }
}
