import { type Budget, makeBudget, requireWhole } from "@kit/core/internal";
import type { Direction } from "../position.js";
import type { State } from "../state.js";
import { beamSearch, movesOf, type Trail } from "./beam.js";
import { type Chart, chartFor, movesToPortal } from "./chart.js";

/** Options for `planRoute`. */
export interface RouteOptions {
  readonly maxMoves: number;
  /** How many tiles and moves the search may look at. Default 1,000,000. */
  readonly maxNodes?: number;
}

/** A winning route, proof that there is none (`impossible`), or the end of the budget (`unknown`). */
export type Route =
  | { readonly verdict: "found"; readonly moves: readonly Direction[]; readonly treasures: number }
  | { readonly verdict: "impossible" | "unknown" };

const DEFAULT_NODES = 1_000_000;
const FIRST_WIDTH = 32;
const WIDEST_GREEDY = 150;

/** Widens the beam until it finds a win or has left nothing out. */
function anyWin(state: State, chart: Chart, maxMoves: number, budget: Budget): Trail | "impossible" | "unknown" {
  const hopeless = movesToPortal(chart.siteAt(state.position), state.water) > maxMoves;
  for (let width = FIRST_WIDTH; !hopeless; width *= 4) {
    const { win, exhaustive } = beamSearch(state, chart, maxMoves, { width, temper: "hasty" }, budget);
    if (win) return win;
    if (exhaustive) break;
    if (budget.left <= 0) return "unknown";
  }
  return chart.complete ? "impossible" : "unknown";
}

/** `greedy` also looks for treasure. Without it the route is simply a quick one. */
export function findRoute(state: State, { maxMoves, maxNodes = DEFAULT_NODES }: RouteOptions, greedy: boolean): Route {
  requireWhole("maxMoves", maxMoves, 0);
  const budget = makeBudget(maxNodes);
  if (state.ending !== null)
    return state.ending === "portal"
      ? { verdict: "found", moves: [], treasures: state.treasures }
      : { verdict: "impossible" };
  const share = { left: Math.ceil(budget.left / 2) };
  budget.left -= share.left;
  const chart = chartFor(state, maxMoves, share);
  budget.left += share.left;
  const safe = anyWin(state, chart, maxMoves, budget);
  if (typeof safe === "string") return { verdict: safe };
  // A beam too thin to survive is no use, so with very many moves it plans for as many as the budget can pay for.
  const horizon = Math.min(maxMoves, Math.floor(budget.left / (4 * FIRST_WIDTH)));
  const width = Math.min(WIDEST_GREEDY, Math.floor(budget.left / (4 * Math.max(horizon, 1))));
  const rich = greedy ? beamSearch(state, chart, horizon, { width, temper: "greedy" }, budget).win : undefined;
  const best = rich && rich.state.treasures > safe.state.treasures ? rich : safe;
  return { verdict: "found", moves: movesOf(best), treasures: best.state.treasures };
}

/** A route that wins within `maxMoves`, thirst and worms included, with as many treasures as the search can find. */
export function planRoute(state: State, options: RouteOptions): Route {
  return findRoute(state, options, true);
}
