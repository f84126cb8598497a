import type { Problems, ScoredGame } from "@kit/core";
import { directions } from "@kit/core/grid";
import { check, fields, oneOf, unlessProblems, whole } from "@kit/core/internal";
import { type Either, flatMap } from "fp-ts/lib/Either.js";
import * as v from "valibot";
import type { Action, Event, RefusalCode } from "./action.js";
import { holdingGoo } from "./board.js";
import { type GameState, gamestateInit, type Setup } from "./classic.js";
import { gameOn } from "./define.js";
import { MAX_DIM } from "./grid.js";
import { classicTable } from "./pieces.js";
import { PLAYER_PIPES } from "./pipe.js";
import { type View, viewOf } from "./view.js";

const setupSchema: v.GenericSchema<unknown, Setup> = fields({
  dim: whole(2, MAX_DIM),
  x: whole(0),
  y: whole(0),
  direction: oneOf(directions),
  incoming: v.array(oneOf(PLAYER_PIPES), "a list of pipes"),
  target: v.optional(whole(0)),
  preview: v.optional(whole(0)),
  par: v.optional(whole()),
});

function parseSetup(raw: unknown): Either<Problems, Setup> {
  return flatMap(check(setupSchema, raw, "The setup"), (setup) => {
    const outside = (["x", "y"] as const).filter((axis) => setup[axis] >= setup.dim);
    const problems = outside.map((path) => ({
      code: "bad-value",
      message: `${path} should be inside the grid, from 0 to ${setup.dim - 1}, not ${setup[path]}.`,
      path,
    }));
    return unlessProblems(problems, setup);
  });
}

/** The classic game: place every pipe, then let the goo flow. */
export const pipes: ScoredGame<Setup, GameState, Action, Event, View, RefusalCode> & {
  readonly key: (state: GameState) => string;
} = /* @__PURE__ */ gameOn(classicTable, holdingGoo, {
  id: "pipes",
  start: (setup: Setup) => gamestateInit(setup.dim, setup.x, setup.y, setup.direction, setup.incoming, setup),
  view: viewOf,
  parseSetup,
});
