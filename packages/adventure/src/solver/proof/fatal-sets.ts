// A fatal set is where a trap can be sprung: the positions that have a win, and in which one cause can lose it.
import { preimage } from "./diagrams/preimage.js";
import { changed, type Transition } from "./diagrams/relations.js";
import { closure } from "./diagrams/saturation.js";
import { type Diagram, EMPTY } from "./diagrams/store.js";
import { nearestIn } from "./members.js";
import { type Proof, systemOf } from "./prove.js";
import { ACTION_STAGE } from "./task.js";

export interface FatalSet {
  /** That of the fatal moves. With `NO_LABEL`, it is enough to let a turn pass. */
  readonly label: number;
  /** The player is to act in each of these. */
  readonly from: Diagram;
}

function after(member: readonly number[], { changes }: Transition): number[] {
  const next = [...member];
  for (const change of changes) next[change.variable] = changed(change, member[change.variable] ?? 0);
  return next;
}

/** One for each cause. The moves of the `ignored` stages are not blamed. */
export function fatalSetsOf(
  { layout, system, reachable, winnable, stuck }: Proof,
  ignored: ReadonlySet<number>,
): FatalSet[] {
  const { diagrams, order } = layout;
  const moves = layout.moves
    .filter(({ next }) => next >= ACTION_STAGE)
    .map((move) => ({ ...move, ...layout.transitionOf(move) }));
  const laterStages = systemOf(
    layout,
    moves.filter(({ stage }) => stage !== ACTION_STAGE),
  );
  const holds = (set: Diagram, member: readonly number[]): boolean =>
    diagrams.contains(set, (level) => member[level] ?? 0);

  // A win may be lost in the middle of a turn. It is a trap only if that turn can end with the player stuck.
  const doomed = closure(laterStages, stuck, "backward", diagrams.minus(reachable, winnable));
  const atActionStage = layout.between(order.length, ACTION_STAGE, ACTION_STAGE);
  function atStartOfTurn(set: Diagram): Diagram {
    const inTurn = closure(laterStages, diagrams.minus(set, atActionStage), "backward", winnable);
    return diagrams.and(atActionStage, diagrams.or(set, preimage(system, inTurn, winnable)));
  }

  const whereFatal = (some: readonly Transition[]): Diagram => preimage(systemOf(layout, some), doomed, winnable);

  // Most causes are never fatal, and trying each would be slow. So one position is picked where any is, and it shows which to try.
  const fatalSets: FatalSet[] = [];
  let untried = moves.filter(({ stage }) => !ignored.has(stage));
  for (let edge = whereFatal(untried); edge !== EMPTY; edge = whereFatal(untried)) {
    const { member } = nearestIn(layout, edge);
    diagrams.budget.spend(untried.length * member.length);
    const fatal = untried.filter((move) => holds(move.guard, member) && holds(doomed, after(member, move)));
    const labels = new Set(fatal.map(({ label }) => label));
    for (const label of labels)
      fatalSets.push({ label, from: atStartOfTurn(whereFatal(untried.filter((move) => move.label === label))) });
    untried = untried.filter(({ label }) => !labels.has(label));
  }
  return fatalSets;
}
