// Why a win is out of reach.
import { quote } from "@kit/core/internal";
import { CARRIED, HERE, NOWHERE } from "../story/places.js";
import { rulePath } from "../story/rules.js";
import { roomAt, type Story } from "../story/story.js";
import type { Variable } from "../story/variables.js";
import type { Budget } from "./budget.js";
import type { Literal, Relaxation } from "./planning/relaxation.js";
import type { PlanningProblem } from "./planning-problem.js";
import type { Position } from "./position.js";
import { isPlace, ROOM } from "./proof/task.js";

function describe(story: Story, { meaning, min, max }: Variable, { low, high }: Literal): string | undefined {
  const isSet = low > 0;
  const place = (index: number): string => quote(story.holderAt.get(index)?.id ?? roomAt(story.map, index).id);
  switch (meaning.type) {
    case "room":
      return `reaching ${place(Math.max(low, 0))}`;
    case "flag":
      return `the flag ${quote(meaning.name)} ${isSet ? "set" : "clear"}`;
    case "fired":
      return `${rulePath(meaning.rule)} ${isSet ? "spent" : "not spent"}`;
    case "unlocked":
      return `the way ${meaning.direction} from ${place(meaning.room)} ${isSet ? "unlocked" : "still locked"}`;
    case "switch":
      return `${quote(meaning.item)} ${isSet ? "" : "not "}${meaning.which}`;
    case "counter":
      return `the counter ${quote(meaning.name)} ${low > min ? `at ${Math.min(low, max)}` : `below ${high + 1}`}`;
    case "place":
      if (low === HERE) return `${quote(meaning.thing)} in reach`;
      if (low === CARRIED) return `${quote(meaning.thing)} with the player`;
      if (low === NOWHERE && high === NOWHERE) return `${quote(meaning.thing)} gone`;
      return low >= 0 ? `${quote(meaning.thing)} in ${place(low)}` : undefined;
    case "load":
    case "note":
      return undefined;
  }
}

/** The nearest need behind a node that is not met, and is about another variable. From a room, that is whatever bars the way. */
export function nearestNeed(
  { graph, literals }: Relaxation,
  from: number,
  budget: Budget,
  willDo: (node: number) => boolean,
): number | undefined {
  const needs = new Set([from]);
  for (const need of needs) {
    budget.spend(4);
    if (literals.get(need)?.variable !== literals.get(from)?.variable && willDo(need)) return need;
    for (const input of graph.inputs[need] ?? []) if (!graph.isReached(input)) needs.add(input);
  }
  return undefined;
}

const LONGEST_CHAIN = 6;

/** What a win needs and can never have, and what that needs in its turn. `undefined` when only a search can show that there is no win. */
export function whyNoWin(
  { relaxation, task }: PlanningProblem,
  position: Position,
  budget: Budget,
): string | undefined {
  const { graph, literals, goal } = relaxation;
  if (position.isOver) return "The game ends as soon as it starts.";
  relaxation.explore(position.values, budget);
  if (graph.isReached(goal)) return undefined;

  const { story } = task.encoding;
  const rooms = new Map<number, Literal>();
  const wordsFor = (node: number): string | undefined => {
    const literal = literals.get(node) ?? rooms.get(node);
    const variable = literal && task.variables[literal.variable];
    return variable && describe(story, variable, literal);
  };
  // An item can be picked up wherever it was dropped, so that it is not in some room is seldom the cause.
  const isLying = (node: number): boolean => {
    const { variable = -1, low = -1 } = literals.get(node) ?? {};
    return isPlace(task, variable) && low >= 0 && !story.holderAt.has(low);
  };
  /** For a thing that is wanted in reach: the room where it lies, if that cannot be reached. */
  const roomOfThing = (node: number): number | undefined => {
    const { variable = -1, low } = literals.get(node) ?? {};
    if (low !== HERE || !isPlace(task, variable)) return undefined;
    const room = position.values[variable] ?? NOWHERE;
    const arrival = relaxation.arrivalIn(room);
    if (arrival === undefined || graph.isReached(arrival)) return undefined;
    rooms.set(arrival, { variable: ROOM, low: room, high: room });
    return arrival;
  };
  const causeOf = (from: number): number | undefined =>
    roomOfThing(from) ??
    nearestNeed(relaxation, from, budget, (node) => Boolean(wordsFor(node)) && !isLying(node)) ??
    nearestNeed(relaxation, from, budget, (node) => Boolean(wordsFor(node)));

  const chain = new Set<number>();
  let next = causeOf(goal);
  for (; next !== undefined && !chain.has(next); next = causeOf(next)) chain.add(next);
  const named = [...chain].map(wordsFor);
  if (named.length === 0) return "Nothing that wins can ever happen.";
  const [first, ...others] = named;
  const skipped = named.length > LONGEST_CHAIN;
  const needs = (skipped ? others.slice(2 - LONGEST_CHAIN) : others).map(
    (need, index) => `, which ${skipped && index === 0 ? "in the end " : ""}needs ${need}`,
  );
  const end = next === undefined ? "which nothing can bring about" : `which needs ${wordsFor(next)} first`;
  return `A win needs ${first}${needs.join("")}, ${end}.`;
}
