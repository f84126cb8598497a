import type { Budget } from "@kit/core/internal";
import type { Action } from "../action.js";
import type { State } from "../model/state.js";
import { type World, worldOf } from "../model/world.js";
import { startAdventure } from "../rules/settle.js";
import { legalActions } from "../verbs/legal.js";
import { step } from "../verbs/step.js";
import { modelOf } from "./ground/model.js";
import { tightened } from "./plan.js";
import { latched, mayWinInPassing } from "./reduce/latch.js";
import { Outlook } from "./reduce/outlook.js";
import { allowsSafeSteps } from "./reduce/safe.js";
import { reducedSpace, surveyCost } from "./reduce/space.js";
import { type Finding, findStuck, findWay, type Stop } from "./search.js";
import { isAtStake, type Position, plainSpace, type Space } from "./space.js";

/** Options for the adventure's searches. */
export interface SolverOptions {
  /** How many positions a search may look at before it answers `unknown`. In a large story one counts as several. Default 300,000. */
  readonly maxNodes?: number;
}

/** How many rooms and steps each stage of tidying a plan may look at. */
const EFFORT = 40_000;

export const DEFAULT_NODES = 300_000;

export function hasGoal({ map, rules }: World): boolean {
  return (
    map.goal !== undefined ||
    rules.some(({ effects }) => effects.some((effect) => effect.kind === "end" && effect.end === "won"))
  );
}

function spaceFor(state: State, budget: Budget, seeded: boolean): Space {
  const model = modelOf(state.map);
  return model ? reducedSpace(model, { budget, seeded }) : plainSpace({ budget, seeded });
}

const isWon = ({ state }: Position): boolean => state.story.status === "won";

// On a world's own luck there is no end to the positions, so going deep has to cost something.
const STEPS_PER_DEED = 4;

const BOLD_SHARE = 0.02;

export const replay = (from: State, actions: readonly Action[]): State =>
  actions.reduce((state, action) => step(state, action).state, from);

function search(state: State, budget: Budget, seeded: boolean): Finding {
  const endless = seeded && worldOf(state.map).lucky;
  const rank = ({ distance }: Position, depth: number): number =>
    endless ? distance * STEPS_PER_DEED + depth : distance;
  const model = worldOf(state.map).lucky ? null : modelOf(state.map);
  const quick =
    model &&
    withShare(budget, BOLD_SHARE, (part) =>
      findWay(reducedSpace(model, { budget: part, seeded }, true), state, part, isWon, rank),
    );
  if (quick && typeof quick !== "string" && replay(state, quick).story.status === "won") return quick;
  return findWay(spaceFor(state, budget, seeded), state, budget, isWon, rank);
}

/** Whether some luck leaves a win; `undefined` when the budget ran out. */
export function canWin(state: State, budget: Budget): boolean | undefined {
  const found = search(state, budget, false);
  return found === "unknown" ? undefined : found !== "none";
}

/** A way to win on the world's own luck. */
export function wayToWin(state: State, budget: Budget, effort: number = EFFORT): Finding {
  const found = search(state, budget, true);
  return typeof found === "string" ? found : tightened(state, found, (end) => end.story.status === "won", effort);
}

/** A way, on the world's own luck, to where no action is accepted. The searches over all luck would draw again there, which a player cannot. */
export function wayToFreeze(start: State, budget: Budget): Finding {
  const isFrozen = ({ state }: Position): boolean => isAtStake(state) && legalActions(state).length === 0;
  return findWay(plainSpace({ budget, seeded: true }), start, budget, isFrozen, (_, depth) => depth);
}

/** Gives some work a share of a budget. */
export function withShare<Value>(budget: Budget, share: number, work: (part: Budget) => Value): Value {
  const granted = Math.floor(budget.left * share);
  const part = { left: granted };
  const value = work(part);
  budget.left -= granted - Math.max(part.left, 0);
  return value;
}

