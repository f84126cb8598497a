// Why even the relaxed game has no win.

import { quote } from "@kit/core/internal";
import { CARRIED, NOWHERE } from "../../story/places.js";
import { roomAt, type Story } from "../../story/story.js";
import type { Variable } from "../../story/variables.js";
import type { Position } from "../position.js";
import { type Aim, prospectOf } from "./aim.js";
import type { Literals } from "./literals.js";

/** A fact that a win may need, in words. */
interface Need {
  readonly subject: Variable | string;
  readonly words: string;
  /** That an item is not in some room is seldom the cause, as it can be carried there. */
  readonly isMinor?: boolean;
}

function wordsFor(story: Story, { meaning }: Variable, low: number, high: number): string | undefined {
  const isSet = low > 0;
  switch (meaning.type) {
    case "flag":
      return `the flag ${quote(meaning.name)} ${isSet ? "set" : "clear"}`;
    case "fired":
      return `${meaning.path} ${isSet ? "spent" : "not spent"}`;
    case "unlocked":
      return `the way ${meaning.direction} from ${placeName(story, meaning.room)} ${isSet ? "unlocked" : "still locked"}`;
    case "switch":
      if (meaning.which === "aboard") return `the player ${isSet ? "in" : "out of"} ${quote(meaning.item)}`;
      return `${quote(meaning.item)} ${isSet ? "" : "not "}${meaning.which}`;
    case "counter":
      return `the counter ${quote(meaning.name)} ${low > -Infinity ? `at ${low}` : `below ${high + 1}`}`;
    default:
      return undefined;
  }
}

export const nameOfCounter = ({ meaning }: Variable): string =>
  `the counter ${"name" in meaning ? quote(meaning.name) : ""}`;

const placeName = (story: Story, place: number): string =>
  quote(story.holderAt.get(place)?.id ?? roomAt(story.map, place).id);

function needsIn({ encoding, arrivals, things, variables, counters }: Literals): Map<number, Need> {
  const { story } = encoding;
  const needs = new Map<number, Need>();
  const add = (node: number, subject: Variable, low: number, high: number): void => {
    const words = wordsFor(story, subject, low, high);
    if (words) needs.set(node, { subject, words });
  };
  for (const [room, node] of arrivals.entries())
    needs.set(node, { subject: story.room, words: `reaching ${placeName(story, room)}` });
  for (const [variable, { tests }] of variables)
    for (const { node, low, high } of tests) add(node, variable, low, high);
  for (const { counter, sign, limits } of [...counters.gauges.values()].flat())
    for (const [limit, node] of limits) add(node, counter, sign > 0 ? limit : -Infinity, -limit);
  for (const [subject, { at, near }] of things) {
    for (const node of near.values()) needs.set(node, { subject, words: `${quote(subject)} in reach` });
    for (const [place, node] of at) {
      const where = place >= 0 ? `in ${placeName(story, place)}` : place === CARRIED ? "with the player" : "gone";
      needs.set(node, { subject, words: `${quote(subject)} ${where}`, isMinor: place >= 0 });
    }
  }
  return needs;
}

const LONGEST_CHAIN = 6;

/** What a win needs and can never have, and what that needs in its turn. */
export function whyNoWin(aim: Aim, start: Position): string {
  if (start.isOver) return "The game ends as soon as it starts.";
  const { literals } = aim.relaxation;
  const { values, budget } = start;
  const prospect = prospectOf(aim, values, budget);
  if (prospect.type === "open") return "All that a win needs can be had, but no order of play brings it together.";
  if (prospect.type === "too-poor") {
    const rules = prospect.rules.map(({ origin }) => origin.path).join(" and ");
    return `A win needs ${rules}, which take more from ${nameOfCounter(prospect.counter)} than it can ever have.`;
  }
  const { reach } = prospect;
  const [wins = []] = aim.targets;
  const needs = needsIn(literals);
  const missing = (node: number): number[] =>
    (literals.graph.inputs[node] ?? []).filter((input) => !reach.sweep.isReached(input));

  const chain = new Set<number>();

  /** The nearest need behind some nodes that is not met, and is about something else. From a room, that is whatever bars the way. */
  function nearestNeed(
    from: readonly number[],
    subject: Need["subject"] | undefined,
    isPicky: boolean,
  ): number | undefined {
    const open = new Set(from);
    let circular: number | undefined;
    for (const node of open) {
      budget.spend(4);
      const need = needs.get(node);
      if (need && need.subject !== subject) {
        if (!chain.has(node)) return node;
        // A need that leads back into the chain is the cause only if there is no other.
        circular ??= node;
        continue;
      }
      const inputs = missing(node).filter((input) => !(isPicky && needs.get(input)?.isMinor));
      if (!literals.graph.isAnd[node] || inputs.length === missing(node).length)
        for (const input of inputs) open.add(input);
    }
    return circular;
  }
  function causeOf(from: readonly number[], subject?: Need["subject"]): number | undefined {
    const [copy] = typeof subject === "string" ? (literals.encoding.copies.get(subject) ?? []) : [];
    const room = literals.arrivals[values[copy?.id ?? -1] ?? NOWHERE];
    if (room !== undefined && !reach.sweep.isReached(room)) return room;
    return nearestNeed(from, subject, true) ?? nearestNeed(from, subject, false);
  }

  let next = causeOf(wins);
  for (; next !== undefined && !chain.has(next); next = causeOf([next], needs.get(next)?.subject)) chain.add(next);
  const [first, ...others] = [...chain].map((node) => needs.get(node)?.words);
  if (first === undefined) return "Nothing that wins can ever happen.";
  const isCut = chain.size > LONGEST_CHAIN;
  const links = (isCut ? others.slice(2 - LONGEST_CHAIN) : others).map(
    (need, index) => `, which ${isCut && index === 0 ? "in the end " : ""}needs ${need}`,
  );
  const end = next === undefined ? "which nothing can bring about" : `which needs ${needs.get(next)?.words} first`;
  return `A win needs ${first}${links.join("")}, ${end}.`;
}
