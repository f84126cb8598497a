import type { Problems, ScoredGame, Timeline } from "@kit/core";
import { checkMap, type GameMap, parseMap } from "@kit/mapfile";
import { type Either, map } from "fp-ts/lib/Either.js";
import type { Action, Event, RefusalCode } from "../action.js";
import { requireState } from "../state/check.js";
import { keyOf } from "../state/key.js";
import type { State } from "../state/state.js";
import { summaryOf } from "../state/summary.js";
import { storyOf } from "../story/story.js";
import { parseAction } from "./action-schema.js";
import { legalActions } from "./legal.js";
import { startAdventure, step } from "./step.js";
import { upgrade } from "./upgrade.js";
import { type View, viewOf } from "./view.js";

/** An adventure in progress, with its past. */
export type AdventureTimeline = Timeline<GameMap, State, Action, Event, View>;

/** Reads a room list or a world file. `parseMap`, in `@kit/mapfile`, also gives the warnings. */
export function loadMap(input: string | Uint8Array): Either<Problems, GameMap> {
  return map((parsed: { readonly map: GameMap }) => parsed.map)(parseMap(input));
}

function checked(state: State): State {
  requireState(state);
  return state;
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
  status: (state) => checked(state).status,
  // A description may hang on luck, and a resampled state must look the same.
  view: (state) => viewOf(checked(state).luck ? { ...state, luck: undefined } : state),
  score: (state) => checked(state).score,
  key: keyOf,
  summary: summaryOf,
  resample: (state, seed) => (storyOf(checked(state).map).lucky ? { ...state, luck: `sample ${seed}` } : state),
  upgrade,
  parseSetup: checkMap,
  parseAction,
};
