// From a search's deeds to actions with nothing wasted.
import type { Budget } from "@kit/core/internal";
import { type Direction, directions } from "@kit/mapfile";
import type { Action } from "../action.js";
import { explore, wayTo } from "../model/route.js";
import type { State } from "../model/state.js";
import { worldOf } from "../model/world.js";
import { standingIn } from "../rules/settle.js";
import { move } from "../verbs/exits.js";
import { step } from "../verbs/step.js";
import { idlePassage } from "./relevance.js";
import type { Deed } from "./search.js";

/** Whether a plan's last state is what the plan is for. */
export type Aim = (state: State) => boolean;

/** How many rooms and steps the tidying of one plan may look at. Past that, the plan stands as it is. */
const EFFORT = 1_500_000;

/** Walks to each deed by the shortest idle way and does it. `undefined` when that fails. */
function carryOut(
  from: State,
  deeds: readonly Deed[],
  effort: Budget,
): { state: State; actions: Action[] } | undefined {
  let state = from;
  const actions: Action[] = [];
  for (const { room, action } of deeds) {
    if (state.story.status !== "playing") break;
    const routes = explore(state.here, idlePassage(state), (reached) => reached === room);
    effort.left -= routes.size;
    const way = wayTo(routes, room);
    if (!way) return undefined;
    for (const next of [...way.map((direction): Action => ({ type: "move", direction })), action]) {
      const outcome = step(state, next);
      if (!outcome.ok) return undefined;
      state = outcome.state;
      actions.push(next);
    }
  }
  return { state, actions };
}

/** Leaves out each value that the aim can do without. `advance` plays values, or fails. */
function prune<Value>(
  from: State,
  values: readonly Value[],
  advance: (state: State, values: readonly Value[]) => State | undefined,
  aim: Aim,
  effort: Budget,
): readonly Value[] {
  const before = [from];
  for (const value of values) before.push(advance(before.at(-1) ?? from, [value]) ?? from);
  const kept: Value[] = [];
  for (const [index, value] of [...values.entries()].reverse()) {
    const without = effort.left > 0 ? advance(before[index] ?? from, kept) : undefined;
    if (!without || !aim(without)) kept.unshift(value);
  }
  return kept.length < values.length ? prune(from, kept, advance, aim, effort) : kept;
}

/** Does the nearest deed first wherever the plan allows it, as a player would. */
function nearestFirst(from: State, deeds: readonly Deed[], aim: Aim, effort: Budget): readonly Deed[] {
  const done: Deed[] = [];
  let state = from;
  let rest = deeds;
  while (rest[0] && effort.left > 0 && state.story.status === "playing") {
    const planned = rest[0];
    const todo = rest;
    const here = state;
    const rooms = [...explore(state.here, idlePassage(state), (room) => room === planned.room).keys()];
    const nearer = rooms.slice(0, -1).flatMap((room) => todo.filter((deed) => deed.room === room));
    const works = (deed: Deed): boolean => {
      const outcome = effort.left > 0 && carryOut(here, [deed, ...todo.filter((other) => other !== deed)], effort);
      return outcome ? aim(outcome.state) : false;
    };
    const next = nearer.find(works) ?? planned;
    done.push(next);
    state = carryOut(state, [next], effort)?.state ?? state;
    rest = rest.filter((deed) => deed !== next);
  }
  return [...done, ...rest];
}

/** Where the last deed is a move that wins, takes the nearest such move instead. */
function nearestFinish(from: State, deeds: readonly Deed[], effort: Budget): readonly Deed[] {
  const state = deeds.at(-1)?.action.type === "move" ? carryOut(from, deeds.slice(0, -1), effort)?.state : undefined;
  if (!state) return deeds;
  const winningWay = (here: number): Direction | undefined =>
    directions.find((way) => move(standingIn(state, worldOf(state.map), here), way).state.story.status === "won");
  const room =
    [...explore(state.here, idlePassage(state), (here) => winningWay(here) !== undefined).keys()].at(-1) ?? state.here;
  const direction = winningWay(room);
  return direction ? [...deeds.slice(0, -1), { room, action: { type: "move", direction } }] : deeds;
}

/** The actions that carry out the deeds, less every deed and every step that the aim can do without. */
export function planFor(from: State, deeds: readonly Deed[], aim: Aim): readonly Action[] {
  const effort: Budget = { left: EFFORT };
  const byDeeds = (state: State, some: readonly Deed[]): State | undefined => carryOut(state, some, effort)?.state;
  // A refused action is passed over, as it would be in play; being idle, it is then pruned in its turn.
  const byActions = (start: State, actions: readonly Action[]): State => {
    effort.left -= actions.length;
    return actions.reduce((state, action) => step(state, action).state, start);
  };
  const ordered = nearestFirst(from, prune(from, deeds, byDeeds, aim, effort), aim, effort);
  const finished = nearestFinish(from, ordered, effort);
  const ending = byDeeds(from, finished);
  const plan = carryOut(from, prune(from, ending && aim(ending) ? finished : ordered, byDeeds, aim, effort), effort);
  if (!plan) throw new Error("The solver found a plan that the rules refuse. This is a bug in @kit/adventure.");
  let state = from;
  return prune(from, plan.actions, byActions, aim, effort).filter((action) => {
    const outcome = step(state, action);
    state = outcome.state;
    return outcome.ok;
  });
}
