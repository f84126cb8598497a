// Four in a row: two players take turns to drop a disc into a column.
import { accept, defineGame, gameOver, refuse } from "@kit/core";
import { z } from "zod";

/** Each column is its discs from the bottom up, such as "xox". */
type State = {
  readonly height: number;
  readonly columns: readonly string[];
  readonly turn: number;
  readonly winner: number | null;
};

const DISCS = "xo";

// biome-ignore format: reads as a table
const LINES = [[1, 0], [0, 1], [1, 1], [1, -1]] as const;

function makesFour(columns: readonly string[], x: number, y: number): boolean {
  const disc = columns[x]?.[y];
  function run(dx: number, dy: number): number {
    let length = 0;
    while (columns[x + dx * (length + 1)]?.[y + dy * (length + 1)] === disc) length++;
    return length;
  }
  return LINES.some(([dx, dy]) => run(dx, dy) + 1 + run(-dx, -dy) >= 4);
}

const isOver = ({ height, columns, winner }: State): boolean =>
  winner !== null || columns.every((discs) => discs.length === height);

const side = z.int().min(1).max(20);

export const fourInARow = defineGame({
  id: "four-in-a-row",
  setup: z.object({ width: side, height: side }),
  action: z.object({ type: z.literal("drop"), column: z.int() }),
  start: ({ width, height }): State => ({ height, columns: Array(width).fill(""), turn: 0, winner: null }),
  step(state, { column }) {
    const { height, turn } = state;
    const discs = state.columns[column];
    if (isOver(state)) return gameOver(state);
    if (discs === undefined) return refuse(state, "no-column", "There is no such column.");
    if (discs.length === height) return refuse(state, "full", "That column is full.");
    const columns = state.columns.with(column, discs + DISCS[turn]);
    return accept({ height, columns, turn: 1 - turn, winner: makesFour(columns, column, discs.length) ? turn : null });
  },
  actions({ height, columns, winner }) {
    const open = winner === null ? columns.map((_, column) => column) : [];
    return open.filter((column) => columns[column]?.length !== height).map((column) => ({ type: "drop", column }));
  },
  status: (state) => (!isOver(state) ? "playing" : state.winner === 0 ? "won" : "lost"),
  turn: ({ turn }) => turn,
  payoffs: ({ winner }) => (winner === null ? [0.5, 0.5] : [1 - winner, winner]),
  view: ({ height, columns }) =>
    Array.from({ length: height }, (_, row) => columns.map((discs) => discs[height - 1 - row] ?? ".").join(" ")),
  key: ({ columns }) => columns.join(),
});
