// The moves of the search. An errand is to walk to a room, and do one thing there.

import type { Direction } from "@kit/mapfile";
import { type Action, doAction } from "../../action.js";
import { walksFrom } from "../../mechanics/candidates.js";
import { handsAreFull } from "../../mechanics/carrying.js";
import { isSet } from "../../mechanics/facts.js";
import { wayHere } from "../../mechanics/ways.js";
import { holds, itemsOf } from "../../state/pile.js";
import { Scene } from "../../state/scene.js";
import type { Way } from "../../story/exits.js";
import { wayAmong } from "../../story/exits.js";
import type { Blame } from "../marks.js";
import { type Position, WAIT } from "../position.js";
import type { Aim } from "../relaxation/aim.js";
import type { Errand, Plan } from "../relaxation/plan.js";
import type { Step } from "../relaxation/step.js";
import { burnersOf, phaseOf, waitsFrom } from "../timers.js";

/** How many turns to wait for a tide, a patrol or a person. */
const PATIENCE = 30;

/** The first position, on the way through some waiting, from which a try succeeds. */
function whenPossible(from: Position, attempt: (at: Position) => Position | undefined): Position | undefined {
  let at: Position | undefined = from;
  for (let waits = 0; at && waits <= PATIENCE; waits++) {
    const next = attempt(at);
    if (next) return next;
    at = from.story.timed ? at.after(WAIT) : undefined;
  }
  return undefined;
}

const unlessLost = (position: Position | undefined): Position | undefined =>
  position?.state.status === "lost" ? undefined : position;

/** With a lamp that burns down switched on for a room that may be dark, and otherwise off. */
function readyFor(at: Position, room: number): Position {
  const { story, state } = at;
  const verb = story.darkness.has(room) ? "switch-on" : "switch-off";
  const lamps = burnersOf(state.map).filter((lamp) => holds(state.carried, lamp));
  const needsLight = verb === "switch-on" && !lamps.some((lamp) => isSet(new Scene(state), lamp, "on"));
  if (verb === "switch-on" && !needsLight) return at;
  for (const lamp of lamps) {
    const next = unlessLost(at.after(doAction(verb, lamp)));
    if (next) return next;
  }
  return at;
}

/** One move, with the lamp seen to where it passes between lit rooms and dark ones. */
function stride(at: Position, action: Action, to: number | undefined): Position | undefined {
  const { darkness, map } = at.story;
  if (to === undefined || burnersOf(map).length === 0) return unlessLost(at.after(action));
  const next = unlessLost((darkness.has(to) ? readyFor(at, to) : at).after(action));
  return next && darkness.has(at.state.here) ? readyFor(next, next.state.here) : next;
}

/** The way in a direction, even if it is not there now. */
function likelyWay({ story, state }: Position, direction: Direction): Way | undefined {
  const first = wayAmong(story.ways[state.here], direction);
  return (first?.choices && wayHere(new Scene(state), direction)) ?? first;
}

/** A short walk to each room, the nearest first. A way that is shut for now is waited for, once all else has been seen. */
export function* walks(from: Position): Generator<Position> {
  const { story } = from;
  const visited = new Set([from.state.here]);
  const open = [from];
  const shut: { at: Position; action: Action; to: number }[] = [];
  function arrive(next: Position | undefined): void {
    if (!next || (visited.has(next.state.here) && !next.isOver)) return;
    if (!next.isOver) visited.add(next.state.here);
    open.push(next);
  }

  for (const at of open) {
    yield at;
    for (const action of at.isOver ? [] : walksFrom(story, at.state.here)) {
      const way = action.type === "move" ? likelyWay(at, action.direction) : undefined;
      const next = stride(at, action, way?.to);
      arrive(next);
      if (way && story.timed && next?.state.here !== way.to) shut.push({ at, action, to: way.to });
    }
    for (let way = shut[0]; way && at === open.at(-1); way = shut[0]) {
      const { action, to } = way;
      shut.shift();
      const enter = (waited: Position): Position | undefined => {
        const next = stride(waited, action, to);
        return next?.state.here === to ? next : undefined;
      };
      if (!visited.has(to)) arrive(whenPossible(way.at, enter));
    }
  }
}

/** The ways to free a hand, the best first: to wear a thing, to put down what is not needed, to pack a thing, to put down what is needed last. */
function* waysToMakeRoom(at: Position, urgency: Plan["urgency"]): Generator<Action> {
  const { story, state } = at;
  const urgencyOf = (item: string): number => urgency.get(item) ?? Number.MAX_VALUE;
  const scene = new Scene(state);
  const held = itemsOf(state.carried).filter((item) => !isSet(scene, item, "worn"));
  held.sort((a, b) => urgencyOf(b) - urgencyOf(a));
  const needed = held.filter((item) => urgency.has(item));
  for (const item of needed) if (story.items.get(item)?.wearable) yield doAction("wear", item);
  for (const item of held) if (!urgency.has(item)) yield { type: "drop", item };
  for (const bag of itemsOf(state.carried).filter((item) => story.items.get(item)?.container))
    for (const item of needed) yield doAction("put-in", item, bag);
  for (const item of needed) yield { type: "drop", item };
}

