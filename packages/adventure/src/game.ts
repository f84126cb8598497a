import type { Problems, ScoredGame } from "@kit/core";
import { checkMap, type GameMap, parseMap } from "@kit/mapfile";
import { type Either, map } from "fp-ts/lib/Either.js";
import type { Action, Event, RefusalCode } from "./action.js";
import { parseAction } from "./action-schema.js";
import { keyOf } from "./model/facts.js";
import type { State, Story } from "./model/state.js";
import { requireState } from "./model/state-check.js";
import { startAdventure } from "./rules/settle.js";
import { upgrade } from "./upgrade.js";
import { legalActions } from "./verbs/legal.js";
import { step } from "./verbs/step.js";
import { type View, viewOf } from "./view.js";

/** Reads a room list or a world file. `parseMap`, in `@kit/mapfile`, also gives the warnings. */
export function loadMap(input: string | Uint8Array): Either<Problems, GameMap> {
  return map((parsed: { readonly map: GameMap }) => parsed.map)(parseMap(input));
}

function storyOf(state: State): Story {
  requireState(state);
  return state.story;
}

/** The adventure as a `Game`. Its setup is a map. */
export const adventure: ScoredGame<GameMap, State, Action, Event, View, RefusalCode> & {
  readonly key: (state: State) => string;
} = {
  id: "adventure",
  version: 2,
  start: startAdventure,
  step,
  actions: legalActions,
  status: (state) => storyOf(state).status,
  view: viewOf,
  score: (state) => storyOf(state).score,
  key: keyOf,
  upgrade,
  parseSetup: checkMap,
  parseAction,
};
