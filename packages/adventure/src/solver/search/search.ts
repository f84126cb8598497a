// Greedy best-first search over real positions, guided by the size of a relaxed plan, and started again when it stalls.

import { type Dice, makeDice } from "@kit/core/internal";
import { Heap } from "heap-js";
import { entryOf } from "../../collections.js";
import type { Job } from "../budget.js";
import type { Mark } from "../marks.js";
import { type Position, previous } from "../position.js";
import type { Aim } from "../relaxation/aim.js";
import { phaseOf } from "../timers.js";
import { errandsFrom, lookahead, movesFrom } from "./errands.js";
import { estimate, pointsIn } from "./estimate.js";
import { Lessons } from "./lessons.js";

export type Result =
  | { readonly type: "found"; readonly end: Position }
  /** Every position has been tried, on the story's own luck. */
  | { readonly type: "impossible" }
  | { readonly type: "unknown" };

/** How one round of the search ranks positions. */
interface Style {
  /** What each turn that has passed counts against a position. */
  readonly thrift: number;
  /** How much of the rank is left to chance. */
  readonly noise: number;
  /** Whether to head for the points as well. Authors give them for what matters. */
  readonly seeksPoints: boolean;
}

const THRIFTS = [0.02, 0.05, 0.02, 0.15];
const NOISES = [0.3, 1, 0.6];

function styleOf(round: number): Style {
  return {
    thrift: THRIFTS[Math.floor(round / 2) % THRIFTS.length] ?? 0,
    noise: round < 2 ? 0 : (NOISES[round % NOISES.length] ?? 0),
    seeksPoints: round % 2 === 1,
  };
}

/** How many positions in a row may bring the aim no nearer in the first round, and how that grows from round to round. */
const FIRST_PATIENCE = 40;
const PATIENCE_GROWTH = 1.1;

/** After this many rounds, the lessons are forgotten, in case they mislead. */
const FORGET_EVERY = 7;

/** A deed that is new counts as at least this many steps of progress, even if the plan grows. */
const LEAST_PROGRESS = 0.5;

/** Once this many positions in a row have brought the aim no nearer, every other one comes from an action that no plan asked for. */
const STRAY_AFTER = 6;

/** What counts against a position: each errand or move already tried from it, each unplanned action on the way, and each earlier visit to its like. */
const PENALTIES = { errand: 0.01, move: 0.05, unplanned: 0.25, revisit: 2 } as const;

/** A position, and those of its successors that are still to be tried. */
interface Branch {
  readonly from: Position;
  readonly successors: Iterator<Position>;
  /** What is added to the size of its plan, and to those of all that follow from it. */
  readonly handicap: number;
  readonly size: number;
  rank: number;
}

const openList = (): Heap<Branch> => new Heap<Branch>((a, b) => a.rank - b.rank);

/** The first position on the way from one to another at which the aim is met or missed. */
function firstStop(aim: Aim, end: Position, from: Position): Position | undefined {
  const stops = end.trail(from).slice(1);
  return stops.find((stop) => aim.isMet(stop) || stop.isOver || aim.isMissed?.(stop));
}

class Round {
  private readonly done = new Set<Mark>();
  private readonly planned = openList();
  private readonly unplanned = openList();
  private readonly seen = new Set<string>();
  private readonly visits = new Map<string, { depth: number; count: number }>();
  private best: Position | undefined;
  private smallest = Infinity;
  private stalled = 0;

  constructor(
    private readonly aim: Aim,
    private readonly style: Style,
    private readonly dice: Dice,
    private readonly lessons: Lessons,
  ) {}

