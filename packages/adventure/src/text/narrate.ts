// What the player reads after a step.
import { type Step as AnyStep, printable } from "@kit/core";
import type { GameMap } from "@kit/mapfile";
import type { Event } from "../action.js";
import { itemsOf } from "../pile.js";
import { opening } from "../rules/turn.js";
import { pileAt, type State } from "../state.js";
import { nameOf, roomAt, type World, worldOf } from "../world.js";
import { company, descriptionOf, waysOut } from "./describe.js";

export function maxScore(world: World): number {
  return world.rules.reduce((sum, rule) => sum + Math.max(rule.score ?? 0, 0), 0);
}

export function scoreLine(state: State, world: World): string {
  return world.rules.some((rule) => rule.score) ? `Your score is ${state.story.score} of ${maxScore(world)}.` : "";
}

/** A room with a description is shown on arrival; a bare one waits for `look`. */
function arrival(state: State, world: World): string {
  const description = descriptionOf(state, world);
  if (description === "") return company(state, world);
  const items = itemsOf(pileAt(state, state.here, world)).map((item) => nameOf(world, item));
  const seen = items.length > 0 ? `\nYou see: ${items.join(", ")}.` : "";
  return `\n${description}${seen}${company(state, world)}\nExits: ${waysOut(state, world)}.`;
}

function tell(event: Event, state: State, world: World): string {
  switch (event.type) {
    case "moved":
      return `You are now in the ${roomAt(state.map, world.roomIndex.get(event.room) ?? state.here).name}.`;
    case "picked-up":
    case "received":
      return `You now have the ${nameOf(world, event.item)}.`;
    case "dropped":
      return `You have dropped the ${nameOf(world, event.item)}.`;
    case "gave":
      return `You give the ${nameOf(world, event.item)} to ${nameOf(world, event.person)}.`;
    case "unlocked":
      return `You unlock the way ${event.direction} with the ${nameOf(world, event.key)}${event.consumed ? ", which is used up" : ""}.`;
    case "said":
      return event.text;
    case "scored":
      return `[Score ${event.points > 0 ? "+" : ""}${event.points}]`;
    case "won":
    case "lost":
      return `You have ${event.type}${event.type === "won" ? "!" : "."} ${scoreLine(state, world)}`.trimEnd();
  }
}

/** `narrate`, where `brief` leaves out the description of a room that is only passed through. */
export function retell(step: AnyStep<State, Event>, brief: boolean): string {
  if (!step.ok) return printable(step.refusal.message);
  const { state, events } = step;
  const world = worldOf(state.map);
  let text = "";
  let moved = false;
  for (const event of events) {
    text += text === "" ? tell(event, state, world) : `\n${tell(event, state, world)}`;
    moved ||= event.type === "moved";
  }
  return printable(moved && !brief && state.story.status === "playing" ? text + arrival(state, world) : text);
}

/** What the player reads, for accepted and refused steps alike. */
export function narrate(step: AnyStep<State, Event>): string {
  return retell(step, false) || "Done.";
}

/** What comes before the first `look`: the title and the intro. Empty when the map has neither. */
export function introduction(map: GameMap): string {
  return printable([map.title, map.intro, retell(opening(map), true)].filter(Boolean).join("\n\n"));
}
