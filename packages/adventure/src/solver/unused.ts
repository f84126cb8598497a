// What in a story can never happen.

import type { Problem } from "@kit/core";
import { quote } from "@kit/core/internal";
import type { GameMap } from "@kit/mapfile";
import { roomGraphOf, summed, writtenRules } from "@kit/mapfile/language";
import { storyOf } from "../story/story.js";
import { Budget, type SolverOptions } from "./budget.js";
import { type Mark, markOf } from "./marks.js";
import { Models } from "./models.js";
import type { Position } from "./position.js";
import { Reachability } from "./reachability.js";
import { pointsIn } from "./search/estimate.js";
import { mostPointsFrom } from "./search/score.js";
import { findWay } from "./search/search.js";

const UNUSED_NODES = 60_000;

/** Options for `findUnused`. */
export interface UnusedOptions extends SolverOptions {
  /** The warnings from reading the map. The rules and rooms that they already cover are left out. */
  readonly known?: readonly Problem[];
}

/** Each warning, by the marks that would prove it wrong. */
function suspectsIn(written: GameMap, known: readonly Problem[]): Map<readonly Mark[], Problem> {
  const { map } = storyOf(written);
  const hiddenRules = new Set(known.filter(({ code }) => code === "hidden-rule").map(({ path }) => path));
  // One warning may stand for many rooms, so its path does not tell which.
  const hasCutOff = known.some(({ code }) => code === "unreachable-room");
  const cutOff = new Set(hasCutOff ? roomGraphOf(map).cutOff : []);
  const suspects = new Map<readonly Mark[], Problem>();
  for (const [index, numbers] of writtenRules(map)) {
    const path = `rules[${index}]`;
    if (hiddenRules.has(path)) continue;
    const marks = numbers.map((number) => markOf("rule", number));
    suspects.set(marks, { code: "dead-rule", message: `${path} can never fire.`, path });
  }
  for (const [index, { id }] of map.rooms.entries()) {
    if (cutOff.has(index)) continue;
    const message = `${quote(id)} can never be entered.`;
    suspects.set([markOf("room", index)], { code: "closed-room", message, path: `rooms[${index}]` });
  }
  return suspects;
}

function scoreWarnings({ relaxation, start }: Models): Problem[] {
  const { maxScore } = start.state.map;
  if (maxScore === undefined || mostPointsFrom(relaxation, start) <= maxScore) return [];
  const isMet = ({ state }: Position): boolean => state.score > maxScore;
  const result = findWay({ relaxation, targets: [], extras: pointsIn(relaxation), isMet }, [start], "higherScore");
  if (result.type !== "found") return [];
  const message = `maxScore is ${maxScore}, but one play can earn ${result.end.state.score}.`;
  return [{ code: "low-max-score", message, path: "maxScore" }];
}

/** Warnings of the rules that can never fire and the rooms that can never be entered. Each is certain, and none is missed unless the budget runs out. */
export function findUnused(
  map: GameMap,
  { maxNodes = UNUSED_NODES, onProgress, known = [] }: UnusedOptions = {},
): readonly Problem[] {
  const budget = new Budget(maxNodes, onProgress);
  const suspects = suspectsIn(map, known);
  const problems: Problem[] = [];
  budget.run("rest", () => {
    const models = new Models(map, budget);
    const reachability = new Reachability(models);
    problems.push(...scoreWarnings(models));
    // The way to a late mark makes many of the early ones.
    for (const [marks, problem] of [...suspects].reverse())
      if (marks.every((mark) => reachability.canMake(mark) === "no")) problems.push(problem);
  });
  return summed(problems.reverse());
}
