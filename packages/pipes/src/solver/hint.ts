import { fromNullable, none, type Option } from "fp-ts/lib/Option.js";
import type { ArcadeState } from "../arcade/rules.js";
import { type GameState, PREVIEW, statusOf } from "../classic.js";
import type { Tile } from "../grid.js";
import { type SolverOptions, solveAround, solvePipes } from "./solve.js";

const ARCADE_NODES = 50_000;

/** The next click of the best plan found; none when the game is over. For an arcade game the plan covers the preview. */
export function hint(state: GameState | ArcadeState, options?: SolverOptions): Option<Tile> {
  if (!("deal" in state)) {
    if (state.status !== "playing" || state.phase === "cleared") return none;
    const deal = { incoming: state.queue.pipes.slice(0, PREVIEW), target: 0, preview: PREVIEW, par: null };
    const classic = { grid: state.grid, goo: state.goo, deal, placed: 0, replaced: 0 };
    return fromNullable(solveAround(classic, state.blocked, { maxNodes: ARCADE_NODES, ...options }).clicks[0]);
  }
  if (statusOf(state) !== "playing") return none;
  return fromNullable(solvePipes(state, options).clicks[0] ?? { x: state.goo.x, y: state.goo.y });
}
