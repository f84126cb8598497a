import { PREVIEW } from "../classic.js";
import { gooPath } from "../goo.js";
import type { Tile } from "../grid.js";
import { type BoardView, placedPipes } from "../view.js";
import { paceOf } from "./level.js";
import { type ArcadePhase, type ArcadeState, arcadeScore, msPerTile } from "./rules.js";

/** What the player of an arcade game knows. */
export interface ArcadeView extends BoardView {
  readonly level: number;
  readonly blocked: readonly Tile[];
  readonly phase: ArcadePhase;
  /** Milliseconds until the goo next moves, or the next level starts. */
  readonly wait: number;
  /** How far the goo is through its last tile, from 0 to 1. */
  readonly flow: number;
  readonly hurried: boolean;
}

export function arcadeView(state: ArcadeState): ArcadeView {
  const { status, grid, goo, level, blocked, phase, wait, hurried } = state;
  const { target, countdown } = paceOf(level);
  return {
    status,
    dim: grid.dim,
    pipes: placedPipes(grid, gooPath(goo)),
    goo: gooPath(goo),
    incoming: state.queue.pipes.slice(0, PREVIEW),
    score: arcadeScore(state),
    target,
    level,
    blocked,
    phase,
    wait,
    flow: phase === "cleared" ? 1 : 1 - wait / (phase === "countdown" ? countdown : msPerTile(state)),
    hurried,
  };
}
