import { badState, isTimeline, makeBudget, requireWhole } from "@kit/core/internal";
import type { DefinedArcade } from "../arcade/define.js";
import { arcade } from "../arcade/game.js";
import type { ArcadeState, DefinedArcadeState } from "../arcade/rules.js";
import type { GameState } from "../classic.js";
import type { DefinedGame } from "../define.js";
import type { Tile } from "../grid.js";
import { classicTable, type Table } from "../pieces.js";
import { type DefinedState, statusIn } from "../rules.js";
import { isArcadeState, isState } from "../state-check.js";
import { nextTile } from "./arcade-plan.js";
import { type GivenGame, type PiecesGame, plan, type SolverOptions, tableFor } from "./solve.js";

/** Advice for the player: where to place the next pipe, or why there is none to place. `message` says it in words. */
export type Hint =
  | {
      readonly type: "next";
      readonly message: string;
      readonly tile: Tile;
      /** Whether it is proved best. An arcade's never is, as it cannot know the pipes beyond the preview. */
      readonly optimal?: boolean;
      /** Present when it is proved that no clicks can win any more, so that undoing is the better advice. */
      readonly hopeless?: true;
    }
  | { readonly type: "wait" | "over"; readonly message: string; readonly hopeless?: true };

/** Options for `hint`. */
export interface HintOptions extends SolverOptions {
  /** What the message calls the first column and row. Default 0. `tile` always counts from 0. */
  readonly countFrom?: 0 | 1;
  /** In an arcade, how many milliseconds the player takes to lay a pipe. Default 1,000. */
  readonly msPerPipe?: number;
}

/** What a hint needs of either kind of defined game. */
interface AnyGame extends PiecesGame<DefinedState | DefinedArcadeState> {
  view(state: DefinedState | DefinedArcadeState): { readonly target: number; readonly pace?: number };
}

/** A timeline of any pipes game. */
interface AnyTimeline {
  readonly game: Pick<AnyGame, "id" | "status" | "view">;
  readonly state: DefinedState | DefinedArcadeState;
  readonly cursor: number;
}

const ARCADE_NODES = 50_000;
const OVER: Hint = { type: "over", message: "The game is over." };

const tryTile = (tile: Tile, { countFrom = 0 }: HintOptions, optimal = false, note = ""): Hint => ({
  type: "next",
  tile,
  optimal,
  message: `Try column ${tile.x + countFrom}, row ${tile.y + countFrom}.${note}`,
});

function arcadeHint(state: DefinedArcadeState, game: AnyGame | undefined, options: HintOptions): Hint {
  const table = tableFor(game, state, state.variant);
  if (state.status !== "playing") return OVER;
  if (state.phase === "cleared") return { type: "wait", message: "Wait for the next level." };
  const { maxNodes = ARCADE_NODES, msPerPipe = 1000 } = options;
  requireWhole("msPerPipe", msPerPipe, 1);
  const viewer: AnyGame = game ?? arcade;
  const { target, pace = 0 } = viewer.view(state);
  const tile = nextTile(table, state, { target, pace, msPerPipe }, makeBudget(maxNodes));
  return tile ? tryTile(tile, options) : { type: "wait", message: "No tile can take a pipe." };
}

/** What to add to a hint whose plan falls short. It claims only what a search has proved. */
function shortfall(table: Table, state: DefinedState, best: ReturnType<typeof plan>, options: SolverOptions): string {
  const { par } = state.deal;
  if (!best.optimal) return "";
  if (!best.wins && table !== classicTable) return " A win is out of reach.";
  if (par === null || best.score >= par) return "";
  // The plan puts a win first, so a loss might score more.
  const richest = plan(table, state, "score", options);
  return richest.optimal && richest.score < par ? " Par is out of reach." : " Par is out of reach for a win.";
}

function classicHint(table: Table, state: DefinedState, options: HintOptions): Hint {
  if (statusIn(table, state) !== "playing") return OVER;
  const best = plan(table, state, "win", options);
  const note = shortfall(table, state, best, options);
  const [tile] = best.clicks;
  const advice: Hint = tile
    ? tryTile(tile, options, best.optimal, note)
    : { type: "wait", message: `Every pipe is placed. Click the grid to let the goo flow.${note}` };
  return best.optimal && !best.wins ? { ...advice, hopeless: true } : advice;
}

/** The next click of the best plan found, for a timeline of any pipes game. */
export function hint(timeline: AnyTimeline, options?: HintOptions): Hint;
/** The next click of the best plan found, in a game made by `definePipes`. */
export function hint<Name extends string>(
  state: DefinedState<Name>,
  options: HintOptions & { readonly game: GivenGame<DefinedGame<Name>> },
): Hint;
/** The next click of the best plan found for the preview and the clock, in a game made by `defineArcade`. */
export function hint<Name extends string>(
  state: DefinedArcadeState<Name>,
  options: HintOptions & { readonly game: GivenGame<DefinedArcade<Name>> },
): Hint;
/** The next click of the best plan found: a win first, then the score. For an arcade game the plan covers the preview and the clock. */
export function hint(state: GameState | ArcadeState, options?: HintOptions): Hint;
export function hint(
  from: DefinedState | DefinedArcadeState | AnyTimeline,
  options: HintOptions & { readonly game?: AnyGame } = {},
): Hint {
  requireWhole("countFrom", options.countFrom ?? 0, 0, 1);
  const { state, game } = isTimeline(from) ? from : { state: from, game: options.game };
  if (isState(state)) return classicHint(tableFor(game, state, state.deal.variant), state, options);
  return isArcadeState(state) ? arcadeHint(state, game, options) : badState(game?.id ?? "pipes");
}
