import type { Problems, ScoredGame } from "@kit/core";
import { check, oneOf, tagged } from "@kit/core/internal";
import { checkMap, directions, type GameMap, parseMap } from "@kit/mapfile";
import { type Either, map } from "fp-ts/lib/Either.js";
import * as v from "valibot";
import type { Action, Event, RefusalCode } from "./action.js";
import { keyOf } from "./model/facts.js";
import type { State, Story } from "./model/state.js";
import { requireState } from "./model/state-check.js";
import { startAdventure } from "./rules/settle.js";
import { legalActions } from "./verbs/legal.js";
import { step } from "./verbs/step.js";
import { type View, viewOf } from "./view.js";

const text = v.string("text");
const direction = oneOf(directions);

const actionSchema = tagged<Action>({
  move: v.object({ type: v.literal("move"), direction }),
  pickup: v.object({ type: v.literal("pickup"), item: text }),
  drop: v.object({ type: v.literal("drop"), item: text }),
  use: v.object({ type: v.literal("use"), item: text }),
  unlock: v.object({ type: v.literal("unlock"), direction }),
  examine: v.object({ type: v.literal("examine"), thing: text }),
  talk: v.object({ type: v.literal("talk"), person: text, topic: v.optional(text) }),
  give: v.object({ type: v.literal("give"), item: text, person: text }),
  do: v.object({ type: v.literal("do"), verb: text, thing: v.optional(text), target: v.optional(text) }),
});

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
  version: 1,
  start: startAdventure,
  step,
  actions: legalActions,
  status: (state) => storyOf(state).status,
  view: viewOf,
  score: (state) => storyOf(state).score,
  key: keyOf,
  parseSetup: checkMap,
  parseAction: (raw) => check(actionSchema, raw, "The action"),
};
