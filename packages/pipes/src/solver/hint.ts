import type { ArcadeState } from "../arcade/rules.js";
import { type GameState, PREVIEW, statusOf } from "../classic.js";
import type { Tile } from "../grid.js";
import { type Solution, type SolverOptions, solveAround, solvePipes } from "./solve.js";

/** Advice for the player: where to place the next pipe, or why there is none to place. `message` says it in words. */
export type Hint =
  | { readonly type: "next"; readonly message: string; readonly tile: Tile }
  | { readonly type: "wait" | "over"; readonly message: string };

const ARCADE_NODES = 50_000;

function arcadeClick(state: ArcadeState, options: SolverOptions): Tile | undefined {
  if (state.phase === "cleared") return undefined;
  const deal = { incoming: state.queue.pipes.slice(0, PREVIEW), target: 0, preview: PREVIEW, par: null };
  const classic = { grid: state.grid, goo: state.goo, deal, placed: 0, replaced: 0 };
  return solveAround(classic, state.blocked, "score", { maxNodes: options.maxNodes ?? ARCADE_NODES }).clicks[0];
}

/** What to add to a hint whose plan falls short of par. It claims only what a search has proved. */
function parNote(state: GameState, plan: Solution, options: SolverOptions): string {
  const { par } = state.deal;
  if (par === null || plan.score >= par || !plan.optimal) return "";
  // The plan puts a win first, so a loss might score more.
  const richest = solvePipes(state, options);
  return richest.optimal && richest.score < par ? " Par is out of reach." : " Par is out of reach for a win.";
}

const tryTile = (tile: Tile, note = ""): Hint => ({
  type: "next",
  tile,
  message: `Try column ${tile.x}, row ${tile.y}.${note}`,
});

function classicHint(state: GameState, options: SolverOptions): Hint {
  const plan = solveAround(state, [], "win", options);
  const note = parNote(state, plan, options);
  const [tile] = plan.clicks;
  if (tile) return tryTile(tile, note);
  return { type: "wait", message: `Every pipe is placed. Click the grid to let the goo flow.${note}` };
}

/** The next click of the best plan found: a win first, then the score. For an arcade game the plan covers the preview. */
export function hint(state: GameState | ArcadeState, options: SolverOptions = {}): Hint {
  const classic = "deal" in state;
  if ((classic ? statusOf(state) : state.status) !== "playing") return { type: "over", message: "The game is over." };
  if (classic) return classicHint(state, options);
  const tile = arcadeClick(state, options);
  return tile ? tryTile(tile) : { type: "wait", message: "Wait for the next level." };
}
