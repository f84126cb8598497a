import type { Step as AnyStep } from "@kit/core";
import type { Event } from "./action.js";
import { type Closest, closest } from "./distances.js";
import type { Death, State } from "./state.js";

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
  return linesFor(state, closest(state));
}

const DEATHS: Readonly<Record<Death, string>> = {
  lava: "You stepped into lava. You lost.",
  thirst: "You ran out of water. You lost.",
  worm: "A worm got you. You lost.",
};

export function endingLine({ ending, treasures }: State): string | null {
  if (ending !== "portal") return ending && DEATHS[ending];
  return `You reached a portal with ${treasures} ${treasures === 1 ? "treasure" : "treasures"}. You won!`;
}

const NEWS: Readonly<Partial<Record<Event["type"], string>>> = {
  drank: "You refill your water.",
  "found-treasure": "You found a treasure!",
  "worm-surfaced": "A worm surfaces.",
};

/** What the player reads after a move. Empty when there is nothing to tell. */
export function narrate(step: AnyStep<State, Event>): string {
  if (!step.ok) return step.refusal.message;
  return [...step.events.map(({ type }) => NEWS[type]), endingLine(step.state)].filter(Boolean).join(" ");
}
