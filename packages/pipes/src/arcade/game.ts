import type { ScoredGame } from "@kit/core";
import { check, fields, seed, tagged, whole } from "@kit/core/internal";
import { none, some } from "fp-ts/lib/Option.js";
import * as v from "valibot";
import { clickSchema } from "../define.js";
import { allTiles } from "../grid.js";
import { LAST_LEVEL } from "./level.js";
import {
  type ArcadeAction,
  type ArcadeEvent,
  type ArcadeRefusalCode,
  type ArcadeSetup,
  type ArcadeState,
  arcadeScore,
  startArcade,
  stepArcade,
} from "./rules.js";
import { type ArcadeView, arcadeView } from "./view.js";

const TYPICAL_TICK_MS = 250;

const setupSchema = fields({ seed: seed(), level: v.optional(whole(1, LAST_LEVEL)) });
const actionSchema = tagged<ArcadeAction>({
  click: clickSchema(),
  tick: v.object({ type: v.literal("tick"), ms: whole(0) }),
  hurry: v.object({ type: v.literal("hurry") }),
});

function legalActions(state: ArcadeState): readonly ArcadeAction[] {
  const clicks = allTiles(state.grid).map((tile): ArcadeAction => ({ type: "click", ...tile }));
  const all: ArcadeAction[] = [{ type: "tick", ms: TYPICAL_TICK_MS }, { type: "hurry" }, ...clicks];
  return all.filter((action) => stepArcade(state, action).ok);
}

/** Pipes against the clock, over ten levels. Time enters as `tick` actions, which a timeline merges. */
export const arcade: ScoredGame<ArcadeSetup, ArcadeState, ArcadeAction, ArcadeEvent, ArcadeView, ArcadeRefusalCode> = {
  id: "pipes-arcade",
  version: 1,
  start: startArcade,
  step: stepArcade,
  actions: legalActions,
  status: (state) => state.status,
  view: arcadeView,
  score: arcadeScore,
  parseSetup: (raw) => check(setupSchema, raw, "The setup"),
  parseAction: (raw) => check(actionSchema, raw, "The action"),
  mergeActions: (first, second) =>
    first.type === "tick" && second.type === "tick" && Number.isSafeInteger(first.ms + second.ms)
      ? some({ type: "tick", ms: first.ms + second.ms })
      : none,
};
