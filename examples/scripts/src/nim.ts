// A fourth game. By implementing Game it gets undo, saves and checkGame.
import {
  accept,
  type Game,
  gameOver,
  loadTimeline,
  orThrow,
  parserFor,
  play,
  refuse,
  saveTimeline,
  startTimeline,
  undo,
} from "@kit/core";
import { checkGame } from "@kit/core/testing";
import { z } from "zod";

type Heaps = readonly number[];
type Take = { readonly type: "take"; readonly heap: number; readonly count: number };
type State = { readonly heaps: Heaps; readonly yourTurn: boolean };

const amount = z.int().min(0).max(99);
const isOver = ({ heaps }: State): boolean => heaps.every((size) => size === 0);

/** Two players take turns to take from one heap. Whoever takes the last stone wins. */
const nim: Game<Heaps, State, Take, Take, State> = {
  id: "nim",
  version: 1,
  start: (heaps) => ({ heaps, yourTurn: true }),
  step(state, take) {
    if (isOver(state)) return gameOver(state);
    const size = state.heaps[take.heap] ?? 0;
    if (take.count < 1 || take.count > size) return refuse(state, "bad-count", `That heap has ${size} stones.`);
    return accept({ heaps: state.heaps.with(take.heap, size - take.count), yourTurn: !state.yourTurn }, [take]);
  },
  actions: ({ heaps }) =>
    heaps.flatMap((size, heap) => Array.from({ length: size }, (_, i) => ({ type: "take", heap, count: i + 1 }))),
  status: (state) => (!isOver(state) ? "playing" : state.yourTurn ? "lost" : "won"),
  view: (state) => state,
  parseSetup: parserFor(z.array(amount)),
  parseAction: parserFor(z.object({ type: z.literal("take"), heap: amount, count: amount })),
};

console.log("Breaches of the laws:", checkGame(nim, [3, 4, 5], { seed: 1, steps: 500 }).length);

const timeline = play(startTimeline(nim, [3, 4, 5]), { type: "take", heap: 0, count: 2 }).state;
const loaded = orThrow(loadTimeline(nim, saveTimeline(timeline)));
console.log("Loaded:", loaded.state.heaps, "Undone:", undo(loaded).state.heaps);
