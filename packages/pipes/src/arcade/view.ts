import { PREVIEW } from "../action.js";
import { gooPath } from "../goo.js";
import type { Tile } from "../grid.js";
import type { Pieces, PlayerPipe } from "../pieces.js";
import { type BoardView, boardView, type DefinedBoardView, placedPipes } from "../view.js";
import {
  type ArcadePhase,
  type ArcadeState,
  arcadeScore,
  type DefinedArcadeState,
  fillTime,
  levelOf,
  paceOf,
  type Rules,
} from "./rules.js";

/** What the player of an arcade game knows. */
export interface ArcadeView extends BoardView {
  readonly level: number;
  readonly blocked: readonly Tile[];
  readonly phase: ArcadePhase;
  /** Milliseconds until the goo next moves, or the next level starts. */
  readonly wait: number;
  /** Milliseconds that the goo takes to fill a plain tile. */
  readonly pace: number;
  /** How far the goo is through its last tile, from 0 to 1. */
  readonly flow: number;
  readonly hurried: boolean;
}

/** What the player of a defined arcade game knows. */
export interface DefinedArcadeView<Name extends string = string>
  extends DefinedBoardView<Name>,
    Pick<ArcadeView, "level" | "phase" | "wait" | "pace" | "flow" | "hurried"> {}

function flowOf<Name extends string>(rules: Rules<Name>, state: DefinedArcadeState<Name>): number {
  if (state.phase === "cleared" || state.wait === 0) return 1;
  const whole = state.phase === "countdown" ? levelOf(rules, state.level).countdown : fillTime(rules, state, state.goo);
  return 1 - state.wait / whole;
}

export function arcadeView(rules: Rules<PlayerPipe>, state: ArcadeState): ArcadeView {
  const { status, grid, level, blocked, phase, wait, hurried } = state;
  const goo = gooPath(state.goo);
  return {
    status,
    dim: grid.dim,
    pipes: placedPipes(grid, goo),
    goo,
    incoming: state.queue.pipes.slice(0, PREVIEW),
    score: arcadeScore(state),
    target: levelOf(rules, level).target,
    level,
    blocked,
    phase,
    wait,
    pace: paceOf(rules, state),
    flow: flowOf(rules, state),
    hurried,
  };
}

export function arcadeSummary<Name extends string>(rules: Rules<Name>, state: DefinedArcadeState<Name>): unknown {
  const { grid, level, phase, wait, queue } = state;
  const { pipes, blocked, goo } = boardView(rules.table, grid, state.goo, state);
  const placed = pipes.map(({ x, y, pipe }) => ({ x, y, pipe }));
  return { level, phase, wait, placed, blocked, goo, incoming: queue.pipes.slice(0, PREVIEW) };
}

export function definedArcadeView<Name extends string>(
  rules: Rules<Name>,
  pieces: Pieces<Name>,
  state: DefinedArcadeState<Name>,
): DefinedArcadeView<Name> {
  const { status, grid, goo, level, phase, wait, hurried } = state;
  return {
    status,
    pieces,
    ...boardView(rules.table, grid, goo, state),
    incoming: state.queue.pipes.slice(0, PREVIEW),
    score: arcadeScore(state),
    target: levelOf(rules, level).target,
    level,
    phase,
    wait,
    pace: paceOf(rules, state),
    flow: flowOf(rules, state),
    hurried,
  };
}
