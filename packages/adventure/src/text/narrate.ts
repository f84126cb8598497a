// What the player reads after a step.
import { printable, type Step } from "@kit/core";
import { STORY_TEXTS } from "@kit/mapfile/language";
import type { Event } from "../action.js";
import { requireStep } from "../state/check.js";
import { Scene } from "../state/scene.js";
import type { State } from "../state/state.js";
import type { Story } from "../story/story.js";
import {
  companyLines,
  contentsLines,
  descriptionOf,
  exitsLine,
  labelOf,
  listedHere,
  unlistedHere,
} from "./describe.js";
import { say } from "./say.js";

export function maxScore({ map, rules }: Story): number {
  return map.maxScore ?? rules.reduce((sum, rule) => sum + Math.max(rule.score ?? 0, 0), 0);
}

/** The title, the author and the intro. Empty when the story has none of them. */
export function titlePage(scene: Scene): string {
  const { title, author, intro = "" } = scene.map;
  const heading = [title, author && say(scene, "by-author", { word: author })].filter(Boolean).join("\n");
  return [heading, scene.withCounters(intro)].filter(Boolean).join("\n\n");
}

export function scoreLine(scene: Scene): string {
  const keepsScore = scene.story.rules.some((rule) => rule.score);
  return keepsScore ? say(scene, "score", { points: scene.score, most: maxScore(scene.story) }) : "";
}

/** A room with a description is shown on arrival; a bare one waits for `look`. */
function arrivalLines(scene: Scene): string[] {
  const description = descriptionOf(scene);
  if (description === "") return companyLines(scene);
  const items = listedHere(scene);
  const list = items.map((id) => labelOf(scene, id)).join(", ");
  const seen = items.length > 0 ? [say(scene, "seen", { list }), ...contentsLines(scene, items)] : [];
  return [description, ...seen, ...contentsLines(scene, unlistedHere(scene)), ...companyLines(scene), exitsLine(scene)];
}

const isStoryKey = (key: string): key is keyof typeof STORY_TEXTS => key in STORY_TEXTS;

function tell(scene: Scene, event: Exclude<Event, { type: "emitted" }>): string {
  switch (event.type) {
    case "moved":
      return say(scene, "moved", { room: scene.story.roomIndex.get(event.room) ?? scene.here });
    case "picked-up":
    case "received":
      return say(scene, "picked-up", { thing: event.item });
    case "dropped":
      return say(scene, "dropped", { thing: event.item });
    case "gave":
      return say(scene, "gave", { thing: event.item, target: event.person });
    case "unlocked":
      return say(scene, event.consumed ? "unlocked-spent" : "unlocked", {
        direction: event.direction,
        thing: event.key,
      });
    case "did": {
      const key = `did-${event.verb}`;
      const revealed = event.verb === "open" && event.thing !== undefined ? contentsLines(scene, [event.thing]) : [];
      return [say(scene, isStoryKey(key) ? key : "done", event), ...revealed].join("\n");
    }
    case "came":
    case "left":
      return say(scene, event.type, { thing: event.person });
    case "lit":
      return say(scene, "lit");
    case "darkened":
      return say(scene, "dark");
    case "said":
      return event.text;
    case "scored":
      return say(scene, "scored", { points: `${event.points > 0 ? "+" : ""}${event.points}` });
    case "won":
    case "lost":
      return `${say(scene, event.type)} ${scoreLine(scene)}`.trimEnd();
  }
}

/** What some events read as, given the scene after them. `brief` leaves out the description of a room that is only passed through. */
export function retell(scene: Scene, step: Step<State, Event>, brief: boolean): string {
  if (!step.ok) return printable(step.refusal.message);
  let text = "";
  let showsRoom = false;
  for (const event of step.events) {
    if (event.type === "emitted") continue;
    text += text === "" ? tell(scene, event) : `\n${tell(scene, event)}`;
    showsRoom ||= event.type === "moved" || event.type === "lit";
  }
  if (showsRoom && !brief && !scene.ending) for (const line of arrivalLines(scene)) text += `\n${line}`;
  return printable(text);
}

export const inFull = (scene: Scene, step: Step<State, Event>): string =>
  retell(scene, step, false) || (step.ok ? printable(say(scene, "done")) : "");

/** What the player reads, for accepted and refused steps alike. */
export function narrate(step: Step<State, Event>): string {
  requireStep(step);
  return step.ok ? inFull(new Scene(step.state), step) : printable(step.refusal.message);
}
