/** @module @kit/adventure/agent */

import type { Game } from "@kit/core";
import type { GameOptions, Interpreter } from "@kit/core/agent";
import { requireObject } from "@kit/core/internal";
import type { GameMap } from "@kit/mapfile";
import type { Action, Event } from "./action.js";
import { type Context, converse, newContext } from "./parser/converse.js";
import { commandFor } from "./parser/wording.js";
import { arrival } from "./play/arrival.js";
import type { View } from "./play/view.js";
import { hint, wholeHint } from "./solver/hint.js";
import type { State } from "./state/state.js";
import { narrate } from "./text/narrate.js";

const NO_FILES = {
  code: "no-files",
  message: "Files cannot be named here. Use mark and restore, or --save and --load.",
};

const remembering =
  (context: Context): Interpreter<GameMap, State, Action, Event, View> =>
  (before, line, options) => {
    const exchange = converse(before, context, line, options);
    const { timeline, events, request, output } = exchange;
    const wantsFile = request !== null && request.type !== "hint";
    const answer = wantsFile ? NO_FILES.message : request && wholeHint(hint(timeline));
    const text = [output, answer].filter(Boolean).join("\n");
    return {
      timeline,
      events,
      text,
      refusal: wantsFile ? NO_FILES : exchange.refusal,
      next: remembering(exchange.context),
    };
  };

const OPTIONS: GameOptions<GameMap, State, Action, Event, View> = {
  describe: arrival,
  narrate,
  commands: {
    interpret: remembering(newContext),
    wording: (state, action) => commandFor(state, action, { hideText: true }),
  },
  hint(timeline) {
    const advice = hint(timeline);
    return { action: advice.type === "next" ? advice.action : null, message: wholeHint(advice) };
  },
};

/** What `openAgent` needs to serve a story: typed commands, prose and hints. */
export function agentOptions(
  game: Game<GameMap, State, Action, Event, View>,
): GameOptions<GameMap, State, Action, Event, View> {
  requireObject("game", game);
  return OPTIONS;
}
