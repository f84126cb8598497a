/** @module @kit/pipes/agent */

import type { Game } from "@kit/core";
import type { GameOptions } from "@kit/core/agent";
import { cached, requireObject } from "@kit/core/internal";
import type { ArcadeAction, ArcadeSetup, DefinedArcadeState } from "./arcade/rules.js";
import type { Setup as ClassicSetup } from "./classic.js";
import type { DefinedSetup } from "./define.js";
import { type AnyView, statusLines } from "./hud.js";
import { classicPieces, type Pieces } from "./pieces.js";
import type { DefinedState } from "./rules.js";
import { dealPipes } from "./setups.js";
import { hint } from "./solver/hint.js";
import { boardSpaces } from "./spaces.js";

type AnySetup = ClassicSetup | ArcadeSetup | DefinedSetup;
type AnyState = DefinedState | DefinedArcadeState;
type AnyGame = Game<AnySetup, AnyState, ArcadeAction, unknown, AnyView> & { readonly pieces?: Pieces };

/** A classic deal keeps its size. A board that was drawn has no seed. */
function withSeed(setup: AnySetup, seed: string | number): AnySetup {
  if ("dim" in setup) return dealPipes({ seed, dim: setup.dim, count: Math.max(1, setup.incoming.length) });
  return "seed" in setup ? { ...setup, seed } : setup;
}

/** The first view of each level that a game may come to. */
function levelsOf(game: AnyGame, setup: AnySetup): AnyView[] {
  const opening = game.view(game.start(setup));
  const next = "level" in opening ? game.parseSetup({ ...setup, level: opening.level + 1 }) : undefined;
  return next?._tag === "Right" ? [opening, ...levelsOf(game, next.right)] : [opening];
}

/** What `openAgent` needs to serve any pipes game: its text, its hints, and what a learner sees. */
export function agentOptions<Setup, State, Action, Event, View extends AnyView>(
  game: Game<Setup, State, Action, Event, View>,
): GameOptions<Setup, State, Action, Event, View>;
// Each kind of game has its own types, and is told from the others by its setup and its view.
export function agentOptions(game: AnyGame): GameOptions<AnySetup, AnyState, ArcadeAction, unknown, AnyView> {
  requireObject("game", game);
  const othersOf = (setup: AnySetup): ArcadeAction[] =>
    "seed" in setup ? game.actions(game.start(setup)).filter(({ type }) => type !== "click") : [];
  return {
    withSeed,
    describe: ({ state }) => statusLines(game.view(state)).join("\n"),
    spaces: cached((setup: AnySetup) =>
      boardSpaces(game.pieces ?? classicPieces, levelsOf(game, setup), othersOf(setup)),
    ),
    hint(timeline) {
      const advice = hint(timeline);
      const { message } = advice;
      if (advice.type === "next") return { action: { type: "click", ...advice.tile }, message };
      // With no pipe to place, the first legal action lets the goo flow or time pass.
      return { action: game.actions(timeline.state)[0] ?? null, message };
    },
  };
}
