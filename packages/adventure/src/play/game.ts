import type { Problem, Problems, ScoredGame, Timeline } from "@kit/core";
import { history } from "@kit/core";
import { unlessProblems } from "@kit/core/internal";
import { callsOf, checkMap, type GameMap, parseMap } from "@kit/mapfile";
import { type Either, flatMap, map } from "fp-ts/lib/Either.js";
import type { Action, Event, RefusalCode } from "../action.js";
import { requireState } from "../state/check.js";
import { keyOf } from "../state/key.js";
import type { State } from "../state/state.js";
import { summaryOf } from "../state/summary.js";
import { lacking } from "../story/code.js";
import { storyOf } from "../story/story.js";
import { parseAction } from "./action-schema.js";
import type { Functions } from "./functions.js";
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

/** The functions that a story calls and a game lacks. */
export function lackedBy({ conditions = {}, effects = {} }: Functions, story: GameMap): Problem[] {
  return callsOf(story)
    .filter(({ name, as }) => !Object.hasOwn(as === "condition" ? conditions : effects, name))
    .map(({ name, as, path }) => ({ code: "unknown-function", message: lacking(name, as), path }));
}

export function parserWith(functions: Functions, prepare: (story: GameMap) => GameMap): AdventureGame["parseSetup"] {
  return (raw) => map(prepare)(flatMap(checkMap(raw), (story) => unlessProblems(lackedBy(functions, story), story)));
}

/** An adventure as a `Game`. Its setup is a story. */
export type AdventureGame = ScoredGame<GameMap, State, Action, Event, View, RefusalCode> & {
  readonly key: (state: State) => string;
};

/** The adventure as a `Game`, for stories that call no function. */
export const adventure: AdventureGame = {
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
  parseSetup: /* @__PURE__ */ parserWith({}, (story) => story),
  parseAction,
};

/** The actions of a game, without those that were undone. */
export const playedIn = (timeline: AdventureTimeline): readonly Action[] =>
  history(timeline).actions.slice(0, timeline.cursor);
