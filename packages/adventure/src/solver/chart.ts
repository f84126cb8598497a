// The puzzle chart: what every win must do, and in which order.
import { quote } from "@kit/core/internal";
import type { GameMap } from "@kit/mapfile";
import { TURN } from "@kit/mapfile/internal";
import type { Action } from "../action.js";
import { commandFor } from "../parser/wording.js";
import type { State } from "../state/state.js";
import { hasVerb, rulePath } from "../story/rules.js";
import { type Story, storyOf } from "../story/story.js";
import { the, theRoom } from "../text/say.js";
import { Budget, DEFAULT_NODES, type SolverOptions } from "./budget.js";
import { MarkReachability } from "./mark-reachability.js";
import { firstTurn, flagMark, lockMark, type Mark, ruleMark, WIN } from "./marks.js";
import { PlanningProblem } from "./planning-problem.js";
import type { Position } from "./position.js";
import { type Trace, traceStory } from "./proof/tracing/trace.js";

/** What every win does, and in which order. */
export interface PuzzleChart {
  /** In an order in which they can be done. The last is the win itself. A story that cannot be won has none. */
  readonly steps: readonly { readonly id: string; readonly label: string }[];
  /** `[a, b]` says that no play does `b` before `a`. Pairs that follow from others are left out. */
  readonly needs: readonly (readonly [string, string])[];
}

const WIN_SHARE = 0.1;

/** A rule goes by the command that fires it, or else by its text. */
function ruleLabel({ map }: Story, number: number, { labels }: Trace, state: State): string {
  const { when, say } = map.rules?.[number] ?? {};
  const action = labels.find(({ action, marks }) => action && marks.includes(ruleMark(number)))?.action;
  const room = map.rooms.findIndex(({ id }) => id === map.rules?.[number]?.in);
  const entered = [when].flat().find((trigger) => typeof trigger === "object" && "enter" in trigger)?.enter;
  if (entered !== undefined) return `enter ${theRoom(map, storyOf(map).roomIndex.get(entered) ?? 0)}`;
  if (!action) return say ?? rulePath(number);
  const command = commandFor(state, action);
  return action.type === "move" && room !== -1 ? `${command} from ${theRoom(map, room)}` : command;
}

/** What could be a step, with its label: a rule that has effects and does not fire turn after turn, a lock, and a flag that several rules set. */
function candidatesIn(trace: Trace, state: State): Map<Mark, () => string> {
  const { story } = trace.encoding;
  const candidates = new Map<Mark, () => string>();
  for (const { number, effects, once, deeds } of story.rules)
    if (effects.length > 0 && (once || !hasVerb({ deeds }, TURN)))
      candidates.set(ruleMark(number), () => ruleLabel(story, number, trace, state));
  for (const variable of story.variables) {
    const { meaning } = variable;
    if (meaning.type === "unlocked")
      candidates.set(lockMark(variable), () => `unlock ${meaning.direction} from ${theRoom(story.map, meaning.room)}`);
    if (meaning.type === "switch" && meaning.which === "locked" && variable.start === 1)
      candidates.set(lockMark(variable), () => `unlock ${the(story, meaning.item)}`);
  }
  for (const [name, flag] of story.flags) {
    const setters = story.rules.filter(({ effects }) => effects.some((one) => one.kind === "set" && one.set === name));
    if (setters.length > 1) candidates.set(flagMark(flag), () => `set ${quote(name)}`);
  }
  return candidates.set(WIN, () => "win");
}

/** A win's actions, without the first that makes a mark. What still works of it then does not depend on that mark. */
function skipping(win: Position, mark: Mark): Action[] {
  const index = win.trail().findIndex(({ marks }) => marks.includes(mark));
  return win.way().toSpliced(index - 1, 1);
}

function chartOf(story: Story, budget: Budget): PuzzleChart {
  const trace = traceStory(story, budget);
  const first = firstTurn(story);
  const problem = new PlanningProblem(trace, budget);
  const win = budget.withShare(WIN_SHARE, () => problem.findWin(problem.positionOf(first.state), budget));
  const known = (answer: boolean | undefined): boolean => answer ?? budget.giveUp();
  if (!win && !known(new MarkReachability(trace, first, [WIN], budget).canMake(WIN))) return { steps: [], needs: [] };

  // Every step is in any one win.
  const candidates = candidatesIn(trace, first.state);
  const made = win ? new Set(win.trail().flatMap(({ marks }) => marks)) : candidates.keys();
  const marks = [...made].filter((mark) => mark !== WIN && candidates.has(mark) && !first.marks.includes(mark));

  // A step is a mark without which there is no win. Its followers are the marks that cannot be made without it.
  const surveys = new Map<Mark, MarkReachability>();
  for (const mark of marks) {
    const reachability = new MarkReachability(trace, first, [...marks, WIN], budget, mark);
    if (win) for (const actions of [win.way(), skipping(win, mark)]) reachability.replay(actions);
    if (!known(reachability.canMake(WIN))) surveys.set(mark, reachability);
  }
  const followers = new Map<Mark, Set<Mark>>([[WIN, new Set()]]);
  for (const [mark, reachability] of surveys) {
    const others = [...surveys.keys()].filter((other) => other !== mark).reverse();
    followers.set(mark, new Set([WIN, ...others.filter((other) => !known(reachability.canMake(other)))]));
  }

  const countOf = (step: Mark): number => followers.get(step)?.size ?? 0;
  const steps = [...surveys.keys(), WIN];
  if (!win) steps.sort((a, b) => countOf(b) - countOf(a));
  const isImplied = (a: Mark, b: Mark): boolean =>
    [...(followers.get(a) ?? [])].some((via) => followers.get(via)?.has(b));
  budget.spend(steps.length ** 3);
  return {
    steps: steps.map((id) => ({ id, label: candidates.get(id)?.() ?? id })),
    needs: steps.flatMap((a) =>
      steps.filter((b) => followers.get(a)?.has(b) && !isImplied(a, b)).map((b) => [a, b] as const),
    ),
  };
}

/** The steps that every win takes, and which must come before which. `undefined` when the budget runs out. */
export function puzzleChart(
  map: GameMap,
  { maxNodes = DEFAULT_NODES, onProgress }: SolverOptions = {},
): PuzzleChart | undefined {
  const budget = new Budget(maxNodes, onProgress);
  const story = storyOf(map);
  return budget.withShare(1, () => chartOf(story, budget));
}
