// From a trace to the moves of one game, by saying which of them win.
import { addTo } from "../../../collections.js";
import { type Mark, marksBefore } from "../../marks.js";
import { EMPTY } from "../diagrams/store.js";
import { effectOf, joined, type Move, WON } from "../task.js";
import { type Label, STOPPED, type Trace } from "./trace.js";

/** Leaves out each move that is possible only where others do the same for the same cause, such as waving at one thing or at another. The simplest stays. */
function withoutSynonyms({ diagrams, labels }: Trace, moves: readonly Move[]): Move[] {
  const groups = new Map<string, Move[]>();
  for (const move of moves) addTo(groups, `${labels[move.label]?.cause} ${effectOf(move)}`, move);
  const needless = new Set<Move>();
  for (const group of groups.values()) {
    const earlier = [EMPTY];
    for (const { guard } of group.slice(0, -1)) earlier.push(diagrams.or(earlier.at(-1) ?? EMPTY, guard));
    let later = EMPTY;
    for (const move of group.length > 1 ? group.toReversed() : []) {
      if (diagrams.implies(diagrams.minus(move.guard, later), earlier.pop() ?? EMPTY)) needless.add(move);
      else later = diagrams.or(later, move.guard);
    }
  }
  return moves.filter((move) => !needless.has(move));
}

/**
 * A move wins once for each wanted mark that it makes, and that mark is then its cause.
 * Play stops at a barred mark, and at the wanted one if there is only one.
 */
export function aimedAt(trace: Trace, wanted: ReadonlySet<Mark>, barred?: Mark): Trace {
  const labels: Label[] = [...trace.labels];
  const outcomes = trace.labels.map((label) => {
    const allowed = marksBefore(label.marks, barred);
    const wins = allowed.filter((mark) => wanted.has(mark)).map((cause) => labels.push({ ...label, cause }) - 1);
    return { wins, goesOn: allowed === label.marks && (wins.length === 0 || wanted.size > 1) };
  });

  const moves: Move[] = [];
  for (const move of trace.moves) {
    const { wins = [], goesOn = true } = outcomes[move.label] ?? {};
    for (const label of wins) moves.push({ ...move, label, next: WON, changes: [] });
    if (goesOn && move.next !== STOPPED) moves.push(move);
  }
  const labelled = { ...trace, labels };
  return { ...labelled, moves: withoutSynonyms(labelled, joined(trace.diagrams, moves)) };
}
