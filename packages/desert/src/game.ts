import type { ScoredGame } from "@kit/core";
import { badArgument, check, oneOf, tagged } from "@kit/core/internal";
import * as v from "valibot";
import type { Action, Event, RefusalCode } from "./action.js";
import type { Config } from "./config.js";
import { move } from "./move.js";
import { parseConfig } from "./parse.js";
import { DIRECTIONS } from "./position.js";
import { type State, startDesert, statusOf } from "./state.js";
import { type View, viewOf } from "./view.js";

const actionSchema = tagged<Action>({ move: v.object({ type: v.literal("move"), direction: oneOf(DIRECTIONS) }) });

/** The desert as a `Game`. Its setup is a config, and its score the treasures collected. */
export const desert: ScoredGame<Config, State, Action, Event, View, RefusalCode> = {
  id: "desert",
  version: 1,
  start: startDesert,
  step: (state, { type, direction }) =>
    type === "move" ? move(state, direction) : badArgument("action.type", "move", type),
  actions: (state) =>
    statusOf(state) === "playing" ? DIRECTIONS.map((direction) => ({ type: "move", direction })) : [],
  status: statusOf,
  view: viewOf,
  score: (state) => state.treasures,
  parseSetup: parseConfig,
  parseAction: (raw) => check(actionSchema, raw, "The action"),
};