  run(starts: readonly Position[], patience: number): Result {
    for (const start of starts) {
      if (this.aim.isMet(start)) return { type: "found", end: start };
      this.visit(start);
    }
    for (let nth = 1; this.stalled < patience; nth++) {
      const isStraying = this.planned.length === 0 || (nth % 2 === 0 && this.stalled > STRAY_AFTER);
      const list = isStraying && this.unplanned.length > 0 ? this.unplanned : this.planned;
      const branch = list.pop();
      if (!branch) return { type: "impossible" };
      const { value: next, done } = branch.successors.next();
      if (done) continue;
      branch.rank += list === this.planned ? PENALTIES.errand : PENALTIES.move;
      list.push(branch);

      const stop = firstStop(this.aim, next, branch.from);
      if (stop && this.aim.isMet(stop)) return { type: "found", end: stop };
      const isAlive = !stop && this.visit(next, branch, list === this.planned);
      if (isAlive || list !== this.planned) continue;
      this.lessons.learn(this.aim, stop ?? next, branch.from);
      // Something else may have to be done first, just where the errand failed.
      this.visit(previous(stop ?? next), branch);
    }
    if (this.best) this.lessons.postpone(this.best, this.dice);
    return { type: "unknown" };
  }

  /** Returns whether the aim may still be met from there. */
  private visit(position: Position, parent?: Branch, isPlanned = false): boolean {
    const { aim, style } = this;
    if (position.isOver) return false;
    // With luck, a position is worth another try on a later turn.
    const key = `${position.key} ${position.state.turns}`;
    if (this.seen.has(key)) return true;
    this.seen.add(key);
    this.stalled++;
    const plan = estimate(aim, position);
    if (!plan) return false;

    // A planned rule that fires for the first time is progress, even if it shows that the rest is harder than it looked.
    const news = isPlanned ? position.marks.filter((mark) => mark.type === "rule" && !this.done.has(mark)) : [];
    for (const mark of news) this.done.add(mark);
    const { size } = plan;
    const setback = news.length > 0 ? Math.max(0, size - (parent?.size ?? size) + LEAST_PROGRESS) : 0;
    const handicap = (parent?.handicap ?? 0) - setback;
    if (size + handicap < this.smallest - LEAST_PROGRESS / 2) {
      this.smallest = size + handicap;
      this.best = position;
      this.stalled = 0;
    }

    const luck = (style.noise * this.dice.below(1000)) / 1000;
    const revisits = PENALTIES.revisit * this.earlierVisitsTo(position);
    const branch = { from: position, size, rank: size + handicap + revisits + style.thrift * position.depth + luck };
    this.planned.push({ ...branch, successors: errandsFrom(position, plan, aim, this.lessons.postponed), handicap });
    this.unplanned.push({ ...branch, successors: movesFrom(position), handicap: handicap + PENALTIES.unplanned });
    return true;
  }

  /** How often the same position has been reached, but for the time, if that was sooner. */
  private earlierVisitsTo(position: Position): number {
    if (!position.story.timed && !position.story.lucky) return 0;
    const visits = entryOf(this.visits, phaseOf(position), () => ({ depth: Infinity, count: 0 }));
    if (position.depth >= visits.depth) return ++visits.count;
    visits.depth = position.depth;
    return 0;
  }
}

/** Goes on until it has an answer, or the budget runs out. */
function search(aim: Aim, starts: readonly Position[]): Result {
  const [first] = starts;
  const plan = first && !first.isOver && !aim.isMet(first) ? estimate(aim, first) : undefined;
  const quick = first && plan && firstStop(aim, lookahead(first, plan, aim), first);
  if (quick && aim.isMet(quick)) return { type: "found", end: quick };

  const dice = makeDice("search");
  const points = aim.extras ?? pointsIn(aim.relaxation);
  let lessons = new Lessons();
  for (let round = 0; ; round++) {
    const style = styleOf(round);
    if (round % FORGET_EVERY === 0) lessons = new Lessons();
    const extras = [...(style.seeksPoints ? points : (aim.extras ?? [])), ...lessons.provisions];
    lessons.seen.clear();
    const styled = { ...aim, extras, avoided: [...lessons.avoided] };
    const result = new Round(styled, style, dice, lessons).run(starts, FIRST_PATIENCE * PATIENCE_GROWTH ** round);
    if (result.type !== "unknown") return result;
  }
}

/** A way from any of some positions to one that meets an aim. */
export function findWay(aim: Aim, starts: readonly Position[], job: Job): Result {
  return starts[0]?.budget.run(job, () => search(aim, starts)) ?? { type: "unknown" };
}
