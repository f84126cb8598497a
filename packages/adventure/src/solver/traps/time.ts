// Running out of time: one trap for each clock.
import { quote } from "@kit/core/internal";
import { type Clock, clocksOf } from "@kit/mapfile/internal";
import { Scene } from "../../state/scene.js";
import type { Variable } from "../../story/variables.js";
import { canWin, isAtStake } from "../can-win.js";
import { WAIT } from "../planning/lookahead.js";
import type { PlanningProblem } from "../planning-problem.js";
import type { Position } from "../position.js";
import { rulesOut } from "../proof/prove.js";
import { stageOfWatcher } from "../proof/task.js";
import { approach } from "./approach.js";
import { type TrapList, WAITING } from "./list.js";
import { readersOf, rulePaths } from "./paths.js";
import type { ProvedTraps } from "./proved.js";
import type { Explanation } from "./reason.js";

const LONGEST_WAIT = 2000;

/** The share of what is left of the budget that each step may spend. */
const SHARES = { onePosition: 0.1, otherWin: 0.5 } as const;

/** The most nodes for judging one position. */
const ONE_POSITION = 10_000;

export interface RunningClock extends Clock {
  readonly variable: Variable;
  readonly stages: readonly number[];
}

/** The clocks that bear on winning. */
export function runningClocks({ task, timedStages }: PlanningProblem): RunningClock[] {
  const { story, twins } = task.encoding;
  const stageOf = (tick: number): number =>
    stageOfWatcher(story.watchers.rules.findIndex(({ number }) => number === tick));
  const moved = new Set(task.moves.flatMap(({ changes }) => changes.map(({ variable }) => variable)));
  return clocksOf(story.map.rules).flatMap((clock) => {
    const variable = story.counters.get(clock.counter);
    const stages = clock.ticks.map(stageOf).filter((stage) => timedStages.has(stage));
    return variable && moved.has(twins.get(variable)?.id ?? -1) && stages.length > 0
      ? { ...clock, variable, stages }
      : [];
  });
}

const readingOf = ({ variable }: RunningClock, { state }: Position): number => new Scene(state).valueOf(variable);

function explainClock(clock: RunningClock, end: Position): Explanation {
  const { counter, ticks } = clock;
  const readers = readersOf(end.state.map, clock.variable);
  return {
    reason: `Time runs out. With the counter ${quote(counter)} at ${readingOf(clock, end)}, it is too late for any win.`,
    clock: counter,
    paths: rulePaths([...new Set([...ticks, ...readers])]),
  };
}

export class TimeTraps {
  private readonly list: TrapList;
  private readonly clocks: readonly RunningClock[];
  private readonly others: ProvedTraps | undefined;
  private readonly lost = new Map<string, boolean>();

  constructor(list: TrapList, clocks: readonly RunningClock[], others: ProvedTraps | undefined) {
    this.list = list;
    this.clocks = clocks;
    this.others = others;
  }

  get areAllListed(): boolean {
    return this.clocks.every((clock) => this.list.has(this.causeFor(clock)));
  }

  /** Dawdles on the way to a win, and then to others in which the clocks that are left have started. */
  listBeside(win: Position): void {
    this.dawdle(win);
    for (const clock of this.clocks) {
      const other = this.list.has(this.causeFor(clock)) ? undefined : this.winWith(clock);
      if (other) this.dawdle(other);
    }
  }

  private winWith(clock: RunningClock): Position | undefined {
    const { list } = this;
    const { problem, start, hopeful, budget } = list;
    const isMet = (position: Position): boolean =>
      !position.isOver && readingOf(clock, position) !== clock.variable.start && list.hasWin(position);
    const variable = problem.task.encoding.twins.get(clock.variable)?.id ?? 0;
    const started = [
      { variable, low: clock.variable.min, high: clock.variable.start - 1 },
      { variable, low: clock.variable.start + 1, high: clock.variable.max },
    ];
    const seek = (): Position | null | undefined => {
      const running = approach(problem, [start, ...hopeful], [started], { isMet }, budget);
      return running && problem.findWin(running, budget, list.guide);
    };
    return budget.withShare(SHARES.otherWin, seek, ONE_POSITION) ?? undefined;
  }

  /** Waits at each stop of a win, the last first. There, little of the story is left, and it is easy to tell when time is too short. */
  private dawdle(win: Position): void {
    for (const stop of win.trail().reverse()) {
      if (this.clocks.length > 0 ? this.areAllListed : this.list.has(WAITING)) return;
      const waits = this.waitsFrom(stop);
      const isLostAfter = (count: number): boolean => count > 0 && this.isLost(waits[count]);
      let hopeful = 0;
      let hopeless = waits.length - 1;
      if (!isLostAfter(hopeless)) continue;
      while (hopeless - hopeful > 1) {
        const middle = (hopeful + hopeless) >> 1;
        if (isLostAfter(middle)) hopeless = middle;
        else hopeful = middle;
      }
      this.tryToAdd(waits[hopeless]);
    }
  }

  /** Any trap of the real game that the loose one lacks is a clock's. Returns whether no other can be left. */
  listAmong(real: ProvedTraps): boolean {
    const unlisted = real.candidates.filter(({ cause }) => !this.list.has(cause));
    for (const candidate of unlisted) if (!this.areAllListed) this.tryToAdd(real.wayInto(candidate) ?? undefined);
    return this.areAllListed || unlisted.length === 0;
  }

  private causeFor(clock: RunningClock | undefined): string {
    return clock ? `clock ${clock.counter}` : WAITING;
  }

  private waitsFrom(stop: Position): Position[] {
    const { problem, budget } = this.list;
    const waits = new Map<string, Position>();
    let position: Position | undefined = stop;
    while (position && isAtStake(position.state) && waits.size < LONGEST_WAIT && !waits.has(problem.keyOf(position))) {
      waits.set(problem.keyOf(position), position);
      position = position.after(WAIT, budget);
    }
    return [...waits.values()];
  }

  /** `false` may mean only that the budget does not tell. */
  private isLost(position: Position | undefined): boolean {
    const { problem, budget, exact } = this.list;
    if (!position || !isAtStake(position.state)) return false;
    if (exact) return rulesOut(exact, position.values);
    const key = problem.keyOf(position);
    const isLost =
      this.lost.get(key) ??
      budget.withShare(SHARES.onePosition, () => canWin(problem, position, budget), ONE_POSITION) === false;
    this.lost.set(key, isLost);
    return isLost;
  }

  private isFatal(after: Position): boolean {
    return !this.others?.explains(after) && this.isLost(after);
  }

  /** Of several clocks, the one to blame is one that leaves a win when it is put back to its start. */
  private clockFor(after: Position): RunningClock | undefined {
    const { problem, budget } = this.list;
    const isToBlame = ({ variable }: RunningClock): boolean => {
      const scene = new Scene(after.state);
      scene.set(variable, variable.start);
      return (
        budget.withShare(
          SHARES.onePosition,
          () => canWin(problem, problem.positionOf(scene.toState()), budget),
          ONE_POSITION,
        ) === true
      );
    };
    return (this.clocks.length > 1 ? this.clocks.find(isToBlame) : undefined) ?? this.clocks[0];
  }

  private tryToAdd(after: Position | undefined): void {
    if (!after || !this.isFatal(after) || !this.list.hadWin(after)) return;
    const clock = this.clockFor(after);
    const cause = this.causeFor(clock);
    if (this.list.has(cause)) return;
    const isSame = (other: Position): boolean => this.isFatal(other) && this.clockFor(other) === clock;
    this.list.add(cause, after, isSame, clock && ((end) => explainClock(clock, end)));
  }
}
