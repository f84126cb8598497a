import type { Step as AnyStep } from "@kit/core";
import { badStep } from "@kit/core/internal";
import type { VariantEvent } from "./action.js";
import { type Closest, closest } from "./distances.js";
import { CLASSIC } from "./rules.js";
import { fateOf, type State } from "./state.js";
import { isState, requireOwnState } from "./state-check.js";

const shown = (steps: number | null): string => (steps === null ? "Nothing" : `Just ${steps}`);

export function linesFor({ treasures, water }: Pick<State, "treasures" | "water">, near: Closest): readonly string[] {
  return [
    `Collected treasures: ${treasures}`,
    `Remaining water: ${water}`,
    `Closest water: ${shown(near.water)}`,
    `Closest treasure: ${shown(near.treasure)}`,
    `Closest portal: ${shown(near.portal)}`,
  ];
}

/** The five lines that stand beside the desert. */
export function hudLines(state: State): readonly string[] {
  requireOwnState(CLASSIC, state);
  return linesFor(state, closest(CLASSIC, state));
}

export const withArticle = (name: string): string => `${/^[aeiou]/i.test(name) ? "an" : "a"} ${name}`;
const opening = (name: string): string => `A${withArticle(name).slice(1)}`;
export const countTreasures = (treasures: number): string =>
  `${treasures} ${treasures === 1 ? "treasure" : "treasures"}`;

export function endingLine(state: State): string | null {
  const name = state.ending ?? "";
  switch (fateOf(state)) {
    case "won":
      return `You reached ${withArticle(name)} with ${countTreasures(state.treasures)}. You won!`;
    case "lost":
      return `You stepped into ${name}. You lost.`;
    case "caught":
      return `${opening(name)} got you. You lost.`;
    case "thirst":
      return "You ran out of water. You lost.";
    case null:
      return null;
  }
}

function news(event: VariantEvent): string | undefined {
  switch (event.type) {
    case "drank":
      return "tile" in event ? `The ${event.tile} gives you ${event.amount} water.` : "You refill your water.";
    case "drained":
      return `The ${event.tile} drains ${event.amount} water.`;
    case "found-treasure":
      return "tile" in event
        ? `You found ${countTreasures(event.amount)} in the ${event.tile}!`
        : "You found a treasure!";
    case "worm-surfaced":
      return "A worm surfaces.";
    case "creature-appeared":
      return `${opening(event.creature)} appears.`;
    default:
      return undefined;
  }
}

/** What the player reads after a move, in any desert. Empty when there is nothing to tell. */
export function narrate(step: AnyStep<State, VariantEvent>): string {
  if (step?.ok === false) return step.refusal.message;
  if (!isState(step?.state)) badStep("desert");
  return [...step.events.map(news), endingLine(step.state)].filter(Boolean).join(" ");
}
