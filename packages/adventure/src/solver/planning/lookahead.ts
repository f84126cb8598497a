// Plays as much of a relaxed plan as works for real, which often goes most of the way (Vidal's lookahead).
// The plan's own walking is left out, as it is in many rooms at once. The player goes to the nearest thing that can be done.

import { type Action, doAction } from "../../action.js";
import { addTo } from "../../collections.js";
import { HERE } from "../../story/places.js";
import type { Budget } from "../budget.js";
import type { Position } from "../position.js";
import { EMPTY } from "../proof/diagrams/store.js";
import { ACTION_STAGE, changeOf, isNote, isPlace, isTurnStage, lastRoomOf, type Move, ROOM } from "../proof/task.js";
import type { Trace } from "../proof/tracing/trace.js";
import { isMet, type PlanStep, type RelaxedPlan } from "./relaxation.js";

export const WAIT = /* @__PURE__ */ doAction("wait");

const destinationOf = (move: Move): number | undefined => changeOf(move, ROOM)?.value;

/** Where a search stops. */
export interface Ends {
  isMet(position: Position): boolean;
  /** Whether it is known that the aim cannot be met from a position. */
  isMissed?(position: Position): boolean;
}

export class Lookahead {
  private readonly task: Trace;
  /** By the room that they start from, the moves that change nothing but the room. */
  private readonly walks = new Map<number, Move[]>();

  constructor(task: Trace, budget: Budget) {
    this.task = task;
    const lastRoom = lastRoomOf(task);
    for (const move of task.moves.filter((one) => this.isWalk(one))) {
      const anywhere = [{ low: 0, high: lastRoom, child: move.guard }];
      const edges = task.diagrams.variableOf(move.guard) === ROOM ? task.diagrams.edgesOf(move.guard) : anywhere;
      for (const { low, high, child } of edges) {
        if (child === EMPTY) continue;
        budget.spend(4 * (Math.min(high, lastRoom) - Math.max(low, 0) + 1));
        for (let room = Math.max(low, 0); room <= Math.min(high, lastRoom); room++) addTo(this.walks, room, move);
      }
    }
  }

  /** Where the plan gets to. It stops early at a position that is enough, or that has undone a part of the goal. */
  follow(
    from: Position,
    { steps: plan, kept }: RelaxedPlan,
    { isMet: isEnough, isMissed }: Ends,
    budget: Budget,
  ): Position {
    const visits = plan.map(({ move }) => destinationOf(move));
    const rooms = new Set([from.values[ROOM], ...visits]);
    const left = new Set(plan.filter(({ move }) => !this.isWalk(move)));
    let position = from;
    const play = (actions: readonly (Action | undefined)[]): void => {
      for (const action of actions) {
        const next = action && !isEnough(position) ? position.after(action, budget) : undefined;
        if (!next || ((next.isOver || isMissed?.(next)) && !isEnough(next))) break;
        position = next;
      }
    };

    while (!isEnough(position) && kept.every((literal) => isMet(literal, position.values))) {
      const { values } = position;
      const stepIn = (room: number): PlanStep | undefined => {
        if (!rooms.has(room)) return undefined;
        budget.spend(2 * left.size);
        for (const step of left) if (this.isPossible(step, values, room)) return step;
        return undefined;
      };
      const route = this.routeTo((room) => stepIn(room) !== undefined, values, budget);
      const step = route && stepIn(route.room);
      if (!route || !step) break;
      left.delete(step);
      play([...route.actions, this.actionFor(step.move)]);
    }

    // With nothing to do, what is left is to be where the plan ends, or to let time pass.
    const last = visits.findLast((room) => room !== undefined);
    if (position === from) play(this.routeTo((room) => room === last, from.values, budget)?.actions ?? []);
    if (position === from && plan.some(({ move }) => isTurnStage(this.task, move.stage))) play([WAIT]);
    return position;
  }

  /** A `turn` rule needs the player to wait. A standing rule needs nothing. */
  private actionFor({ stage, label }: Move): Action | undefined {
    if (stage === ACTION_STAGE) return this.task.labels[label]?.action;
    return isTurnStage(this.task, stage) ? WAIT : undefined;
  }

  private isWalk(move: Move): boolean {
    const lasting = move.changes.filter(({ variable }) => !isNote(this.task, variable));
    return move.stage === ACTION_STAGE && destinationOf(move) !== undefined && lasting.length === 1;
  }

  /** Whether a step could be taken if the player stood in a room. */
  private isPossible({ move, rooms }: PlanStep, values: Int32Array, room: number): boolean {
    const { diagrams } = this.task;
    const read = (variable: number): number => {
      if (variable === ROOM) return room;
      const value = values[variable] ?? 0;
      return value === room && isPlace(this.task, variable) ? HERE : value;
    };
    return (!rooms || (rooms.low <= room && room <= rooms.high)) && diagrams.contains(move.guard, read);
  }

  /** The walk to the nearest room that will do. A step with no way straight back is taken only when all else has been seen. */
  private routeTo(
    willDo: (room: number) => boolean,
    values: Int32Array,
    budget: Budget,
  ): { room: number; actions: (Action | undefined)[] } | undefined {
    const walksFrom = (room: number): Move[] =>
      (this.walks.get(room) ?? []).filter((move) => this.isPossible({ move }, values, room));
    const start = values[ROOM] ?? 0;
    const cameBy = new Map<number, { from: number; move: Move }>();
    const near = [start];
    const beyond: { from: number; move: Move }[] = [];
    const reach = (way: { from: number; move: Move }): void => {
      const to = destinationOf(way.move) ?? start;
      if (to === start || cameBy.has(to)) return;
      cameBy.set(to, way);
      near.push(to);
    };

    for (const [index, room] of near.entries()) {
      if (willDo(room)) {
        const actions: (Action | undefined)[] = [];
        for (let way = cameBy.get(room); way; way = cameBy.get(way.from)) actions.push(this.actionFor(way.move));
        return { room, actions: actions.reverse() };
      }
      for (const move of walksFrom(room)) {
        budget.spend(6);
        const hasWayBack = this.walks.get(destinationOf(move) ?? room)?.some((back) => destinationOf(back) === room);
        if (hasWayBack) reach({ from: room, move });
        else beyond.push({ from: room, move });
      }
      if (index === near.length - 1) for (const way of beyond.splice(0)) reach(way);
    }
    return undefined;
  }
}
