// What the player reads after a step.

import { printable, type Step } from "@kit/core";
import type { GameMap } from "@kit/mapfile";
import { STORY_TEXTS } from "@kit/mapfile/language";
import type { Event } from "../action.js";
import { requireStep } from "../state/check.js";
import { Scene } from "../state/scene.js";
import type { State } from "../state/state.js";
import { perMap } from "../story/cache.js";
import { storyOf } from "../story/story.js";
import type { MessageKey } from "../story/words.js";
import { contentsLines, isProseVoice, roomLines } from "./describe.js";
import { say } from "./say.js";

export const maxScore: (map: GameMap) => number = /* @__PURE__ */ perMap((map) => {
  const { rules } = storyOf(map);
  // Rules with one origin score once between them.
  const scores = new Map(rules.map(({ origin, score = 0 }) => [origin, Math.max(score, 0)]));
  return map.maxScore ?? [...scores.values()].reduce((sum, score) => sum + score, 0);
});

/** The title, the author and the intro. Empty when the story has none of them. */
export function titlePage(scene: Scene): string {
  const { title, author, intro = "" } = scene.map;
  const heading = [title, author && say(scene, "by-author", { word: author })].filter(Boolean).join("\n");
  return [heading, scene.withCounters(intro)].filter(Boolean).join("\n\n");
}

export function scoreLine(scene: Scene): string {
  const keepsScore = scene.story.rules.some((rule) => rule.score);
  return keepsScore ? say(scene, "score", { points: scene.score, most: maxScore(scene.map) }) : "";
}

const isStoryKey = (key: string): key is keyof typeof STORY_TEXTS => key in STORY_TEXTS;

function didKey({ story }: Scene, { verb, thing = "" }: Extract<Event, { type: "did" }>): MessageKey {
  if (verb === "enter" || verb === "leave") return story.items.get(thing)?.supporter ? `did-${verb}-on` : `did-${verb}`;
  const key = `did-${verb}`;
  return isStoryKey(key) ? key : "done";
}

function tell(scene: Scene, event: Exclude<Event, { type: "emitted" }>): string {
  switch (event.type) {
    case "moved":
      return say(scene, "moved", { room: scene.story.roomIndex.get(event.room) ?? scene.here });
    case "picked-up":
    case "received":
      return say(scene, event.type, { thing: event.item });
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
      const revealed = event.verb === "open" && event.thing !== undefined ? contentsLines(scene, [event.thing]) : [];
      return [say(scene, didKey(scene, event), event), ...revealed].join("\n");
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
  const { events } = step;
  const shown = brief || scene.ending ? -1 : events.findLastIndex(({ type }) => type === "moved" || type === "lit");
  // In prose, a room follows its heading at once.
  const roomAfter = shown === -1 || isProseVoice(scene) ? shown : events.length - 1;
  let text = "";
  for (let index = 0; index < events.length; index++) {
    const event = events[index];
    if (event && event.type !== "emitted") {
      const isHeading = event.type === "moved" && isProseVoice(scene) && !brief;
      text += text === "" ? tell(scene, event) : `${isHeading ? "\n\n" : "\n"}${tell(scene, event)}`;
    }
    if (index === roomAfter) for (const line of roomLines(scene)) text += `\n${line}`;
  }
  return printable(text);
}

export const inFull = (scene: Scene, step: Step<State, Event>): string =>
  retell(scene, step, false) || (step.ok ? printable(say(scene, "done")) : "");

/** What the player reads, for accepted and refused steps alike. */
export function narrate(step: Step<State, Event>): string {
  requireStep(step);
  return step.ok ? inFull(new Scene(step.state), step) : printable(step.refusal.message);
}
