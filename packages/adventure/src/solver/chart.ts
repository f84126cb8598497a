// The puzzle chart: what every win must do, and in which order.

import { quote } from "@kit/core/internal";
import type { GameMap } from "@kit/mapfile";
import { TURN } from "@kit/mapfile/language";
import type { Action } from "../action.js";
import { commandFor } from "../parser/wording.js";
import type { Rule } from "../story/rules.js";
import { hasVerb } from "../story/rules.js";
import { storyOf } from "../story/story.js";
import { the, theRoom } from "../text/say.js";
import { Budget, DEFAULT_NODES, type SolverOptions } from "./budget.js";
import { markOfWin } from "./endings.js";
import { type Mark, markOf, WIN } from "./marks.js";
import { Models } from "./models.js";
import type { Position } from "./position.js";
import { Reachability } from "./reachability.js";
import { aimAt } from "./relaxation/aim.js";
import { findWay } from "./search/search.js";
import { typeAll } from "./walkthrough.js";

/** What every win does, and in which order. */
export interface PuzzleChart {
  /** In an order in which they can be done. The last is the win itself. A story that cannot be won has none. */
  readonly steps: readonly { readonly id: string; readonly label: string }[];
  /** `[a, b]` says that no play does `b` before `a`. Pairs that follow from others are left out. */
  readonly needs: readonly (readonly [string, string])[];
}

/** Options for `puzzleChart`. */
export interface ChartOptions extends SolverOptions {
  /** The name of the only ending that counts as a win. */
  readonly ending?: string;
}

/** A rule goes by the command that fires it, or else by its text. */
function ruleLabel({ relaxation, start }: Models, { number, origin }: Rule): string {
  const { state } = start;
  const { map } = state;
  const { when, say } = map.rules?.[number] ?? {};
  const [action] = relaxation
    .stepsWith(markOf("rule", number))
    .flatMap((node) => relaxation.literals.steps.get(node)?.action ?? []);
  const room = map.rooms.findIndex(({ id }) => id === map.rules?.[number]?.in);
  const entered = [when].flat().find((trigger) => typeof trigger === "object" && "enter" in trigger)?.enter;
  if (entered !== undefined) return `enter ${theRoom(map, storyOf(map).roomIndex.get(entered) ?? 0)}`;
  if (!action) return say ?? origin.path;
  const command = commandFor(state, action);
  return action.type === "move" && room !== -1 ? `${command} from ${theRoom(map, room)}` : command;
}

/** What could be a step, with its label: a rule that has effects and does not fire turn after turn, a lock, and a flag that several rules set. */
function candidatesIn(models: Models): Map<Mark, () => string> {
  const { story } = models.start;
  const candidates = new Map<Mark, () => string>();
  for (const rule of story.rules)
    if (rule.effects.length > 0 && rule.origin.form !== "route" && (rule.once || !hasVerb(rule, TURN)))
      candidates.set(markOf("rule", rule.number), () => ruleLabel(models, rule));
  for (const variable of story.variables) {
    const { meaning } = variable;
    if (meaning.type === "unlocked")
      candidates.set(
        markOf("lock", variable.id),
        () => `unlock ${meaning.direction} from ${theRoom(story.map, meaning.room)}`,
      );
    if (meaning.type === "switch" && meaning.which === "locked" && variable.start === 1)
      candidates.set(markOf("lock", variable.id), () => `unlock ${the(story, meaning.item)}`);
  }
  for (const [name, flag] of story.flags) {
    const setters = story.rules.filter(({ effects }) => effects.some((one) => one.kind === "set" && one.set === name));
    if (setters.length > 1) candidates.set(markOf("flag", flag.id), () => `set ${quote(name)}`);
  }
  return candidates;
}

/** A win's actions, without the first that makes a mark. What still works of it then does not depend on that mark. */
function skipping(win: Position, mark: Mark): Action[] {
  const index = win.trail().findIndex(({ marks }) => marks.includes(mark));
  return win.way().toSpliced(index - 1, 1);
}

/** The end of the story's walkthrough, if that wins, or else of a win that the search finds. */
function anyWin({ start, relaxation }: Models, wanted: Mark): Position | undefined {
  const { map } = start.state;
  const typed = map.walkthrough && typeAll(map, map.walkthrough, wanted);
  if (typed?.type === "won") return start.afterAll(typed.actions);
  const result = findWay(aimAt(relaxation, wanted), [start], "win");
  return result.type === "found" ? result.end : undefined;
}

function chartOf(models: Models, wanted: Mark): PuzzleChart {
  const { start } = models;
  const { budget } = start;
  const win = anyWin(models, wanted);
  function canMake(reachability: Reachability, mark: Mark): boolean {
    const answer = reachability.canMake(mark);
    return answer === "unknown" ? budget.giveUp() : answer === "yes";
  }
  if (!win && !canMake(new Reachability(models), wanted)) return { steps: [], needs: [] };

  // Every step is in any one win.
  const candidates = candidatesIn(models);
  const made = win ? new Set(win.trail().flatMap(({ marks }) => marks)) : candidates.keys();
  const marks = [...made].filter((mark) => candidates.has(mark) && !start.marks.includes(mark));

  // A step is a mark without which there is no win. Its followers are the marks that cannot be made without it.
  const surveys = new Map<Mark, Reachability>();
  for (const mark of marks) {
    const reachability = new Reachability(models, mark);
    if (win) for (const play of [win, start.afterAll(skipping(win, mark))]) reachability.note(play);
    if (!canMake(reachability, wanted)) surveys.set(mark, reachability);
  }
  const followers = new Map<Mark, Set<Mark>>([[WIN, new Set()]]);
  for (const [mark, reachability] of surveys) {
    const others = [...surveys.keys()].filter((other) => other !== mark).reverse();
    followers.set(mark, new Set([WIN, ...others.filter((other) => !canMake(reachability, other))]));
  }

  const countOf = (step: Mark): number => followers.get(step)?.size ?? 0;
  const steps = [...surveys.keys(), WIN];
  if (!win) steps.sort((a, b) => countOf(b) - countOf(a));
  const isImplied = (a: Mark, b: Mark): boolean =>
    [...(followers.get(a) ?? [])].some((via) => followers.get(via)?.has(b));
  const idOf = (mark: Mark): string => (mark === WIN ? "win" : `${mark.type}-${mark.index}`);
  budget.spend(steps.length ** 3);
  return {
    steps: steps.map((mark) => ({ id: idOf(mark), label: candidates.get(mark)?.() ?? "win" })),
    needs: steps.flatMap((a) =>
      steps.filter((b) => followers.get(a)?.has(b) && !isImplied(a, b)).map((b) => [idOf(a), idOf(b)] as const),
    ),
  };
}

/** The steps that every win takes, and which must come before which. `undefined` when the budget runs out. */
export function puzzleChart(
  map: GameMap,
  { maxNodes = DEFAULT_NODES, onProgress, ending }: ChartOptions = {},
): PuzzleChart | undefined {
  const budget = new Budget(maxNodes, onProgress);
  const wanted = markOfWin(storyOf(map).map, ending);
  return budget.run("rest", () => chartOf(new Models(map, budget), wanted));
}
