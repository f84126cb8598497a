// An adventure for programs: typed commands, and its prose.
import {
  type Action,
  arrival,
  type Context,
  commandFor,
  converse,
  type Event,
  type GameMap,
  narrate,
  newContext,
  type State,
  type View,
} from "@kit/adventure";
import { hint } from "@kit/adventure/solver";
import type { AgentOptions, Interpreter } from "@kit/core/agent";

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
    const answer = wantsFile ? NO_FILES.message : request && hint(timeline).message;
    const text = [output, answer].filter(Boolean).join("\n");
    return {
      timeline,
      events,
      text,
      refusal: wantsFile ? NO_FILES : exchange.refusal,
      next: remembering(exchange.context),
    };
  };

export const adventureAgent: AgentOptions<GameMap, State, Action, Event, View> = {
  describe: arrival,
  narrate,
  commands: {
    interpret: remembering(newContext),
    wording: (state, action) => commandFor(state, action, { hideText: true }),
  },
  hint(timeline) {
    const advice = hint(timeline);
    return { action: advice.type === "next" ? advice.action : null, message: advice.message };
  },
};
