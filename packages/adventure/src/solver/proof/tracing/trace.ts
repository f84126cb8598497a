// From a story to its moves, by tracing each action that is worth trying and each later stage of a turn.

import { entryOf } from "../../../collections.js";
import { attemptOf } from "../../../mechanics/actions.js";
import type { Facts } from "../../../mechanics/facts.js";
import { act, goalStage, runStage } from "../../../mechanics/turn.js";
import type { Story } from "../../../story/story.js";
import { actionsIn, actionsWith, distinct, everyThing } from "../../actions.js";
import type { Budget } from "../../budget.js";
import { Encoding } from "../../encoding.js";
import type { Blame, Mark } from "../../marks.js";
import { isDeadEnd } from "../../position.js";
import { Diagrams } from "../diagrams/diagrams.js";
import type { Change } from "../diagrams/relations.js";
import type { Diagram } from "../diagrams/store.js";
import {
  ACTION_STAGE,
  AT_STAKE,
  FIRST_LATER_STAGE,
  isNote,
  MOVE_COST,
  type Move,
  stageOfWatcher,
  type Task,
  watcherOfStage,
  withSet,
} from "../task.js";
import { withoutLuck } from "./luck.js";
import { Tracer } from "./tracer.js";

/** What a move means. */
export interface Label {
  readonly marks: readonly Mark[];
  readonly blame: Blame;
}

/** As a move's `next`, in a trace: the game ends, or a rule refuses the action. */
export const STOPPED = -3;

/** Every way in which each stage can go. No move wins yet, as that depends on the target. */
export interface Trace extends Task {
  readonly encoding: Encoding;
  readonly labels: readonly Label[];
}

/** Makes a function that gives what is left of a guard when no note is set. */
export const noteClearer = (task: Task): ((guard: Diagram) => Diagram) =>
  task.diagrams.restricter((variable) => (isNote(task, variable) ? 0 : undefined));

/** No note is set while the player is to act, as the last stage clears them all. */
function withNotesCleared(task: Task): Move[] {
  const clear = noteClearer(task);
  const changed = task.moves.flatMap(({ changes }) => changes.map(({ variable }) => variable));
  const notes = [...new Set(changed)].filter((variable) => isNote(task, variable));
  const cleared = (changes: readonly Change[]): readonly Change[] =>
    notes.reduce((list, note) => withSet(list, note, 0), changes);
  return task.moves.map((move) => {
    if (move.stage === ACTION_STAGE) return { ...move, guard: clear(move.guard) };
    return move.next === ACTION_STAGE ? { ...move, changes: cleared(move.changes) } : move;
  });
}

export function traceStory(story: Story, budget: Budget): Trace {
  budget.spend(10 * (story.variables.length + story.items.size + story.ways.length));
  const diagrams = new Diagrams(budget);
  const encoding = new Encoding(story);
  const tracer = new Tracer(diagrams, encoding);
  const moves: Move[] = [];
  const labels: Label[] = [];

  /** The code gives the stage that comes next, or `undefined` for a refusal. */
  function trace(stage: number, code: (facts: Facts) => number | undefined): void {
    const known = new Map<Blame, Map<string, number>>();
    tracer.trace(code, ({ guard, changes, result }) => {
      const isRefusal = result === undefined;
      const marks = tracer.observer.marksOf(tracer, isRefusal);
      if (isRefusal && marks.length === 0) return;
      budget.spend(MOVE_COST);
      const blame = tracer.observer.blameOf(tracer);
      const byMarks = entryOf(known, blame, () => new Map());
      const label = entryOf(byMarks, JSON.stringify(marks), () => labels.push({ marks, blame }) - 1);
      if (isRefusal || tracer.ending) moves.push({ stage, label, guard, next: STOPPED, changes: [] });
      else moves.push({ stage, label, guard, next: result, changes });
    });
  }

  const walks = story.ways.flatMap((_, room) => actionsIn(story, room));
  for (const action of distinct([...walks, ...actionsWith(encoding, everyThing(story))])) {
    budget.spend(MOVE_COST);
    trace(ACTION_STAGE, (facts) => (act(facts, attemptOf(facts, action)).refusal ? undefined : FIRST_LATER_STAGE));
  }

  const last = stageOfWatcher(goalStage(story));
  for (let stage = FIRST_LATER_STAGE; stage <= last; stage++) {
    trace(stage, (facts) => {
      const next = stageOfWatcher(runStage(facts, watcherOfStage(stage)));
      return next > last ? ACTION_STAGE : next;
    });
  }
  trace(ACTION_STAGE, (facts) => (isDeadEnd(facts) ? undefined : AT_STAKE));

  const firstStanding = stageOfWatcher(story.watchers.firstStanding);
  const sites = new Set([...tracer.luck.values()].map(({ id }) => id));
  const isTimeless = firstStanding === FIRST_LATER_STAGE && sites.size === 0;
  const task = { diagrams, variables: encoding.variables.all, moves, firstStanding, lastStage: last, isTimeless };
  const certain = sites.size > 0 ? withoutLuck(task, sites) : moves;
  return { ...task, moves: withNotesCleared({ ...task, moves: certain }), encoding, labels };
}
