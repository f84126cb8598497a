// Drops the variables that make no difference to winning, such as the place of an ornament or whether a remark has been made.

import { addTo } from "../../../collections.js";
import { ROOM } from "../../encoding.js";
import { ACTION_STAGE, joined, type Move, type Task } from "../task.js";

/** Some moves, as they look when only the relevant variables can be seen. */
function projected(task: Task, moves: readonly Move[], relevant: ReadonlySet<number>): Move[] {
  const seen = moves.map((move) => {
    const { stage, next } = move;
    const changes = move.changes.filter(({ variable }) => relevant.has(variable));
    if (changes.length > 0 || next <= ACTION_STAGE) return { ...move, changes };
    if (stage === ACTION_STAGE) return { ...move, changes, next: task.isTimeless ? ACTION_STAGE : next };
    // The standing rules start again only because something has changed.
    return { ...move, changes, next: stage + 1 };
  });
  return joined(task.diagrams, seen);
}

/** A variable is relevant when it decides whether a move can win, end a stage, or change another relevant variable. */
export function relevantOnly<Kind extends Task>(task: Kind): Kind {
  const { diagrams } = task;
  // The room decides what is here.
  const relevant = new Set([ROOM]);
  const writers = new Map<number, Move[]>();
  for (const move of task.moves) for (const { variable } of move.changes) addTo(writers, variable, move);

  for (;;) {
    const moves = projected(task, task.moves, relevant);
    const found = new Set<number>();
    const look = (some: readonly Move[]): void => {
      for (const { guard } of some)
        for (const variable of diagrams.support(guard)) if (!relevant.has(variable)) found.add(variable);
    };
    look(moves);
    if (found.size === 0) return { ...task, moves };
    // Following each new variable to its own writers settles a long chain in one round.
    for (const variable of found) {
      relevant.add(variable);
      const actions = (writers.get(variable) ?? []).filter(({ stage }) => stage === ACTION_STAGE);
      look(projected(task, actions, relevant));
    }
  }
}
