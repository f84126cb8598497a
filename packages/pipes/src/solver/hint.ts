import type { ArcadeState } from "../arcade/rules.js";
import { type GameState, PREVIEW, statusOf } from "../classic.js";
import type { Tile } from "../grid.js";
import { type SolverOptions, solveAround } from "./solve.js";

/** Advice for the player: where to place the next pipe, or why there is none to place. `message` says it in words. */
export type Hint =
  | { readonly type: "next"; readonly message: string; readonly tile: Tile }
  | { readonly type: "wait" | "over"; readonly message: string };

const ARCADE_NODES = 50_000;

function arcadeClick(state: ArcadeState, options: SolverOptions): Tile | undefined {
  if (state.phase === "cleared") return undefined;
  const deal = { incoming: state.queue.pipes.slice(0, PREVIEW), target: 0, preview: PREVIEW, par: null };
  const classic = { grid: state.grid, goo: state.goo, deal, placed: 0, replaced: 0 };
  return solveAround(classic, state.blocked, { maxNodes: options.maxNodes ?? ARCADE_NODES }).clicks[0];
}

/** The next click of the best plan found. For an arcade game the plan covers the preview. */
export function hint(state: GameState | ArcadeState, options: SolverOptions = {}): Hint {
  const classic = "deal" in state;
  if ((classic ? statusOf(state) : state.status) !== "playing") return { type: "over", message: "The game is over." };
  const tile = classic ? solveAround(state, [], options).clicks[0] : arcadeClick(state, options);
  if (tile) return { type: "next", tile, message: `Try column ${tile.x}, row ${tile.y}.` };
  return {
    type: "wait",
    message: classic ? "Every pipe is placed. Click the grid to let the goo flow." : "Wait for the next level.",
  };
}
