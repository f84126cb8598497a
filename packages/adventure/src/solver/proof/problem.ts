// A traced story with an aim, ready to be proved.

import { clocksOf } from "@kit/mapfile/language";
import type { Blame, Mark } from "../marks.js";
import type { Position } from "../position.js";
import type { Relaxation } from "../relaxation/relaxation.js";
import { draftOf, type Proof, prove } from "./prove.js";
import { loosened } from "./reductions/clocks.js";
import { reduced } from "./reductions/reduce.js";
import { relevantOnly } from "./reductions/relevance.js";
import { isTurnStage, type Move, stageOfWatcher } from "./task.js";
import { aimedAt } from "./tracing/aim.js";
import type { Trace } from "./tracing/trace.js";

/** A clock that bears on winning, with the stages that move it. */
export interface RunningClock {
  readonly name: string;
  readonly stages: readonly number[];
}

export class ProofProblem {
  /** With only what bears on winning. */
  readonly task: Trace;
  /** The stages of the `turn` rules that change something that does. */
  readonly timedStages: ReadonlySet<number>;
  readonly clocks: readonly RunningClock[];

  constructor(
    trace: Trace,
    private readonly relaxation: Relaxation,
    private readonly start: Position,
    wanted: Mark,
    barred?: Mark,
  ) {
    const task = relevantOnly(aimedAt(trace, wanted, barred));
    const ticks = task.moves.filter(({ stage, changes }) => isTurnStage(task, stage) && changes.length > 0);
    this.task = task;
    this.timedStages = new Set(ticks.map(({ stage }) => stage));

    const { story } = task.encoding;
    const moved = new Set(ticks.flatMap(({ changes }) => changes.map(({ variable }) => variable)));
    const stageOf = (rule: number): number =>
      stageOfWatcher(story.watchers.rules.findIndex(({ number }) => number === rule));
    this.clocks = clocksOf(story.map.rules).flatMap(({ counter: name, ticks: rules }) => {
      const counter = story.counters.get(name);
      return counter && moved.has(task.encoding.twinOf(counter).id) ? { name, stages: rules.map(stageOf) } : [];
    });
  }

  /** The stages that a loose proof lets the player off: those of the clocks, or if there are none, every `turn` rule. */
  get looseStages(): ReadonlySet<number> {
    return this.clocks.length > 0 ? new Set(this.clocks.flatMap(({ stages }) => stages)) : this.timedStages;
  }

  /** With `optional` stages, it is a loose proof. */
  prove(optional: ReadonlySet<number> = new Set()): Proof {
    const { task, start } = this;
    const values = Int32Array.from(task.variables, ({ id }) => start.values[id] ?? 0);
    return prove(reduced(loosened(draftOf(task, this.movesInOrder(), values, start.budget), optional)));
  }

  /** In the order in which play can first make them. */
  private movesInOrder(): Move[] {
    const { task, start, relaxation } = this;
    const { sweep } = relaxation.explore(start.values, start.budget);
    const ranks = new Map<Blame, number>();
    for (const [node, { blame }] of relaxation.literals.steps)
      if (sweep.isReached(node)) ranks.set(blame, Math.min(sweep.ranks[node] ?? 0, ranks.get(blame) ?? Infinity));
    const rankOf = ({ label }: Move): number => ranks.get(task.labels[label]?.blame) ?? sweep.ranks.length;
    return task.moves.toSorted((a, b) => rankOf(a) - rankOf(b));
  }
}
