import { badArgument, badState, makeBudget } from "@kit/core/internal";
import { anyObstacle } from "../board.js";
import type { GameState } from "../classic.js";
import type { DefinedGame } from "../define.js";
import type { Tile } from "../grid.js";
import { classicTable, type Pieces, type Table } from "../pieces.js";
import { click, type DefinedState, pipesLeft, scoreOf, statusIn } from "../rules.js";
import { isState } from "../state-check.js";
import { tableOf } from "../table.js";
import { ClassicSketch } from "./classic-sketch.js";
import { PieceSketch } from "./piece-sketch.js";
import type { Priority } from "./rank.js";
import { search } from "./search.js";
import type { Sketch } from "./sketch.js";

/** Options for the pipes solver. */
export interface SolverOptions {
  /** How many pipes the search may try laying before it gives its best so far. Default 15,000,000. */
  readonly maxNodes?: number;
}

/** A way to play out a classic or defined game. */
export interface Solution {
  /** One for each pipe still incoming. */
  readonly clicks: readonly Tile[];
  /** The game's score once those are placed and the goo has run out. */
  readonly score: number;
  /** True only when no better score exists. */
  readonly optimal: boolean;
}

const DEFAULT_NODES = 15_000_000;

/** What the solver needs of a defined game. */
export interface PiecesGame<State> {
  readonly id: string;
  readonly pieces: Pieces;
  status(state: State): unknown;
}

/** The table that reads a state. One that carries the id of a defined game needs that game. */
export function tableFor<State>(game: PiecesGame<State> | undefined, state: State, variant: string | undefined): Table {
  if (!game?.pieces)
    return variant === undefined
      ? classicTable
      : badArgument("options.game", "the defined game that this state belongs to", game);
  // This throws for another game's state.
  game.status(state);
  return tableOf(game.pieces);
}

function playOut(table: Table, from: DefinedState, clicks: readonly Tile[]): DefinedState {
  let state = clicks.reduce((now, { x, y }) => click(table, now, x, y, anyObstacle).state, from);
  while (pipesLeft(state) === 0 && statusIn(table, state) === "playing")
    state = click(table, state, 0, 0, anyObstacle).state;
  return state;
}

/** The best plan that the budget allows. `optimal` is by the given priority. */
export function plan(
  table: Table,
  state: DefinedState,
  priority: Priority,
  { maxNodes = DEFAULT_NODES }: SolverOptions,
): Solution & { readonly wins: boolean } {
  const budget = makeBudget(maxNodes);
  const sketch = (): Sketch => (table === classicTable ? new ClassicSketch(state) : new PieceSketch(table, state));
  const { clicks, optimal } =
    pipesLeft(state) === 0
      ? { clicks: [], optimal: true }
      : search(sketch, state.deal.target - state.goo.path.length, priority, budget);
  const end = playOut(table, state, clicks);
  return { clicks, score: scoreOf(end), optimal, wins: statusIn(table, end) === "won" };
}

/** The best clicks that the budget allows, for any state of a game made by `definePipes`. */
export function solvePipes<Name extends string>(
  state: DefinedState<Name>,
  options: SolverOptions & { readonly game: DefinedGame<Name> },
): Solution;
/** The best clicks that the budget allows, for any classic state. Of equal scores, a win is preferred. Deterministic. */
export function solvePipes(state: GameState, options?: SolverOptions): Solution;
export function solvePipes(
  state: DefinedState,
  options: SolverOptions & { readonly game?: PiecesGame<DefinedState> } = {},
): Solution {
  const { game } = options;
  if (!isState(state)) badState(game?.id ?? "pipes");
  const { clicks, score, optimal } = plan(tableFor(game, state, state.deal.variant), state, "score", options);
  return { clicks, score, optimal };
}
