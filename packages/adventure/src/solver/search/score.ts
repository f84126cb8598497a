// The search for points.

import type { Position } from "../position.js";
import type { Aim } from "../relaxation/aim.js";
import { FALSE } from "../relaxation/graph.js";
import type { Relaxation } from "../relaxation/relaxation.js";
import { pointsIn } from "./estimate.js";
import { spread } from "./guide.js";
import { findWay } from "./search.js";

/** The most points that the relaxed game can have. */
export function mostPointsFrom(relaxation: Relaxation, { values, budget, story }: Position): number {
  const nodes = pointsIn(relaxation);
  const { sweep } = relaxation.explore(values, budget);
  const scores = story.rules.flatMap(({ score = 0 }) => (score > 0 ? score : []));
  return scores.reduce((sum, score, nth) => sum + (sweep.isReached(nodes[nth] ?? FALSE) ? score : 0), 0);
}

/** A win that scores at least as much as a known one from the same position. */
export function withHigherScore(aim: Aim, from: Position, win: Position): Position {
  let best = win;
  from.budget.run("higherScore", () => {
    const most = mostPointsFrom(aim.relaxation, from);
    const extras = pointsIn(aim.relaxation);
    while (best.state.score < most) {
      const { score } = best.state;
      const isMet = (position: Position): boolean => aim.isMet(position) && position.state.score > score;
      const result = findWay({ ...aim, extras, isMet }, spread(best.trail(from)), "rest");
      if (result.type !== "found") return;
      best = result.end;
    }
  });
  return best;
}
