// Plays that stray from a known win, as a careless or a curious player would.

import { makeDice } from "@kit/core/internal";
import { type Clock, clocksOf } from "@kit/mapfile/language";
import { type Action, doAction } from "../../action.js";
import { entryOf } from "../../collections.js";
import { NOWHERE } from "../../story/places.js";
import type { Story } from "../../story/story.js";
import { type Blame, markOf } from "../marks.js";
import { firstWhere, type Position, WAIT } from "../position.js";
import { aimAt } from "../relaxation/aim.js";
import { FALSE } from "../relaxation/graph.js";
import { planTo } from "../relaxation/plan.js";
import { isStowing, movesFrom, walks } from "../search/errands.js";
import { findGuided, spread } from "../search/guide.js";
import { findWay } from "../search/search.js";
import { shortened } from "../search/shorten.js";
import { burnersOf, phaseOf, timersOf, waitsFrom } from "../timers.js";
import type { TrapList } from "./list.js";

/** Plays once, and has the list judge the result. The budget may stop it at any point. */
type Play = () => unknown;

/** How often one action is tried beside the win, and how many times in a row. */
const MOST_TRIES = 3;
const MOST_REPEATS = 12;

/** A step is rushed at from where it is first this many deeds away. */
const RUSHES = [1, 4];

const RANDOM_PLAY_LENGTH = 12;

/** A random play takes a walk before one action in this many. */
const WALK_EVERY = 3;

/** A try of an action that only moves a thing about counts for this many. */
const STOWING_WEIGHT = 3;

/** An action's rank is its tries, times a random number from 1 to this. */
const MOST_NOISE = 6;

/** Whether an action looks as if it cannot be taken back: it fires a rule with effects, opens a lock, uses a thing up, or goes one way. */
function looksFinal(
  story: Story,
  action: Action,
  blame: Blame,
  from: number | undefined,
  to: number | undefined,
): boolean {
  if (typeof blame === "object") return blame.type === "lock" || story.rules[blame.index]?.effects.length !== 0;
  if (action.type === "move") return !story.ways[to ?? NOWHERE]?.some((way) => way.to === from);
  return action.type === "give" || (action.type === "do" && action.verb === "eat");
}

const isBold = ({ story, state, last, blame }: Position): boolean =>
  last !== undefined && looksFinal(story, last.action, blame, last.from.state.here, state.here);

/** How many timers a wait moves. */
function runningAt(position: Position): number {
  const { values } = position.after(WAIT) ?? position;
  return timersOf(position.state.map).filter(({ variable: { id } }) => values[id] !== position.values[id]).length;
}

/** Equal for tries of an action that are much the same. */
function keyOf({ state, story }: Position, action: Action): string {
  const place = isStowing(action) ? story.darkness.has(state.here) : action.type === "move" && state.here;
  return `${place} ${JSON.stringify(action)}`;
}

export class Plays {
  count = 0;
  private readonly line: readonly Position[];
  private readonly tries = new Map<string, number>();
  private readonly dice = makeDice("plays");
  private readonly planned: Iterator<Play>;

  constructor(
    private readonly list: TrapList,
    win: Position,
  ) {
    this.line = win.trail();
    this.planned = this.everyPlanned();
  }

  /** Goes on from where the last call stopped. */
  playPlanned(): void {
    for (let next = this.planned.next(); !next.done; next = this.planned.next()) next.value();
  }

  /** From a stop of the win, does what has been tried least, until the budget runs out. */
  playAtRandom(): void {
    const { dice } = this;
    const stops = this.line.slice(0, -1);
    for (;;) {
      const from = dice.pick(stops);
      let at = from;
      for (let nth = 0; nth < RANDOM_PLAY_LENGTH && !at.isOver; nth++) {
        const there = dice.below(WALK_EVERY) === 0 ? dice.pick([...walks(at)]) : at;
        const options = there.legalActions().map((action) => {
          const key = keyOf(there, action);
          const tries = (this.tries.get(key) ?? 0) + 1;
          const weight = isStowing(action) ? STOWING_WEIGHT : 1;
          return { action, key, tries, rank: tries * weight * (1 + dice.below(MOST_NOISE)) };
        });
        const [best] = options.sort((a, b) => a.rank - b.rank);
        if (best) this.tries.set(best.key, best.tries);
        at = (best && there.after(best.action)) ?? at;
      }
      this.judge(at, from);
    }
  }

  private *everyPlanned(): Generator<Play> {
    const stops = this.line.slice(0, -1);
    for (const stop of stops) yield () => this.deviate(stop, stop, isBold);
    if (stops[0]?.story.timed) for (const stop of stops.toReversed()) yield () => this.dawdle(stop);
    for (const clock of clocksOf(stops[0]?.state.map.rules)) yield () => this.startClock(clock, stops);
    for (const stop of stops) yield () => this.omit(stop);
    for (const stop of stops) yield () => this.slipBefore(stop);
    const rushed = new Map<Blame, Set<string>>();
    for (const stop of stops.filter(({ last }) => last?.action.type !== "move")) yield () => this.rush(stop, rushed);
    for (const stop of stops) yield () => this.deviate(stop, stop, (next) => !isBold(next));
  }

  /** Other actions than the win's, each by itself and then with the rest of the win. */
  private deviate(from: Position, stop: Position, isWanted: (next: Position) => boolean): void {
    for (const action of from.legalActions()) {
      const key = from === stop ? keyOf(from, action) : `late ${keyOf(from, action)}`;
      const tries = this.tries.get(key) ?? 0;
      const next = tries < (isStowing(action) ? 1 : MOST_TRIES) ? from.after(action) : undefined;
      if (!next || !isWanted(next) || next.key === this.line[stop.depth + 1]?.key) continue;
      this.tries.set(key, tries + 1);
      if (!this.judge(next, stop) && from === stop && !isStowing(action) && action.type !== "move")
        this.persist(next, stop);
    }
  }

