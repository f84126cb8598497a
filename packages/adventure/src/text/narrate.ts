// What the player reads after a step.

import { type Step as AnyStep, printable } from "@kit/core";
import type { GameMap } from "@kit/mapfile";
import { STORY_TEXTS } from "@kit/mapfile/internal";
import type { Event } from "../action.js";
import type { State } from "../model/state.js";
import { requireStep } from "../model/state-check.js";
import { type World, worldOf } from "../model/world.js";
import { opening } from "../rules/settle.js";
import { company, contentsLines, descriptionOf, labelOf, listedHere, waysOut } from "./describe.js";
import { type StoryKey, say, withCounters } from "./say.js";

export function maxScore(world: World): number {
  return world.rules.reduce((sum, rule) => sum + Math.max(rule.score ?? 0, 0), 0);
}

export function scoreLine(state: State, world: World): string {
  return world.rules.some((rule) => rule.score)
    ? say(state, "score", { points: state.story.score, most: maxScore(world) })
    : "";
}

/** A room with a description is shown on arrival; a bare one waits for `look`. */
function arrival(state: State, world: World): string {
  const description = descriptionOf(state, world);
  if (description === "") return company(state, world);
  const items = listedHere(state, world);
  const seen =
    items.length > 0
      ? `\n${say(state, "seen", { list: items.map((id) => labelOf(state, world, id)).join(", ") })}${contentsLines(state, world, items)}`
      : "";
  return `\n${description}${seen}${company(state, world)}\n${say(state, "exits", { list: waysOut(state, world) })}`;
}

const isStoryKey = (key: string): key is StoryKey => key in STORY_TEXTS;

function tell(event: Event, state: State, world: World): string {
  switch (event.type) {
    case "moved":
      return say(state, "moved", { room: world.roomIndex.get(event.room) ?? state.here });
    case "picked-up":
    case "received":
      return say(state, "picked-up", { thing: event.item });
    case "dropped":
      return say(state, "dropped", { thing: event.item });
    case "gave":
      return say(state, "gave", { thing: event.item, target: event.person });
    case "unlocked":
      return say(state, event.consumed ? "unlocked-spent" : "unlocked", {
        direction: event.direction,
        thing: event.key,
      });
    case "did": {
      const key = `did-${event.verb}`;
      const revealed =
        event.verb === "open" && event.thing !== undefined ? contentsLines(state, world, [event.thing]) : "";
      return say(state, isStoryKey(key) ? key : "done", event) + revealed;
    }
    case "came":
    case "left":
      return say(state, event.type, { thing: event.person });
    case "lit":
    case "darkened":
      return say(state, event.type === "lit" ? "lit" : "dark");
    case "said":
      return event.text;
    case "scored":
      return say(state, "scored", { points: `${event.points > 0 ? "+" : ""}${event.points}` });
    case "won":
    case "lost":
      return `${say(state, event.type)} ${scoreLine(state, world)}`.trimEnd();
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
    moved ||= event.type === "moved" || event.type === "lit";
  }
  return printable(moved && !brief && state.story.status === "playing" ? text + arrival(state, world) : text);
}

/** What the player reads, for accepted and refused steps alike. */
export function narrate(step: AnyStep<State, Event>): string {
  requireStep(step);
  return retell(step, false) || printable(say(step.state, "done"));
}

/** What comes before the first `look`: the title and the intro. Empty when the map has neither. */
export function introduction(map: GameMap): string {
  const start = opening(map);
  return printable(
    [map.title, map.intro && withCounters(start.state, map.intro), retell(start, true)].filter(Boolean).join("\n\n"),
  );
}
