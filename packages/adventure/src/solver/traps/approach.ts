// From a set of positions in a proof to a real way into it.
import type { Budget } from "../budget.js";
import type { Ends } from "../planning/lookahead.js";
import { type Goal, isMet, type Literal, Relaxation } from "../planning/relaxation.js";
import { search } from "../planning/search.js";
import type { PlanningProblem } from "../planning-problem.js";
import type { Position } from "../position.js";
import type { Diagram } from "../proof/diagrams/store.js";
import type { Layout } from "../proof/layout.js";
import { essentialLevels, nearestIn } from "../proof/members.js";
import type { Proof } from "../proof/prove.js";
import { standInFor, standIns } from "../proof/reductions/model.js";
import { isNote, ROOM } from "../proof/task.js";

/** The real values that one of a model's values stands for. */
function literalsFor({ model, diagrams }: Layout, variable: number, wanted: number): Literal[] {
  if (!model.values.has(variable)) return [{ variable, low: wanted, high: wanted }];
  const { min = 0, max = 0 } = model.variables[variable] ?? {};
  const literals: Literal[] = [];
  diagrams.budget.spend((max - min) * (1 + model.aliases.length / 8));
  for (let value = min; value <= max; value++) {
    if (standInFor(model, variable, value) !== wanted) continue;
    const low = literals.at(-1)?.high === value - 1 ? (literals.pop()?.low ?? value) : value;
    literals.push({ variable, low, high: value });
  }
  return literals;
}

/** Copies are alike, so what is wanted of one will do of any. */
function ofAnyCopy({ task }: PlanningProblem, literal: Literal): Literal[] {
  const meaning = task.variables[literal.variable]?.meaning;
  const copies = meaning?.type === "place" ? task.encoding.copies.get(meaning.thing) : undefined;
  return copies?.map(({ id }) => ({ ...literal, variable: id })) ?? [literal];
}

/** What a planner should head for, to reach the member of a set that is nearest to one of some positions. */
export function goalIn(
  problem: PlanningProblem,
  { layout, reachable }: Proof,
  set: Diagram,
  near: readonly Position[],
): Literal[][] {
  const { diagrams, model, order, values } = layout;
  const { member } = near
    .map((position) => nearestIn(layout, set, standIns(position.values, model.aliases)))
    .reduce((nearest, other) => (other.distance < nearest.distance ? other : nearest));
  return essentialLevels(layout, member, diagrams.minus(reachable, set)).flatMap((level) => {
    const variable = order[level];
    if (variable === undefined || isNote(model, variable)) return [];
    const literals = literalsFor(layout, variable, values[level]?.[member[level] ?? 0] ?? 0);
    return [literals.flatMap((literal) => ofAnyCopy(problem, literal))];
  });
}

/** Searches for a position at which `ends` is met, on the way to a goal. With an empty goal, every position is tried, the nearest first. */
export function approach(
  problem: PlanningProblem,
  from: readonly Position[],
  goal: Goal,
  ends: Ends,
  budget: Budget,
): Position | undefined {
  return search(problem, from, { ...ends, relaxation: new Relaxation(problem.task, budget, goal) }, budget);
}

/** The most nodes to spend on one part of a goal. */
const ONE_PART = 500;

type Part = readonly Literal[];

/** Where play gets to when it meets the parts one after another, and the first part that it fails to meet. */
function meetInOrder(
  problem: PlanningProblem,
  start: Position,
  order: readonly Part[],
  isMissed: Ends["isMissed"],
  budget: Budget,
): { end: Position; failed?: Part } {
  let end = start;
  for (const [index, part] of order.entries()) {
    const goal = order.slice(0, index + 1);
    const isEnough = ({ values }: Position): boolean =>
      goal.every((literals) => literals.some((one) => isMet(one, values)));
    if (isEnough(end)) continue;
    const next = budget.withShare(
      1,
      () => approach(problem, [end], goal, { isMet: isEnough, isMissed }, budget),
      ONE_PART,
    );
    if (!next) return { end, failed: part };
    end = next;
  }
  return { end };
}

/**
 * Meets the parts of a goal one at a time, for when their order matters: the lamp must be used before it is left in the dark.
 * A part that cannot be met after the others is moved to the front, and the play starts again. The player's room is left out.
 */
export function approachInTurn(
  problem: PlanningProblem,
  start: Position,
  parts: readonly Part[],
  isMissed: Ends["isMissed"],
  budget: Budget,
): Position | undefined {
  const tried = new Set<string>();
  let order = parts.filter((part) => part[0]?.variable !== ROOM);
  while (tried.size <= 2 * parts.length && !tried.has(JSON.stringify(order))) {
    tried.add(JSON.stringify(order));
    const { end, failed } = meetInOrder(problem, start, order, isMissed, budget);
    if (!failed) return end;
    order = [failed, ...order.filter((part) => part !== failed)];
  }
  return undefined;
}
