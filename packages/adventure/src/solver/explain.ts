// Why a win is out of reach.
import { quote } from "@kit/core/internal";
import { CARRIED, HERE } from "../story/places.js";
import { roomAt, type Story } from "../story/story.js";
import type { Variable } from "../story/variables.js";
import type { Budget } from "./budget.js";
import type { Position } from "./planning/position.js";
import type { Literal } from "./planning/relaxation.js";
import type { Study } from "./study.js";

function describe(story: Story, { meaning, min, max }: Variable, { low, high }: Literal): string | undefined {
  const isSet = low > 0;
  const place = (index: number): string => quote(story.holderAt.get(index)?.id ?? roomAt(story.map, index).id);
  switch (meaning.type) {
    case "room":
      return `reaching ${place(Math.max(low, 0))}`;
    case "flag":
      return `the flag ${quote(meaning.name)} ${isSet ? "set" : "clear"}`;
    case "fired":
      return `rules[${meaning.rule}] ${isSet ? "spent" : "not spent"}`;
    case "unlocked":
      return `the way ${meaning.direction} from ${place(meaning.room)} ${isSet ? "unlocked" : "still locked"}`;
    case "switch":
      return `${quote(meaning.item)} ${isSet ? "" : "not "}${meaning.which}`;
    case "counter":
      return `the counter ${quote(meaning.name)} ${low > min ? `at ${Math.min(low, max)}` : `below ${high + 1}`}`;
    case "place":
      if (low === HERE) return `${quote(meaning.thing)} in reach`;
      if (low === CARRIED) return `${quote(meaning.thing)} with the player`;
      return low >= 0 ? `${quote(meaning.thing)} in ${place(low)}` : undefined;
    case "load":
    case "note":
      return undefined;
  }
}

const LONGEST_CHAIN = 6;

/** What a win needs and can never have, and what that needs in its turn. `undefined` when only a search can show that there is no win. */
export function whyNoWin({ relaxation, task }: Study, position: Position, budget: Budget): string | undefined {
  const { graph, literals, goal } = relaxation;
  if (position.state.status === "lost") return "The game is lost as soon as it starts.";
  relaxation.explore(position.values, budget);
  if (graph.isReached(goal)) return undefined;

  const wordsFor = (node: number): string | undefined => {
    const literal = literals.get(node);
    const variable = literal && task.variables[literal.variable];
    return variable && describe(task.encoding.story, variable, literal);
  };
  const variableAt = (node: number): number | undefined => literals.get(node)?.variable;

  /** The nearest need behind a node that is not met, and is about another variable. From a room, that is whatever bars the way. */
  const causeOf = (from: number): number | undefined => {
    const causes = new Set([from]);
    for (const cause of causes) {
      budget.spend(4);
      if (variableAt(cause) !== variableAt(from) && wordsFor(cause)) return cause;
      for (const input of graph.inputs[cause] ?? []) if (!graph.isReached(input)) causes.add(input);
    }
    return undefined;
  };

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
