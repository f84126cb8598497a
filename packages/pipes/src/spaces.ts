// A board as a learner meets it: numbered actions, and arrays.
import type { Spaces } from "@kit/core/agent";
import { type Action, PREVIEW } from "./action.js";
import type { ArcadeAction } from "./arcade/rules.js";
import { type AnyView, sizeOf } from "./hud.js";
import { type Pieces, SIDES } from "./pieces.js";

/** A click for each tile, row by row, and then the game's `others`. The board is large enough for each of the levels. */
export function boardSpaces(
  pieces: Pieces,
  levels: readonly AnyView[],
  others: readonly ArcadeAction[],
): Spaces<Action | ArcadeAction, AnyView> {
  const values = ["empty", "blocked", ...SIDES, ...Object.keys(pieces)];
  const codes = new Map(values.map((name, code) => [name, code]));
  const codeOf = (name = "empty"): number => codes.get(name) ?? 0;
  const named = { low: 0, high: values.length - 1, values };
  const width = Math.max(...levels.map((view) => sizeOf(view).width));
  const height = Math.max(...levels.map((view) => sizeOf(view).height));
  const tiles = width * height;
  return {
    size: tiles + others.length,
    actionAt: (index) => others[index - tiles] ?? { type: "click", x: index % width, y: Math.floor(index / width) },
    indexOf: (action) =>
      action.type === "click"
        ? action.y * width + action.x
        : tiles + others.findIndex(({ type }) => type === action.type),
    features: {
      pipes: { shape: [height, width], ...named },
      incoming: { shape: [PREVIEW], ...named },
      goo: { shape: [2], low: 0, high: Math.max(width, height) - 1 },
      progress: { shape: [3], low: 0, high: null },
    },
    observe(view) {
      const size = sizeOf(view);
      const pipes = new Array<number>(tiles).fill(codeOf("blocked"));
      for (let y = 0; y < size.height; y++) pipes.fill(codeOf("empty"), y * width, y * width + size.width);
      for (const { x, y } of "blocked" in view ? view.blocked : []) pipes[y * width + x] = codeOf("blocked");
      for (const { x, y, pipe } of view.pipes) pipes[y * width + x] = codeOf(pipe);
      const incoming: number[] = [];
      for (let i = 0; i < PREVIEW; i++) incoming.push(codeOf(view.incoming[i]));
      const { x = 0, y = 0 } = view.goo.at(-1) ?? {};
      return {
        pipes,
        incoming,
        goo: [x, y],
        progress: [view.goo.length, view.target, "wait" in view ? view.wait : view.remaining],
      };
    },
  };
}
