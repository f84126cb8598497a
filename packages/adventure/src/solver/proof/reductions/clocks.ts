// A loose model lets the player off some `turn` rules, and knows a counter that they move only by the thresholds that moves test.
// It allows every real play and more. So where it has no win, the real game has none; but a win in it proves nothing.

import { ALL, EMPTY } from "../diagrams/store.js";
import { thresholdOf, thresholdsAcross } from "../sorted.js";
import { changeOf, MOVE_COST, type Move, NO_LABEL, withSet } from "../task.js";
import { aliased, type Draft } from "./model.js";

function withThresholds(model: Draft, counter: number): Draft {
  const { diagrams } = model;
  const { min = 0, max = 0 } = model.variables[counter] ?? {};
  const cuts = diagrams.cuts(
    model.moves.map(({ guard }) => guard),
    counter,
  );
  const lows = [min, ...cuts.filter((cut) => cut > min && cut <= max)];
  const standIn = (value: number): number => thresholdOf(lows, value) ?? min;

  const moves = model.moves.flatMap((move) => {
    const change = changeOf(move, counter);
    if (!change) return [move];
    if (change.type === "set") return [{ ...move, changes: withSet(move.changes, counter, standIn(change.value)) }];
    return lows.flatMap((low, index) => {
      const high = (lows[index + 1] ?? max + 1) - 1;
      const guard = diagrams.and(move.guard, diagrams.range(counter, low, high));
      if (guard === EMPTY) return [];
      const targets = thresholdsAcross(lows, low + change.value, high + change.value);
      diagrams.budget.spend(MOVE_COST * targets.length);
      return targets.map((target) => ({ ...move, guard, changes: withSet(move.changes, counter, target) }));
    });
  });
  return aliased({ ...model, moves }, [{ variable: counter, standIn }]);
}

export function loosened(model: Draft, optional: ReadonlySet<number>): Draft {
  const skip = (stage: number): Move => ({ stage, next: stage + 1, label: NO_LABEL, guard: ALL, changes: [] });
  const ticks = model.moves.filter(({ stage }) => optional.has(stage));
  const added = ticks.flatMap(({ changes }) => changes.filter(({ type }) => type === "add"));
  const counters = new Set(added.map(({ variable }) => variable));
  return [...counters].reduce(withThresholds, { ...model, moves: [...model.moves, ...Array.from(optional, skip)] });
}
