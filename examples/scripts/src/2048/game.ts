// 2048: slide the tiles, and two equal ones merge. After each move a new tile appears by chance.
import { accept, defineGame, gameOver, makeRandom, parserFor, pick, type Random, randomInt, refuse } from "@kit/core";
import type { AgentOptions } from "@kit/core/agent";
import { type Direction, directions, stepX, stepY } from "@kit/core/grid";
import { z } from "zod";

/** `tiles` go row by row, with 0 for an empty one. */
type View = { readonly tiles: readonly number[]; readonly score: number };
type State = View & { readonly random: Random };
type Move = { readonly type: "move"; readonly direction: Direction };

const PLACES = [0, 1, 2, 3];

/** The four rows or columns, each starting at the edge that the tiles slide towards. */
function linesTowards(direction: Direction): number[][] {
  const order = stepX(direction) + stepY(direction) > 0 ? PLACES.toReversed() : PLACES;
  return PLACES.map((line) => order.map((place) => (stepX(direction) === 0 ? 4 * place + line : 4 * line + place)));
}

function slide(before: View, direction: Direction): View {
  const tiles = [...before.tiles];
  let { score } = before;
  for (const line of linesTowards(direction)) {
    const waiting = line.map((index) => tiles[index] ?? 0).filter((tile) => tile > 0);
    for (const index of line) {
      const tile = waiting.shift() ?? 0;
      const merges = waiting[0] === tile;
      if (merges) waiting.shift();
      if (merges) score += 2 * tile;
      tiles[index] = merges ? 2 * tile : tile;
    }
  }
  return { tiles, score };
}

const canSlide = (view: View, direction: Direction): boolean =>
  slide(view, direction).tiles.some((tile, index) => tile !== view.tiles[index]);

function status(view: View): "playing" | "won" | "lost" {
  if (view.tiles.includes(2048)) return "won";
  return directions.some((direction) => canSlide(view, direction)) ? "playing" : "lost";
}

const moves = directions.map((direction): Move => ({ type: "move", direction }));
const stateSchema = z.object({
  tiles: z.array(z.int().min(0)).length(16),
  score: z.int().min(0),
  random: z.tuple([z.number(), z.number(), z.number(), z.number()]),
});

/** `fours` is how many of a hundred new tiles are a 4. */
export function make2048(version: number, fours: number) {
  function withNewTile({ tiles, score }: View, random: Random): State {
    const empty = [...tiles.keys()].filter((index) => tiles[index] === 0);
    const [place, afterPlace] = pick(random, empty);
    const [roll, afterRoll] = randomInt(afterPlace, 100);
    return { tiles: tiles.with(place, roll < fours ? 4 : 2), score, random: afterRoll };
  }
  return defineGame({
    id: "2048",
    version,
    setup: z.string(),
    action: z.object({ type: z.literal("move"), direction: z.enum(directions) }),
    start(seed) {
      const first = withNewTile({ tiles: Array(16).fill(0), score: 0 }, makeRandom(seed));
      return withNewTile(first, first.random);
    },
    step(state, { direction }) {
      if (status(state) !== "playing") return gameOver(state);
      if (!canSlide(state, direction)) return refuse(state, "blocked", "Nothing can slide that way.");
      return accept(withNewTile(slide(state, direction), state.random));
    },
    actions: (state) => (status(state) === "won" ? [] : moves.filter(({ direction }) => canSlide(state, direction))),
    status,
    view: ({ tiles, score }) => ({ tiles, score }),
    score: ({ score }) => score,
    resample: (state, seed) => ({ ...state, random: makeRandom(seed) }),
    restore: parserFor(stateSchema),
  });
}

const options: AgentOptions<string, State, Move, never, View> = {
  reseed: String,
  spaces: () => ({
    size: moves.length,
    actionAt: (index) => ({ type: "move", direction: directions[index] ?? "up" }),
    indexOf: ({ direction }) => directions.indexOf(direction),
    features: { tiles: { shape: [4, 4], low: 0, high: 2048 } },
    observe: ({ tiles }) => ({ tiles }),
  }),
};

export default { game: make2048(1, 10), setup: "1", ...options };
