// Why a trap is fatal: what its last turn changed, and what needed that.
import { commandFor } from "../../parser/wording.js";
import { CARRIED } from "../../story/places.js";
import { type Story, storyOf } from "../../story/story.js";
import type { Meaning, Variable } from "../../story/variables.js";
import { capitalised, the, theRoom } from "../../text/say.js";
import type { Budget } from "../budget.js";
import { nearestNeed } from "../explain.js";
import { indexesIn, WIN } from "../marks.js";
import type { Relaxation } from "../planning/relaxation.js";
import type { PlanningProblem } from "../planning-problem.js";
import type { Position } from "../position.js";
import type { Label } from "../proof/tracing/trace.js";
import { lossOf } from "./loss.js";
import { barredWays, fatalPaths, onlyTicks, readersOf, rulePaths } from "./paths.js";

export interface Explanation {
  readonly reason: string;
  readonly paths: readonly string[];
  readonly clock?: string;
  /** The item that was put out of reach. */
  readonly culprit?: string;
}

/** Of the rules that test what has changed, this many are pointed at. */
const MOST_READERS = 3;

const previous = (position: Position): Position => position.last?.from ?? position;

/**
 * Before the trap, the relaxed game had a way to win. This follows that way back from the win, through what can no longer be reached.
 * The result begins with what the last turn changed. It is empty if the relaxed game can still be won.
 */
function brokenChain(relaxation: Relaxation, after: Position, budget: Budget, frozen?: number): number[] {
  const { graph, goal } = relaxation;
  relaxation.explore(previous(after).values, budget, goal);
  const { cause } = graph;
  relaxation.explore(after.values, budget, undefined, frozen);
  const chain = new Set(graph.isReached(goal) ? [] : [goal]);
  for (const node of chain) {
    const inputs = graph.isAnd[node] ? (graph.inputs[node] ?? []) : [cause[node] ?? -1];
    const lost = inputs.find((input) => input >= 0 && !graph.isReached(input));
    if (lost !== undefined) chain.add(lost);
  }
  return [...chain].reverse();
}

/** Whether a step is one that an author would call a puzzle, as walking or taking a thing is not. */
const isPuzzle = ({ marks }: Label): boolean =>
  marks.includes(WIN) || indexesIn(marks, "rule").length + indexesIn(marks, "lock").length > 0;

function nameOfStep({ action, marks }: Label, { state }: Position): string {
  const [entered] = indexesIn(marks, "room");
  if (!action) return "the win";
  if (action.type === "move" && entered !== undefined) return `going to ${theRoom(state.map, entered)}`;
  const [rule = -1] = indexesIn(marks, "rule");
  const room = storyOf(state.map).rules[rule]?.room;
  return `"${commandFor(state, action)}"${room === undefined ? "" : ` in ${theRoom(state.map, room)}`}`;
}

/** What the player has walked away from. */
function cutOff(story: Story, after: Position, steps: readonly Label[]): string {
  const here = theRoom(story.map, after.state.here);
  if (story.ways[after.state.here]?.length === 0) return `${capitalised(here)} has no exit`;
  const first = steps.find(({ action }) => action?.type !== "move")?.action;
  const left = first?.type === "pickup" ? the(story, first.item) : theRoom(story.map, previous(after).state.here);
  return `There is no way back from ${here} to ${left}`;
}

const stepsIn = ({ relaxation, task }: PlanningProblem, chain: readonly number[]): Label[] =>
  chain.flatMap((node) => task.labels[relaxation.steps.get(node)?.move.label ?? -1] ?? []);

/** Just after `brokenChain`: two steps of it that cannot be done in any other way. Puzzles are preferred, and early ones. */
function lostSteps(problem: PlanningProblem, chain: readonly number[], thing: string | undefined): Label[] {
  const { relaxation, task } = problem;
  const stillOpen = new Set(relaxation.possibleMoves().map(({ label }) => task.labels[label]?.cause));
  const lost = stepsIn(problem, chain).filter(({ cause }) => !stillOpen.has(cause));
  const puzzles = lost.filter(isPuzzle);
  const commands = puzzles.filter(({ action }) => action !== undefined);
  if (commands.length >= 2) return commands.slice(0, 2);
  const puzzle = commands[0] ?? puzzles[0];
  const earlier = lost.slice(0, puzzle && lost.indexOf(puzzle));
  const isTelling = ({ action }: Label): boolean =>
    action !== undefined && !(action.type === "pickup" && action.item === thing);
  return [earlier.findLast(isTelling), puzzle].filter((step) => step !== undefined);
}

interface Account {
  readonly reason: string;
  /** The rules that stand in the way now. */
  readonly obstacles: readonly number[];
  /** The steps that the loss bears on. */
  readonly steps: readonly Label[];
  readonly culprit?: string;
}

const thingOf = (variable: Variable | undefined): string | undefined =>
  variable?.meaning.type === "place" ? variable.meaning.thing : undefined;

const namesOf = (steps: readonly Label[], after: Position): string[] =>
  steps.length > 0 ? [...new Set(steps.map((step) => nameOfStep(step, after)))] : ["the win"];

