import { badArgument, badState, makeBudget, sameJson } from "@kit/core/internal";
import { anyObstacle } from "../board.js";
import type { GameState } from "../classic.js";
import type { DefinedGame } from "../define.js";
import { heightOf, type Tile } from "../grid.js";
import { classicTable, type Pieces, type Table } from "../pieces.js";
import { tableOf } from "../pieces-check.js";
import { click, type DefinedState, pipesLeft, scoreOf, statusIn } from "../rules.js";
import { isState } from "../state-check.js";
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

/** Options for `solvePipes`. */
export interface SolveOptions extends SolverOptions {
  /** Puts a win before the score, so that a game that is lost is given only when no win is found. */
  readonly mustWin?: boolean;
}

/** A way to play out a classic or defined game. */
export interface Solution {
  /** One for each pipe still incoming. */
  readonly clicks: readonly Tile[];
  /** The game's score once those are placed and the goo has run out. */
  readonly score: number;
  /** True only when no better score exists. With `mustWin`, only games that are won count, if there are any. */
  readonly optimal: boolean;
}

/** A solution, and more about it. */
export interface SolveResult extends Solution {
  readonly wins: boolean;
  /** How many pipes the search tried laying. */
  readonly nodes: number;
}

const DEFAULT_NODES = 15_000_000;

/** A defined game as it is, or as its timeline holds it. */
export type GivenGame<
  G extends { readonly id: string; readonly status: unknown; readonly view: unknown; readonly pieces: unknown },
> = Pick<G, "id" | "status" | "view"> & Partial<Pick<G, "pieces">>;

/** What the solver needs of a defined game. */
export interface PiecesGame<State> {
  readonly id: string;
  readonly pieces?: Pieces;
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

/** Whether the faster of the two engines will do. It knows only the classic seven, on a square with no fixed pipes. */
function isClassic(table: Table, { grid, deal }: DefinedState): boolean {
  return heightOf(grid) === grid.dim && !deal.fixed?.length && sameJson(table.shapes, classicTable.shapes);
}

/** The best plan that the budget allows. `optimal` is by the given priority. */
export function plan(
  table: Table,
  state: DefinedState,
  priority: Priority,
  { maxNodes = DEFAULT_NODES }: SolverOptions,
): SolveResult {
  const budget = makeBudget(maxNodes);
  const isPlain = isClassic(table, state);
  const sketch = (): Sketch => (isPlain ? new ClassicSketch(state) : new PieceSketch(table, state));
  const { clicks, optimal, nodes } =
    pipesLeft(state) === 0
      ? { clicks: [], optimal: true, nodes: 0 }
      : search(sketch, state.deal.target - state.goo.path.length, priority, budget);
  const end = playOut(table, state, clicks);
  return { clicks, score: scoreOf(end), optimal, wins: statusIn(table, end) === "won", nodes };
}

/** The best clicks that the budget allows, for any state of a game made by `definePipes`. */
export function solvePipes<Name extends string>(
  state: DefinedState<Name>,
  options: SolveOptions & { readonly game: GivenGame<DefinedGame<Name>> },
): SolveResult;
/** The best clicks that the budget allows, for any classic state. Of equal scores, a win is preferred. Deterministic. */
export function solvePipes(state: GameState, options?: SolveOptions): SolveResult;
export function solvePipes(
  state: DefinedState,
  options: SolveOptions & { readonly game?: PiecesGame<DefinedState> } = {},
): SolveResult {
  const { game, mustWin = false } = options;
  if (!isState(state)) badState(game?.id ?? "pipes");
  return plan(tableFor(game, state, state.deal.variant), state, mustWin ? "win" : "score", options);
}