/** Each way to do an action, with a hand freed first if that is what it takes. */
export function* waysToDo(at: Position, action: Action, urgency: Plan["urgency"]): Generator<Position> {
  const next = at.after(action);
  if (next) yield next;
  if (next || !handsAreFull(new Scene(at.state))) return;
  for (const freeing of waysToMakeRoom(at, urgency)) {
    const done = at.after(freeing)?.after(action);
    if (done) yield done;
  }
}

const isIn = ({ room, step }: Errand, { state }: Position): boolean =>
  room === undefined ? step.rooms.has(state.here) : room === state.here;

/** The ways to do a step's action that fire its rules. */
function waysAsPlanned(at: Position, { action, marks }: Step, { urgency }: Plan): Position[] {
  const ways = action ? [...waysToDo(at, action, urgency)] : [];
  return ways.filter((next) => marks.every((mark) => mark.type !== "rule" || next.marks.includes(mark)));
}

function waysToFinish(at: Position, step: Step, plan: Plan): Position[] {
  if (step.action) {
    const ways = waysAsPlanned(at, step, plan);
    const later = ways.length === 0 ? whenPossible(at, (waited) => waysAsPlanned(waited, step, plan)[0]) : undefined;
    return later ? [later] : ways;
  }
  if (step.kind !== "chore") return [at];
  const phase = phaseOf(at);
  for (const later of waitsFrom(at)) if (later.isOver || phaseOf(later) !== phase) return [later];
  return [];
}

/**
 * Where the errands of a plan that are ready lead, the nearest first. Then come those that are postponed, each as near as
 * it can be to what waits for it. Last come chores, and second-best ways to free a hand.
 */
export function* errandsFrom(from: Position, plan: Plan, aim: Aim, postponed: readonly Blame[]): Generator<Position> {
  const ready = plan.errands.filter(({ isReady }) => isReady);
  const late = postponed.flatMap((blame) => ready.filter(({ step }) => step.blame === blame));
  const left = new Set(ready);
  const visits: Position[] = [];
  const others: (() => Position[])[] = [];
  for (const at of walks(from)) {
    if (aim.isMet(at)) return yield at;
    if (at.isOver) continue;
    visits.push(at);
    for (const errand of left) {
      if (!isIn(errand, at) || late.includes(errand)) continue;
      left.delete(errand);
      const finish = (): Position[] => waysToFinish(at, errand.step, plan);
      const isChore = errand.step.kind === "chore";
      const [best, ...rest] = isChore ? [] : finish();
      if (best) yield best;
      others.push(isChore ? finish : () => rest);
    }
    if (left.size === 0 && ready.length > 0) break;
  }
  const frontier = plan.frontier.flatMap((room) => visits.find(({ state }) => state.here === room) ?? []);
  for (const errand of late) {
    const at = [...frontier, ...visits].find((one) => isIn(errand, one));
    if (at) yield* waysToFinish(at, errand.step, plan);
  }
  for (const ways of others) yield* ways();
}

/** Plays as much of a plan as works, always the nearest errand next (Vidal's lookahead). In a simple story that is all of it. */
export function lookahead(from: Position, plan: Plan, aim: Aim): Position {
  const left = new Set(plan.errands);
  function afterNearest(start: Position): Position | undefined {
    for (const at of walks(start)) {
      if (aim.isMet(at) || at.isOver) return at;
      at.budget.spend(left.size / 4);
      for (const errand of left) {
        const [next] = errand.step.action && isIn(errand, at) ? waysAsPlanned(at, errand.step, plan) : [];
        if (next && left.delete(errand)) return next;
      }
    }
    return undefined;
  }
  let at = from;
  for (let next = afterNearest(at); next && next !== at; next = afterNearest(at)) at = next;
  return at;
}

/** Whether an action only moves a thing about. */
export const isStowing = (action: Action): boolean =>
  action.type === "drop" || (action.type === "do" && ["put-in", "put-on"].includes(action.verb));

/** Where each legal action leads. Those that only move a thing about come last. */
export function* movesFrom(from: Position): Generator<Position> {
  for (const action of from.legalActions().toSorted((a, b) => Number(isStowing(a)) - Number(isStowing(b)))) {
    const next = from.after(action);
    if (next) yield next;
  }
}
