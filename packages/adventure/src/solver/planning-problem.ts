// What the solver knows of a story before it looks at any position.
import type { GameMap } from "@kit/mapfile";
import { entryOf } from "../collections.js";
import type { State } from "../state/state.js";
import { storyOf } from "../story/story.js";
import type { Budget } from "./budget.js";
import { type Mark, type Turn, WIN } from "./marks.js";
import { Lookahead } from "./planning/lookahead.js";
import { Relaxation } from "./planning/relaxation.js";
import { type Aim, search } from "./planning/search.js";
import { type Encoder, Position } from "./position.js";
import { draftOf, type Proof, prove, rulesOut } from "./proof/prove.js";
import { loosened } from "./proof/reductions/clocks.js";
import { reduced } from "./proof/reductions/reduce.js";
import { relevantOnly } from "./proof/reductions/relevance.js";
import { isTurnStage, ROOM, variablesOf } from "./proof/task.js";
import { aimedAt } from "./proof/tracing/aim.js";
import { type Trace, traceStory } from "./proof/tracing/trace.js";

export function hasGoal(map: GameMap): boolean {
  const effects = storyOf(map).rules.flatMap((rule) => rule.effects);
  return map.goal !== undefined || effects.some((effect) => effect.kind === "end" && effect.end === "won");
}

export class PlanningProblem implements Encoder {
  /** With only what bears on winning. */
  readonly task: Trace;
  readonly relaxation: Relaxation;
  readonly lookahead: Lookahead;
  /** The stages of the `turn` rules that change something that does. */
  readonly timedStages: ReadonlySet<number>;
  readonly barred: Mark | undefined;
  private readonly wanted: ReadonlySet<Mark>;
  private readonly relevant: ReadonlySet<number>;

  /** To win is to make any of the wanted marks, without making the barred one first. */
  constructor(trace: Trace, budget: Budget, wanted: readonly Mark[] = [WIN], barred?: Mark) {
    this.wanted = new Set(wanted);
    this.barred = barred;
    const task = relevantOnly(aimedAt(trace, this.wanted, barred));
    this.task = task;
    this.relaxation = new Relaxation(task, budget);
    this.lookahead = new Lookahead(task, budget);
    const ticks = task.moves.filter(({ stage, changes }) => isTurnStage(task, stage) && changes.length > 0);
    this.timedStages = new Set(ticks.map(({ stage }) => stage));
    this.relevant = new Set([ROOM, ...task.moves.flatMap((move) => [...variablesOf(task.diagrams, move)])]);
  }

  get isTimed(): boolean {
    return this.timedStages.size > 0;
  }

  readonly isWon = ({ marks }: Turn): boolean => marks.some((mark) => this.wanted.has(mark));

  valuesOf(state: State, earlier?: Int32Array): Int32Array {
    return this.task.encoding.valuesOf(state, earlier, this.relevant);
  }

  positionOf(state: State, marks: readonly Mark[] = state.status === "won" ? [WIN] : []): Position {
    return new Position(this, { state, marks });
  }

  /** Equal for positions that have the same wins. */
  keyOf({ values }: Position): string {
    return Array.from(this.relevant, (variable) => values[variable]).join();
  }

  /** Whether it is plain without a search that no win is left. */
  isHopeless(position: Position, budget: Budget, proof?: Proof): boolean {
    if (position.isOver) return !this.isWon(position);
    budget.spend(4 * position.values.length);
    return (proof !== undefined && rulesOut(proof, position.values)) || !this.relaxation.plan(position.values, budget);
  }

  /** A won position, or `null` when play on the story's own luck can reach none. */
  findWin(from: Position, budget: Budget, proof?: Proof): Position | null {
    const aim: Aim = {
      relaxation: this.relaxation,
      isMet: this.isWon,
      isMissed: ({ values }) => proof !== undefined && rulesOut(proof, values),
    };
    return search(this, [from], aim, budget) ?? null;
  }

  /** About all that can be reached from a position of a game that goes on. With `optional` stages, it is a loose proof. */
  prove({ values }: Position, budget: Budget, optional: ReadonlySet<number> = new Set()): Proof {
    this.relaxation.explore(values, budget);
    // Moves that have one cause need not be told apart.
    const { labels } = this.task;
    const firsts = new Map<string | undefined, number>();
    const moves = this.relaxation
      .possibleMoves()
      .map((move) => ({ ...move, label: entryOf(firsts, labels[move.label]?.cause, () => move.label) }));
    return prove(reduced(loosened(draftOf(this.task, moves, values, budget), optional)));
  }
}

const problems = new WeakMap<GameMap, { readonly problem: PlanningProblem; readonly cost: number }>();

/** The problem of reaching any win. One that is remembered is charged again, so that no answer depends on what was asked before. */
export function planningProblemOf(map: GameMap, budget: Budget): PlanningProblem {
  const known = problems.get(map);
  if (known) {
    budget.spend(known.cost);
    return known.problem;
  }
  const { spent } = budget;
  const problem = new PlanningProblem(traceStory(storyOf(map), budget), budget);
  problems.set(map, { problem, cost: budget.spent - spent });
  return problem;
}
