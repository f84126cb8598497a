// From the way that a search found to one with nothing wasted.
import { type Budget, sameJson } from "@kit/core/internal";
import { type Direction, directions } from "@kit/mapfile";
import type { Action } from "../action.js";
import { closedDoor } from "../model/places.js";
import { explore, type Passage, wayTo } from "../model/route.js";
import { isLocked, type State } from "../model/state.js";
import { behind, roomAt, worldOf } from "../model/world.js";
import { answersTo } from "../rules/match.js";
import { standingIn } from "../rules/settle.js";
import { doAction } from "../verbs/do.js";
import { move } from "../verbs/exits.js";
import { step } from "../verbs/step.js";
import { tableOf } from "../verbs/table.js";
import type { Deed } from "./reduce/situation.js";

/** Whether a plan's last state is what the plan is for. */
export type Aim = (state: State) => boolean;

const isIdle = (before: State, after: State): boolean =>
  before.carried === after.carried &&
  before.piles === after.piles &&
  (["status", "flags", "opened", "people", "flipped", "counters"] as const).every(
    (field) => before.story[field] === after.story[field],
  );

/** The moves that seem to do nothing else. It is only a guess, as every plan is played through before it is kept. */
function passage(state: State): Passage {
  const world = worldOf(state.map);
  return (room, direction) => {
    const exit = roomAt(state.map, room).exits[direction];
    if (
      !exit ||
      exit.to === state.map.goal?.room ||
      isLocked(state, room, direction, exit) ||
      closedDoor(state, world, room, direction)
    )
      return undefined;
    const to = behind(world, room, direction);
    if (world.answers.size === 0 || answersTo({ ...state, here: room }, world, "move", direction).length === 0)
      return to;
    const outcome = move(standingIn(state, world, room), direction);
    return outcome.ok && outcome.state.here === to && isIdle(state, outcome.state) ? to : undefined;
  };
}

/** A plan's actions less the plain walking. */
function deedsOf(from: State, actions: readonly Action[]): Deed[] {
  let state = from;
  return actions.flatMap((action, nth) => {
    const before = state;
    state = step(before, action).state;
    const walks =
      action.type === "move" &&
      nth < actions.length - 1 &&
      passage(before)(before.here, action.direction) === state.here &&
      isIdle(before, state);
    return walks ? [] : [{ room: before.here, action }];
  });
}

/** Walks to each deed by the shortest way and does it. `undefined` when that fails. */
function carryOut(
  from: State,
  deeds: readonly Deed[],
  effort: Budget,
): { state: State; actions: Action[] } | undefined {
  let state = from;
  const actions: Action[] = [];
  for (const { room, action } of deeds) {
    const routes = explore(state.here, passage(state), (reached) => reached === room);
    effort.left -= routes.size;
    const way = wayTo(routes, room);
    if (!way) return undefined;
    for (const next of [...way.map((direction): Action => ({ type: "move", direction })), action]) {
      if (state.story.status !== "playing") break;
      const outcome = step(state, next);
      if (!outcome.ok) return undefined;
      state = outcome.state;
      actions.push(next);
    }
  }
  return { state, actions };
}

/** A refused action is passed over, as it would be in play; being idle, it is then pruned in its turn. */
function played(from: State, actions: readonly Action[], effort: Budget): State {
  effort.left -= actions.length;
  return actions.reduce((state, action) => step(state, action).state, from);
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
    const [planned] = rest;
    const rooms = [...explore(state.here, passage(state), (room) => room === planned?.room).keys()];
    const nearer = rooms.slice(0, -1).flatMap((room) => rest.filter((deed) => deed.room === room));
    const works = (deed: Deed): boolean => {
      const outcome = effort.left > 0 && carryOut(state, [deed, ...rest.filter((other) => other !== deed)], effort);
      return outcome ? aim(outcome.state) : false;
    };
    const next = nearer.find(works) ?? rest[0];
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
  const world = worldOf(state.map);
  const winningWay = (here: number): Direction | undefined =>
    directions.find(
      (way) =>
        roomAt(state.map, here).exits[way] && move(standingIn(state, world, here), way).state.story.status === "won",
    );
  const room =
    [...explore(state.here, passage(state), (here) => winningWay(here) !== undefined).keys()].at(-1) ?? state.here;
  const direction = winningWay(room);
  return direction ? [...deeds.slice(0, -1), { room, action: { type: "move", direction } }] : deeds;
}

const WAIT = doAction("wait");

/** Whether time counts, and the player has been told of a way to let it pass. */
const mayWait = ({ map }: State): boolean =>
  worldOf(map).timed &&
  tableOf(map)
    .verbs.get("wait")
    ?.patterns.some(({ secret }) => !secret) === true;

/** Waits in place of what only passes time: one action, two that cancel out, or a walk that comes back. */
function waiting(from: State, actions: readonly Action[], aim: Aim, effort: Budget): readonly Action[] {
  let plan = actions;
  let state = from;
  for (let first = 0; first < plan.length && effort.left > 0; first++) {
    let ahead = state;
    const returns = plan.slice(first).flatMap((action, nth) => {
      ahead = step(ahead, action).state;
      return ahead.here === state.here && !sameJson(action, WAIT) ? [first + nth] : [];
    });
    effort.left -= plan.length - first;
    const trials = returns.slice(0, 2).map((last) => [...plan].fill(WAIT, first, last + 1));
    plan = trials.find((trial) => aim(played(state, trial.slice(first), effort))) ?? plan;
    state = played(state, plan.slice(first, first + 1), effort);
  }
  return plan;
}

/** The same plan, less every deed and every step that the aim can do without. Each stage gives up after `most` rooms and steps. */
export function tightened(from: State, actions: readonly Action[], aim: Aim, most: number): readonly Action[] {
  const thinned = (deeds: readonly Deed[]): readonly Deed[] => {
    const effort = { left: most };
    return prune(from, deeds, (state, some) => carryOut(state, some, effort)?.state, aim, effort);
  };
  const needed = thinned(deedsOf(from, actions));
  const ordered = nearestFirst(from, needed, aim, { left: most });
  const plans = [nearestFinish(from, ordered, { left: most }), needed].map((deeds) =>
    carryOut(from, deeds, { left: 0 }),
  );
  const shortest =
    plans.find((plan) => plan && plan.actions.length <= actions.length && aim(plan.state))?.actions ?? actions;
  const pruned = (plan: readonly Action[]): readonly Action[] => {
    const effort = { left: most };
    return prune(from, plan, (state, some) => played(state, some, effort), aim, effort);
  };
  const lean = pruned(shortest);
  const patient = mayWait(from) ? waiting(from, lean, aim, { left: most }) : lean;
  let state = from;
  return (patient === lean ? lean : pruned(patient)).filter((action) => {
    const outcome = step(state, action);
    state = outcome.state;
    return outcome.ok;
  });
}
