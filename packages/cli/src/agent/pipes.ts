// A pipes game for programs: its text, its hints, and what a learner sees.
import type { Game } from "@kit/core";
import type { AgentOptions, Spaces } from "@kit/core/agent";
import {
  type Action,
  type AnyView,
  type ArcadeAction,
  defaultPreview,
  type Pieces,
  startingPipes,
  statusLines,
} from "@kit/pipes";
import type { Hint } from "@kit/pipes/solver";

/** The spaces of a board of any size: a click for each tile, row by row, and then the game's `others`. */
export function boardSpaces<Other extends ArcadeAction = never>(
  pieces: Pieces,
  others: readonly Other[] = [],
): (width: number, height: number) => Spaces<Action | Other, AnyView> {
  const values = ["empty", "blocked", ...startingPipes, ...Object.keys(pieces)];
  const codes = new Map(values.map((name, code) => [name, code]));
  const codeOf = (name = "empty"): number => codes.get(name) ?? 0;
  const named = { low: 0, high: values.length - 1, values };
  return (width, height) => {
    const tiles = width * height;
    return {
      size: tiles + others.length,
      actionAt: (index) => others[index - tiles] ?? { type: "click", x: index % width, y: Math.floor(index / width) },
      indexOf: (action: ArcadeAction) =>
        action.type === "click"
          ? action.y * width + action.x
          : tiles + others.findIndex(({ type }) => type === action.type),
      features: {
        pipes: { shape: [height, width], ...named },
        incoming: { shape: [defaultPreview], ...named },
        goo: { shape: [2], low: 0, high: Math.max(width, height) - 1 },
        progress: { shape: [3], low: 0, high: null },
      },
      observe(view) {
        const pipes = new Array<number>(tiles).fill(0);
        for (const { x, y } of "blocked" in view ? view.blocked : []) pipes[y * width + x] = codeOf("blocked");
        for (const { x, y, pipe } of view.pipes) pipes[y * width + x] = codeOf(pipe);
        const incoming: number[] = [];
        for (let i = 0; i < defaultPreview; i++) incoming.push(codeOf(view.incoming[i]));
        const { x = 0, y = 0 } = view.goo.at(-1) ?? {};
        return {
          pipes,
          incoming,
          goo: [x, y],
          progress: [view.goo.length, view.target, "wait" in view ? view.wait : view.remaining],
        };
      },
    };
  };
}

export function pipesAgent<Setup, State, Other, Event, View extends AnyView>(
  game: Game<Setup, State, Action | Other, Event, View>,
  hint: (state: State) => Hint,
): AgentOptions<Setup, State, Action | Other, Event, View> {
  return {
    describe: ({ state }) => statusLines(game.view(state)).join("\n"),
    hint({ state }) {
      const advice = hint(state);
      // With no pipe to place, the first legal action lets the goo flow or time pass.
      const action = advice.type === "next" ? { type: "click" as const, ...advice.tile } : game.actions(state)[0];
      return { action: action ?? null, message: advice.message };
    },
  };
}
