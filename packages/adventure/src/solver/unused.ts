// What in a story can never happen.
import type { Problem } from "@kit/core";
import { quote } from "@kit/core/internal";
import type { GameMap } from "@kit/mapfile";
import { roomGraphOf, summed } from "@kit/mapfile/internal";
import { rulePath } from "../story/rules.js";
import { storyOf } from "../story/story.js";
import { Budget, type SolverOptions } from "./budget.js";
import { MarkReachability } from "./mark-reachability.js";
import { firstTurn, type Mark, roomMark, ruleMark } from "./marks.js";
import { traceStory } from "./proof/tracing/trace.js";

const UNUSED_NODES = 60_000;

/** Options for `findUnused`. */
export interface UnusedOptions extends SolverOptions {
  /** The warnings from reading the map. The rules and rooms that they already cover are left out. */
  readonly known?: readonly Problem[];
}

function suspectsIn(map: GameMap, known: readonly Problem[]): Map<Mark, Problem> {
  const { rules = [], rooms } = map;
  const hiddenRules = new Set(known.filter(({ code }) => code === "hidden-rule").map(({ path }) => path));
  // One warning may stand for many rooms, so its path does not tell which.
  const hasCutOff = known.some(({ code }) => code === "unreachable-room");
  const cutOff = new Set(hasCutOff ? roomGraphOf(map).cutOff : []);
  const suspects = new Map<Mark, Problem>();
  for (const index of rules.keys()) {
    const path = rulePath(index);
    if (hiddenRules.has(path)) continue;
    suspects.set(ruleMark(index), { code: "dead-rule", message: `${path} can never fire.`, path });
  }
  for (const [index, { id }] of rooms.entries()) {
    if (cutOff.has(index)) continue;
    const message = `${quote(id)} can never be entered.`;
    suspects.set(roomMark(index), { code: "closed-room", message, path: `rooms[${index}]` });
  }
  return suspects;
}

function scoreWarnings({ maxScore = Infinity, rules = [] }: GameMap, canFire: (rule: number) => boolean): Problem[] {
  const rich = rules.find(({ score = 0 }, index) => score > maxScore && canFire(index));
  const message = `maxScore is ${maxScore}, but one play can earn ${rich?.score}.`;
  return rich ? [{ code: "low-max-score", message, path: "maxScore" }] : [];
}

/** Warnings of the rules that can never fire and the rooms that can never be entered. Each is certain, and none is missed unless the budget runs out. */
export function findUnused(
  map: GameMap,
  { maxNodes = UNUSED_NODES, onProgress, known = [] }: UnusedOptions = {},
): readonly Problem[] {
  const budget = new Budget(maxNodes, onProgress);
  const story = storyOf(map);
  const suspects = suspectsIn(map, known);
  const reachability = budget.withShare(
    1,
    () => new MarkReachability(traceStory(story, budget), firstTurn(story), [...suspects.keys()], budget),
  );
  // The way to a late mark makes many of the early ones.
  const unused = [...suspects].reverse().filter(([mark]) => reachability?.canMake(mark) === false);
  const canFire = (rule: number): boolean =>
    suspects.has(ruleMark(rule)) && reachability?.canMake(ruleMark(rule)) === true;
  return summed([...unused.reverse().map(([, problem]) => problem), ...scoreWarnings(map, canFire)]);
}