  /** Repeats the last action for as long as that changes anything, and then goes on with the win. */
  private persist(first: Position, stop: Position): void {
    const action = first.last?.action;
    let at = first;
    for (let nth = 1; action && nth < MOST_REPEATS; nth++) {
      const next = at.after(action);
      if (!next || phaseOf(next) === phaseOf(at) || next.isAfterWait) break;
      at = next;
    }
    if (at === first || !this.judge(at, stop)) this.judge(this.carryOn(first, stop.depth), stop);
  }

  private omit(stop: Position): void {
    if (this.line[stop.depth + 1]?.last?.action.type !== "move") this.judge(this.carryOn(stop, stop.depth + 1), stop);
  }

  /** Waits, with the lamp lit, for as long as that changes anything. If a win is still left, as with a spare can of oil, that may now be wasted. */
  private dawdle(stop: Position): void {
    const lit = stop.afterAll(burnersOf(stop.state.map).map((lamp) => doAction("switch-on", lamp)));
    const waits = [...waitsFrom(lit)];
    const end = waits.at(-1) ?? stop;
    this.count++;
    const outcome = this.list.consider(end, stop);
    if (outcome === "doubtful") this.playLatestWin(waits);
    if (outcome === "alive" && end !== stop) this.deviate(end, stop, isBold);
  }

  /** Dawdles where a clock has begun to run, if the win never starts it. */
  private startClock({ ticks: [tick = 0] }: Clock, stops: readonly Position[]): void {
    const mark = markOf("rule", tick);
    if (this.line.some(({ marks }) => marks.includes(mark))) return;
    const result = findWay(aimAt(this.list.aim.relaxation, mark), spread(stops), "shortSearch");
    if (result.type === "found") this.dawdle(result.end);
  }

  /** Finds a win from as late as it can. That has no turn to spare somewhere, and there one more wait is fatal. */
  private playLatestWin(waits: readonly Position[]): void {
    const { list } = this;
    let stops: Position[] = [];
    firstWhere(waits, (late) => {
      const result = findGuided(list.aim, late, list.guide, "tinySearch");
      if (result.type === "found") stops = shortened(result.end, list.aim.isMet, late).trail(late);
      return result.type !== "found";
    });
    const win = stops.pop();
    if (win) list.noteWin(win);
    for (const stop of stops.reverse()) {
      const late = stop.after(WAIT);
      const isTight = late && win && !list.aim.isMet(late.afterAll(win.way(stop)));
      if (isTight && list.consider(late, stop, true) === "told") return;
    }
  }

  /** Each action, just before a step of the win that leaves some room behind for good. */
  private slipBefore(stop: Position): void {
    const next = this.line[stop.depth + 1];
    const action = next?.last?.action;
    if (!next || !action || next.state.here === stop.state.here || next.isOver) return;
    const { relaxation } = this.list.aim;
    const { sweep } = relaxation.explore(next.values, next.budget);
    if (sweep.isReached(relaxation.literals.stays[stop.state.here] ?? FALSE)) return;
    for (const slip of movesFrom(stop)) this.judge(slip.after(action) ?? stop, stop);
  }

  /** Takes each step that looks final as soon as it comes within reach, and again whenever the player's means have changed. */
  private rush(stop: Position, rushed: Map<Blame, Set<string>>): void {
    const { story, values, budget } = stop;
    const { relaxation } = this.list.aim;
    const { literals } = relaxation;
    const reach = relaxation.explore(values, budget);
    const timers = timersOf(story.map).map(({ variable }) => variable);
    const means = [...literals.counters.gauges].filter(([counter]) => !timers.includes(counter));
    for (const [node, { blame, action, kind, rooms, marks }] of literals.steps) {
      if (!action || kind === "refusal" || !reach.sweep.isReached(node) || this.list.covers(blame)) continue;
      if (!looksFinal(story, action, blame, rooms.only, marks.findLast(({ type }) => type === "room")?.index)) continue;
      const spent = means.filter(([, [, down]]) =>
        down.shifts.some(({ rule }) => markOf("rule", rule.number) === blame),
      );
      const keyOfRush = (deeds: number): string => `${deeds} ${spent.map(([{ id }]) => values[id])}`;
      const done = entryOf(rushed, blame, () => new Set());
      if (done.has(keyOfRush(1))) continue;
      const { steps } = planTo(literals, reach, [node], budget);
      const keys = RUSHES.filter((deeds) => steps.filter((step) => step.kind === "deed").length <= deeds).map(
        keyOfRush,
      );
      if (keys.every((key) => done.has(key))) continue;
      for (const key of keys) done.add(key);
      const isMet = (position: Position): boolean => position !== stop && position.blame === blame;
      const result = findWay({ relaxation, targets: [[node]], extras: [], isMet }, [stop], "tinySearch");
      if (result.type !== "found" || this.judge(result.end, stop)) continue;
      this.persist(result.end, stop);
      if (runningAt(result.end) > runningAt(stop)) this.dawdle(result.end);
    }
  }

  /** Goes on with the win from one of its stops, passing over what is refused or meant for another room. */
  private carryOn(from: Position, depth: number): Position {
    from.budget.spend(this.line.length - depth);
    let at = from;
    for (const { last } of this.line.slice(depth + 1))
      if (last?.from.state.here === at.state.here) at = at.after(last.action) ?? at;
    return at;
  }

  /** Whether a play ends with no win left. */
  private judge(end: Position, from: Position): boolean {
    this.count++;
    return this.list.consider(end, from) !== "alive";
  }
}
