import { type Budget, makeBudget, requireObject, requireWhole } from "@kit/core/internal";
import type { Direction } from "../position.js";
import { type Rules, rulesOf } from "../rules.js";
import { type State, statusOf } from "../state.js";
import { requireOwnState } from "../state-check.js";
import { beamSearch, movesOf, type Trail } from "./beam.js";
import { type Chart, chartFor, movesToPortal } from "./chart.js";

/** Options for `planRoute`. */
export interface RouteOptions {
  /** The game from `defineDesert` that the state belongs to. Default: `desert`. */
  readonly game?: { readonly id: string };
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
function anyWin(
  rules: Rules,
  state: State,
  chart: Chart,
  maxMoves: number,
  budget: Budget,
): Trail | "impossible" | "unknown" {
  const hopeless = movesToPortal(chart.siteAt(state.position), state.water) > maxMoves;
  for (let width = FIRST_WIDTH; !hopeless; width *= 4) {
    const { win, exhaustive } = beamSearch(rules, state, chart, maxMoves, { width, temper: "hasty" }, budget);
    if (win) return win;
    if (exhaustive) break;
    if (budget.left <= 0) return "unknown";
  }
  return chart.complete ? "impossible" : "unknown";
}

/** `greedy` also looks for treasure. Without it the route is simply a quick one. */
export function findWin(
  state: State,
  { game, maxMoves, maxNodes = DEFAULT_NODES }: RouteOptions,
  greedy: boolean,
): Trail | "impossible" | "unknown" {
  const rules = rulesOf(game);
  requireOwnState(rules, state);
  requireWhole("maxMoves", maxMoves, 0);
  const budget = makeBudget(maxNodes);
  if (state.ending !== null) return statusOf(state) === "won" ? { state } : "impossible";
  const share = { left: Math.ceil(budget.left / 2) };
  budget.left -= share.left;
  const chart = chartFor(rules, state, maxMoves, share);
  budget.left += share.left;
  const safe = anyWin(rules, state, chart, maxMoves, budget);
  if (typeof safe === "string") return safe;
  // A beam too thin to survive is no use, so with very many moves it plans for as many as the budget can pay for.
  const horizon = Math.min(maxMoves, Math.floor(budget.left / (4 * FIRST_WIDTH)));
  const width = Math.min(WIDEST_GREEDY, Math.floor(budget.left / (4 * Math.max(horizon, 1))));
  const rich = greedy ? beamSearch(rules, state, chart, horizon, { width, temper: "greedy" }, budget).win : undefined;
  return rich && rich.state.treasures > safe.state.treasures ? rich : safe;
}

/** A route that wins within `maxMoves`, thirst, worms and creatures included, with as many treasures as the search can find. */
export function planRoute(state: State, options: RouteOptions): Route {
  requireObject("options", options);
  const win = findWin(state, options, true);
  if (typeof win === "string") return { verdict: win };
  return { verdict: "found", moves: movesOf(win), treasures: win.state.treasures };
}