function isHopeless(state: State): boolean {
  const model = modelOf(state.map);
  return model !== null && !new Outlook(model, state, false).plan;
}

/** The start, and each state of a win before its last action. */
function stopsOf(start: State, win: readonly Action[]): Stop[] {
  const stops: Stop[] = [{ state: start, way: [] }];
  let state = start;
  for (const [nth, action] of win.slice(0, -1).entries()) {
    state = step(state, action).state;
    stops.push({ state, way: win.slice(0, nth + 1) });
  }
  return stops;
}

function seekStuck(start: State, win: readonly Action[], budget: Budget): Finding {
  const model = modelOf(start.map);
  const outlook = model && new Outlook(model, start, false);
  // With no safe steps, a search from the start alone runs out long before it comes to the end of the story.
  const guide = outlook && allowsSafeSteps(outlook) ? [] : win;
  const from = (state: State, part: Budget): Finding =>
    findStuck(spaceFor(state, part, false), stopsOf(state, guide), part);
  if (!outlook || !mayWinInPassing(outlook)) return from(start, budget);
  const copy = latched(model);
  if (copy && withShare(budget, 0.6, (part) => from(startAdventure(copy), part)) === "none") return "none";
  // A way to get stuck in the copy may go on past a win. One in the story is real, but only the unreduced search can deny one.
  const found = from(start, budget);
  return found === "none" ? findStuck(plainSpace({ budget, seeded: false }), stopsOf(start, win), budget) : found;
}

const SLIP_SHARE = 0.05;

/** Looks one action aside from each state of a win, for a stuck position. It cannot show that there is none. */
function seekSlip(start: State, win: readonly Action[], budget: Budget): Finding {
  const model = modelOf(start.map);
  const space = plainSpace({ budget, seeded: true });
  const slips = new Map<string, Stop>();
  for (const { state, way } of stopsOf(start, win)) {
    if (budget.left < 0) return "unknown";
    for (const { position, actions } of space.next(space.enter(state).position)) {
      if (!isAtStake(position.state) || slips.has(position.key)) continue;
      const slip = { state: position.state, way: [...way, ...actions()] };
      if (model) budget.left -= surveyCost(model);
      if (isHopeless(slip.state)) return slip.way;
      slips.set(position.key, slip);
    }
  }
  // The last first: with less of the story left, a search ends sooner.
  const lost = [...slips.values()].findLast(
    ({ state }) => budget.left > 0 && withShare(budget, SLIP_SHARE, (part) => canWin(state, part)) === false,
  );
  return lost?.way ?? "unknown";
}

/** Whether some luck lets a player get stuck, and if so a way there on the world's own luck, if one is found. `win` may be empty. */
export function wayToGetStuck(
  start: State,
  win: readonly Action[],
  budget: Budget,
): { readonly stuck: boolean | undefined; readonly way?: readonly Action[] } {
  const searched = withShare(budget, 0.8, (part) => seekStuck(start, win, part));
  const found = searched === "unknown" ? seekSlip(start, win, budget) : searched;
  if (typeof found === "string") return { stuck: found === "none" ? false : undefined };
  const isStuck = (
    state: State,
    proof = (end: State) => isHopeless(end) || (budget.left > 0 && canWin(end, budget) === false),
  ): boolean => isAtStake(state) && proof(state);
  const replays = !worldOf(start.map).lucky || searched === "unknown" || isStuck(replay(start, found), isHopeless);
  const way = replays
    ? found
    : findWay(
        plainSpace({ budget, seeded: true }),
        start,
        budget,
        ({ state }) => isStuck(state),
        ({ state }, depth) => (state.story.status === "playing" ? depth : Infinity),
      );
  if (typeof way === "string") return { stuck: true };
  const end = replay(start, way);
  return {
    stuck: true,
    way: tightened(start, way, isHopeless(end) ? (state) => isStuck(state, isHopeless) : isStuck, EFFORT),
  };
}
