// From a trace to the moves of one game, by saying which of them win.

import { entryOf } from "../../../collections.js";
import { type Blame, type Mark, marksBefore } from "../../marks.js";
import { type Move, WON } from "../task.js";
import { STOPPED, type Trace } from "./trace.js";

/** A move wins if it makes the wanted mark, and play stops at the barred one. Moves that have one blame get one label. */
export function aimedAt(trace: Trace, wanted: Mark, barred?: Mark): Trace {
  const firsts = new Map<Blame, number>();
  const moves = trace.moves.flatMap((move): Move[] => {
    const { marks = [], blame } = trace.labels[move.label] ?? {};
    const allowed = marksBefore(marks, barred);
    const label = entryOf(firsts, blame, () => move.label);
    if (allowed.includes(wanted)) return [{ ...move, label, next: WON, changes: [] }];
    return allowed === marks && move.next !== STOPPED ? [{ ...move, label }] : [];
  });
  return { ...trace, moves };
}
