// Finds a real way into each trap that a proof shows.

import type { Variable } from "../../story/variables.js";
import type { Job } from "../budget.js";
import { type Blame, isLaterStage } from "../marks.js";
import { type Position, WAIT } from "../position.js";
import type { Aim } from "../relaxation/aim.js";
import type { Relaxation } from "../relaxation/relaxation.js";
import { movesFrom } from "../search/errands.js";
import { findWay, type Result } from "../search/search.js";
import type { Suspect } from "../traps/cause.js";
import type { TrapList } from "../traps/list.js";
import { type Diagram, EMPTY } from "./diagrams/store.js";
import { fatalSetsOf } from "./fatal-sets.js";
import type { Layout } from "./layout.js";
import { essentialLevels, nearestIn } from "./members.js";
import type { ProofProblem } from "./problem.js";
import { type Proof, rulesOut } from "./prove.js";
import { standInFor, standIns } from "./reductions/model.js";

/** The real values that one of a model's values stands for. */
function realValuesOf({ model }: Layout, variable: Variable, wanted: number): number[] {
  if (!model.values.has(variable.id)) return [wanted];
  const values = Array.from({ length: variable.max - variable.min + 1 }, (_, nth) => variable.min + nth);
  model.diagrams.budget.spend(values.length * (1 + model.aliases.length / 8));
  return values.filter((value) => standInFor(model, variable.id, value) === wanted);
}

/** Zones can be large, and any few of a zone's rooms will do to head for. */
const MOST_PLACES = 8;

/** What to head for, to reach the member of a set that is nearest to one of some positions. */
export function targetsIn({ literals }: Relaxation, proof: Proof, set: Diagram, near: readonly Position[]): number[][] {
  const { layout } = proof;
  const { diagrams, model, order } = layout;
  const { member } = near
    .map((position) => nearestIn(layout, set, standIns(position.values, model.aliases)))
    .reduce((nearest, other) => (other.distance < nearest.distance ? other : nearest));
  return essentialLevels(layout, member, diagrams.minus(proof.reachable, set)).flatMap((level) => {
    const variable = literals.encoding.variables.all[order[level] ?? -1];
    if (!variable || variable.meaning.type === "note" || variable.meaning.type === "load") return [];
    const { meaning } = variable;
    const values = realValuesOf(layout, variable, layout.values[level]?.[member[level] ?? 0] ?? 0);
    if (meaning.type === "room") return [values.flatMap((room) => literals.stays[room] ?? [])];
    if (meaning.type === "place")
      return [values.slice(0, MOST_PLACES).map((place) => literals.at(meaning.thing, place))];
    if (literals.counters.gauges.has(variable))
      return [[literals.between(variable, values[0] ?? 0, values.at(-1) ?? 0)]];
    return [values.slice(0, MOST_PLACES).map((value) => literals.between(variable, value, value))];
  });
}

/** Whether a position has what a blame stands for. With none, it is enough to let a turn pass. */
function isBlamed(after: Position, blame: Blame): boolean {
  if (blame === undefined) return after.isAfterWait || !after.last?.from.after(WAIT);
  return after.blame === blame || after.marks.some((mark) => mark === blame && isLaterStage(after.story, mark));
}

/** The position just after a trap that is sprung from a set. */
function wayInto(list: TrapList, proof: Proof, blame: Blame, from: Diagram, job: Job): Result {
  const { relaxation } = list.aim;
  const isLost = ({ values }: Position): boolean => rulesOut(proof, values);
  function spring(before: Position): Position | undefined {
    if (before.isOver || !proof.layout.contains(from, before.values)) return undefined;
    const fatal = [...movesFrom(before)].find((after) => after.isAtStake && isLost(after) && isBlamed(after, blame));
    return fatal && list.hasWin(before) ? fatal : undefined;
  }
  const steps = [...relaxation.literals.steps.values()].filter((step) => blame !== undefined && step.blame === blame);
  const isMet = (at: Position): boolean => spring(at) !== undefined;
  const seek = (targets: Aim["targets"]): Result =>
    findWay({ relaxation, targets, extras: [], isMet, isMissed: isLost }, list.waypoints, job);

  const targets = targetsIn(relaxation, proof, from, list.waypoints);
  if (steps.length > 0) targets.push(steps.map(({ needs }) => needs));
  // The targets are those of one member, so only a search with none can show that there is no way.
  const guided = seek(targets);
  const result = guided.type === "found" ? guided : seek([]);
  const sprung = result.type === "found" ? spring(result.end) : undefined;
  return sprung ? { type: "found", end: sprung } : result;
}

/**
 * Lists a trap for each rule or deed that the proof shows to be fatal, until the list is enough.
 * Returns whether each was found, or shown not to be in the real game.
 */
export function listProved(
  list: TrapList,
  { task }: ProofProblem,
  proof: Proof,
  {
    ignored = new Set(),
    suspect,
    isEnough,
  }: { ignored?: ReadonlySet<number>; suspect: Suspect; isEnough?: () => boolean },
): boolean {
  const { diagrams } = proof.layout;
  const fatalSets = fatalSetsOf(proof, ignored).map(({ label, from }) => ({ blame: task.labels[label]?.blame, from }));
  // Where waiting is fatal, so is nearly everything else.
  const waiting = diagrams.any(fatalSets.filter(({ blame }) => blame === undefined).map(({ from }) => from));
  function settle({ blame, from }: (typeof fatalSets)[number], job: Job): boolean {
    const own = blame === undefined ? from : diagrams.minus(from, waiting);
    if (own === EMPTY || list.covers(blame) || isEnough?.()) return true;
    const result = wayInto(list, proof, blame, own, job);
    if (result.type === "found")
      return list.add(result.end, ({ values }) => rulesOut(proof, values), suspect) === "told";
    return result.type === "impossible" && !task.encoding.story.lucky;
  }
  const unsettled = (some: typeof fatalSets, job: Job): typeof fatalSets =>
    some.filter((fatalSet) => !diagrams.budget.run("oneSearch", () => settle(fatalSet, job)));
  return unsettled(unsettled(fatalSets, "tinySearch"), "shortSearch").length === 0 || isEnough?.() === true;
}
