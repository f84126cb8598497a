import type { ScoredGame } from "@kit/core";
import { blockedOrHoldingGoo } from "../board.js";
import { classicTable } from "../pieces.js";
import { PLAYER_PIPES } from "../pipe.js";
import { arcadeOn } from "./define.js";
import { classicLevels } from "./level.js";
import type { ArcadeAction, ArcadeEvent, ArcadeRefusalCode, ArcadeSetup, ArcadeState } from "./rules.js";
import { type ArcadeView, arcadeView } from "./view.js";

const rules = {
  table: classicTable,
  levels: /* @__PURE__ */ classicLevels(),
  bag: PLAYER_PIPES,
  guard: blockedOrHoldingGoo,
};

/** Pipes against the clock, over ten levels. Time enters as `tick` actions, which a timeline merges. */
export const arcade: ScoredGame<ArcadeSetup, ArcadeState, ArcadeAction, ArcadeEvent, ArcadeView, ArcadeRefusalCode> & {
  readonly key: (state: ArcadeState) => string;
} = /* @__PURE__ */ arcadeOn("pipes-arcade", rules, (state) => arcadeView(rules, state));
