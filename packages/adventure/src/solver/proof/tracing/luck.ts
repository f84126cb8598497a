// Takes luck out of the guards: a move is possible wherever some luck allows it.
import { addTo } from "../../../collections.js";
import { MOVE_COST, type Move, type Task, withSet } from "../task.js";

const UNDRAWN = 0;

/** A site gives the same draw all through a turn. So where it may be asked twice, its variable becomes a note of what was drawn. */
function remembering(task: Task, move: Move, luck: number, draws: readonly number[]): Move[] {
  const { diagrams } = task;
  diagrams.budget.spend(MOVE_COST * draws.length);
  const guards = draws.map((draw) => diagrams.restrict(move.guard, luck, draw));
  const certain = diagrams.all(guards);
  const drawing = guards.map((guard, index) => {
    const noted = index + 1;
    const agrees = diagrams.or(diagrams.range(luck, UNDRAWN, UNDRAWN), diagrams.range(luck, noted, noted));
    return {
      ...move,
      guard: diagrams.and(diagrams.minus(guard, certain), agrees),
      changes: withSet(move.changes, luck, noted),
    };
  });
  return [{ ...move, guard: certain }, ...drawing];
}

export function withoutLuck(task: Task, sites: ReadonlySet<number>): Move[] {
  const { diagrams, firstStanding, lastStage } = task;
  const readers = new Map<number, Move[]>();
  for (const move of task.moves)
    for (const variable of diagrams.support(move.guard)) if (sites.has(variable)) addTo(readers, variable, move);

  const drawsOf = new Map<number, number[]>();
  for (const [luck, moves] of readers) {
    const stages = new Set(moves.map(({ stage }) => stage));
    const mayRepeat = stages.size > 1 || [...stages].some((stage) => stage >= firstStanding && stage < lastStage);
    const guards = moves.map(({ guard }) => guard);
    if (mayRepeat) drawsOf.set(luck, diagrams.cuts(guards, luck));
  }

  const forget = diagrams.forgetter((variable) => sites.has(variable) && !drawsOf.has(variable));
  return task.moves.flatMap((move) => {
    let moves = [{ ...move, guard: forget(move.guard) }];
    for (const luck of diagrams.support(move.guard)) {
      const draws = drawsOf.get(luck);
      if (draws) moves = moves.flatMap((one) => remembering(task, one, luck, draws));
    }
    return moves;
  });
}