/** Where even the relaxed game can no longer be won. */
function byChain(problem: PlanningProblem, after: Position, budget: Budget): Account | undefined {
  const { relaxation, task } = problem;
  const { story } = task.encoding;
  const variableAt = (node = -1): Variable | undefined => task.variables[relaxation.literals.get(node)?.variable ?? -1];
  const chain = brokenChain(relaxation, after, budget);
  const root = chain.find((node) => (variableAt(node)?.meaning.type ?? "note") !== "note");
  const variable = variableAt(root);
  if (root === undefined || !variable) return undefined;

  const steps = lostSteps(problem, chain, thingOf(variable));
  const outcome = `That rules out ${namesOf(steps, after).join(", and so ")}.`;
  const { meaning } = variable;
  if (meaning.type === "room") {
    const barred = barredWays(story, after);
    const [way] = barred.map(({ direction }) => commandFor(after.state, { type: "move", direction }));
    const refused = way === undefined ? "" : `, and "${way}" is refused`;
    const obstacles = barred.map(({ rule }) => rule);
    return { reason: `${cutOff(story, after, stepsIn(problem, chain))}${refused}. ${outcome}`, obstacles, steps };
  }

  const loss = lossOf(story, variable, after, true);
  const obstacles = readersOf(story.map, variable).slice(0, MOST_READERS);
  if (meaning.type !== "switch") return { reason: `${loss}. ${outcome}`, obstacles, steps, culprit: thingOf(variable) };
  const isLostThing = (node: number): boolean =>
    relaxation.literals.get(node)?.low === CARRIED && thingOf(variableAt(node)) !== undefined;
  const culprit = thingOf(variableAt(nearestNeed(relaxation, root, budget, isLostThing)));
  const because =
    culprit === meaning.item ? "where it cannot be found again" : culprit && `with ${the(story, culprit)} out of reach`;
  return { reason: `${[loss, because].filter(Boolean).join(", ")}. ${outcome}`, obstacles, steps, culprit };
}

/** The most telling first. */
const TELLING: readonly Meaning["type"][] = ["place", "switch", "flag", "counter", "fired", "unlocked", "room"];

/** What the last turn changed, of all that bears on winning. The count of turns is left out, if there is anything else. */
function changesOf({ task }: PlanningProblem, after: Position): Variable[] {
  const ticks = task.encoding.story.rules.filter(onlyTicks).flatMap(({ effects }) => effects);
  const isTicking = ({ meaning }: Variable): boolean =>
    meaning.type === "counter" && ticks.some((tick) => tick.kind === "add" && tick.counter === meaning.name);
  const relevant = new Set(task.moves.flatMap(({ changes }) => changes.map(({ variable }) => variable)));
  const changed = task.variables.filter(
    ({ id }) => relevant.has(id) && previous(after).values[id] !== after.values[id],
  );
  const ranked = TELLING.flatMap((type) => changed.filter(({ meaning }) => meaning.type === type));
  return ranked.every(isTicking) ? ranked : ranked.filter((variable) => !isTicking(variable));
}

/** The steps that depend on a variable, in a relaxed win from just before the trap. The last puzzle is preferred. */
function stepsReading(
  { relaxation, task }: PlanningProblem,
  { id }: Variable,
  after: Position,
  budget: Budget,
): Label[] {
  const plan = relaxation.plan(previous(after).values, budget)?.steps ?? [];
  const readers = plan.filter(({ move }) => task.diagrams.support(move.guard).has(id));
  const labels = readers.flatMap(({ move }) => task.labels[move.label] ?? []);
  return [labels.findLast(isPuzzle) ?? labels[0]].filter((label) => label !== undefined);
}

/** Where only a search shows that no win is left. The change to blame is one that a win would have to undo. */
function byChange(problem: PlanningProblem, after: Position, budget: Budget): Account {
  const { story } = problem.task.encoding;
  const changed = changesOf(problem, after);
  const account = (variable: Variable, steps: readonly Label[]): Account => ({
    reason: `${lossOf(story, variable, after, false)}. That stands in the way of ${namesOf(steps, after).join(", and so of ")}.`,
    obstacles:
      variable.meaning.type === "room"
        ? barredWays(story, after).map(({ rule }) => rule)
        : readersOf(story.map, variable).slice(0, MOST_READERS),
    steps,
    culprit: thingOf(variable),
  });
  for (const variable of changed.filter(({ meaning }) => meaning.type !== "room")) {
    const chain = brokenChain(problem.relaxation, after, budget, variable.id);
    if (chain.length > 0) return account(variable, lostSteps(problem, chain, thingOf(variable)));
  }

  const variable = changed.find(({ meaning }) => meaning.type === "counter") ?? changed[0];
  if (!variable) return { reason: "This lets a turn pass, and after it no win is left.", obstacles: [], steps: [] };
  return account(variable, variable.meaning.type === "room" ? [] : stepsReading(problem, variable, after, budget));
}

export function explainTrap(problem: PlanningProblem, after: Position, budget: Budget): Explanation {
  const { reason, obstacles, steps, culprit } = byChain(problem, after, budget) ?? byChange(problem, after, budget);
  const others = rulePaths([...obstacles, ...steps.flatMap(({ marks }) => indexesIn(marks, "rule"))]);
  return { reason, culprit, paths: [...new Set([...fatalPaths(problem.task.encoding.story, after), ...others])] };
}
