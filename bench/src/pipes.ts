import { createRequire } from "node:module";
import { orNull } from "@kit/core";
import {
  clickTile,
  type GameState,
  type GooFlow,
  type Grid,
  getScore,
  gridGooPropagate,
  makeGrid,
  type Pipe,
  pipeAt,
  pipes,
  placePipe,
  startGoo,
  type Tile,
} from "@kit/pipes";
import { produce } from "immer";
import { clicking } from "./inputs.js";
import { accepted, faster, flat, type Job, type Row } from "./measure.js";

const { Client }: typeof import("boardgame.io/client") = createRequire(import.meta.url)("boardgame.io/client");

/** The peers' state, and the same rule for them to run on a draft of it. */
interface Plain {
  rows: (Pipe | null)[][];
  placed: number;
  replaced: number;
}

const { setup, clicks } = clicking(7, 30);
const start = (): Plain => ({
  rows: Array.from({ length: 7 }, (_, y) => Array.from({ length: 7 }, (_, x) => (x + y === 0 ? "R" : null))),
  placed: 0,
  replaced: 0,
});

function click(draft: Plain, { x, y }: Tile): void {
  const row = draft.rows[y];
  const pipe = setup.incoming[draft.placed];
  if (!row || !pipe || row[x] === undefined || (x === setup.x && y === setup.y)) return;
  if (row[x] !== null) draft.replaced++;
  row[x] = pipe;
  draft.placed++;
}

/** Whole games of thirty clicks. Making the first state is not timed. */
function games<State>(count: number, play: () => State, answer: (end: State) => unknown): Job {
  return {
    operations: count * clicks.length,
    run() {
      for (let game = 1; game < count; game++) play();
      return answer(play());
    },
  };
}

const playOurs = (from: GameState, tiles: readonly Tile[]): GameState =>
  tiles.reduce((state, { x, y }) => accepted(clickTile(state, x, y)), from);
const first = pipes.start(setup);
const ours = games(
  20_000,
  () => playOurs(first, clicks),
  (end) => [start().rows.map((row, y) => row.map((_, x) => orNull(pipeAt(end.grid, x, y)))), getScore(end)],
);
const plainAnswer = (end: Plain | undefined): unknown => end && [end.rows, 50 * (1 - end.replaced)];

export function peers(): Row[] {
  const client = Client<Plain>({
    game: { setup: start, moves: { click: ({ G }, tile: Tile) => click(G, tile) } },
    numPlayers: 1,
    debug: false,
  });
  const inClient = (): Plain | undefined => {
    client.reset();
    for (const tile of clicks) client.moves.click?.(tile);
    return client.getState()?.G;
  };
  const frozen = produce(start(), () => {});
  const withImmer = (): Plain => clicks.reduce((state, tile) => produce(state, (draft) => click(draft, tile)), frozen);
  return [
    faster("Pipes clicks, 7×7, beside a boardgame.io client", 100, ours, games(100, inClient, plainAnswer)),
    faster("Pipes clicks, 7×7, beside immer", 5, ours, games(1000, withImmer, plainAnswer)),
  ];
}

export function bigGrid(): Row[] {
  const job = (dim: number, count: number, repeats: number): Job => {
    const game = clicking(dim, count);
    const from = pipes.start(game.setup);
    return {
      operations: count * repeats,
      run: () => Array.from({ length: repeats }, () => playOurs(from, game.clicks).grid.dim),
    };
  };
  return [
    flat("A click at 1000×1000 beside 7×7, games of 1,000 random clicks", 4, job(1000, 1000, 200), job(7, 1000, 200)),
  ];
}

/** A grid filled by one pipeline that winds from row to row. */
function winding(dim: number): Grid {
  let grid = placePipe(makeGrid(dim), "R", 0, 0);
  for (let i = 1; i < dim * dim; i++) {
    const x = i % dim;
    const y = Math.floor(i / dim);
    grid = placePipe(grid, x === dim - 1 ? (y % 2 ? "TL" : "BL") : x === 0 ? (y % 2 ? "BR" : "TR") : "LR", x, y);
  }
  return grid;
}

export function longGoo(): Row[] {
  const flow = (from: GooFlow, grid: Grid, steps: number): GooFlow => {
    let goo = from;
    for (let i = 0; i < steps; i++) goo = gridGooPropagate(goo, grid);
    if (gridGooPropagate(goo, grid) === goo) throw new Error("The goo got stuck.");
    return goo;
  };
  const job = (dim: number, length: number): Job => {
    const grid = winding(dim);
    const goo = flow(startGoo(0, 0, "right"), grid, length);
    return { operations: 64 * 10_000, run: () => Array.from({ length: 10_000 }, () => flow(goo, grid, 64).x) };
  };
  return [
    flat(
      "A goo step on a path of 100,000 beside one of 100, each on a grid that it fills",
      2,
      job(320, 100_000),
      job(13, 100),
    ),
  ];
}
