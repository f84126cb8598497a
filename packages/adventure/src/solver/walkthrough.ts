// An author's own walkthrough.

import { startTimeline } from "@kit/core";
import { quote, sameJson } from "@kit/core/internal";
import type { GameMap } from "@kit/mapfile";
import type { Action } from "../action.js";
import { converse, newContext } from "../parser/converse.js";
import { execute } from "../parser/execute.js";
import { commandFor } from "../parser/wording.js";
import { endingOf } from "../play/ending.js";
import { type AdventureTimeline, adventure, playedIn } from "../play/game.js";
import { startAdventure } from "../play/step.js";
import { storyOf } from "../story/story.js";
import { endingMark, type Mark, WIN } from "./marks.js";

/** Where a walkthrough that does not win goes wrong. */
export interface WalkthroughFailure {
  /** The index of the first command that was refused, or else of the last that was played. */
  readonly index: number;
  readonly message: string;
}

const OUTCOMES = {
  playing: "The commands end here, before the game is won.",
  lost: "The game is lost here.",
  won: "The game is won here, but with another ending.",
} as const;

/** The actions of a win, without those that were undone, and commands for `execute` that play them. Or else why there is no win. */
export type Typed =
  | { readonly type: "won"; readonly actions: readonly Action[]; readonly commands: readonly string[] }
  | { readonly type: "failed"; readonly failure: WalkthroughFailure };

function endsWith(timeline: AdventureTimeline, wanted: Mark): boolean {
  const { status, map } = timeline.state;
  if (wanted === WIN || status === "playing") return status === "won";
  const name = endingOf(timeline);
  return name !== undefined && endingMark(storyOf(map), name) === wanted;
}

/** What `execute`, which knows no pronouns and no `undo`, makes of some commands. */
function executeAll(map: GameMap, commands: readonly string[]): Action[] {
  const actions: Action[] = [];
  let state = startAdventure(map);
  for (const command of commands) {
    const execution = execute(state, command);
    actions.push(...execution.actions);
    state = execution.state;
  }
  return actions;
}

/** Types commands as a player would. A refusal on the way does no harm to a walkthrough that wins all the same. */
export function typeAll(map: GameMap, commands: readonly string[], wanted: Mark): Typed {
  let timeline = startTimeline(adventure, map);
  let context = newContext;
  let refused: WalkthroughFailure | undefined;
  let lastPlayed = 0;
  for (const [index, command] of commands.entries()) {
    if (endsWith(timeline, wanted)) break;
    const exchange = converse(timeline, context, command);
    // Once the game is over, only a command that goes back, such as `undo`, counts.
    const isIgnored = timeline.state.status !== "playing" && exchange.timeline.state === timeline.state;
    if (isIgnored) continue;
    ({ timeline, context } = exchange);
    lastPlayed = index;
    if (exchange.refusal) refused ??= { index, message: `${quote(command)} is refused: ${exchange.refusal.message}` };
  }
  if (!endsWith(timeline, wanted))
    return { type: "failed", failure: refused ?? { index: lastPlayed, message: OUTCOMES[timeline.state.status] } };
  const actions = playedIn(timeline);
  const needsNoMemory = sameJson(executeAll(map, commands), actions);
  const plain = needsNoMemory ? commands : actions.map((action) => commandFor(timeline.state, action));
  return { type: "won", actions, commands: plain };
}
