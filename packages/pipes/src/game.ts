import type { Problems, ScoredGame } from "@kit/core";
import { badArgument, check, fields, oneOf, tagged, unlessProblems, whole } from "@kit/core/internal";
import { type Either, flatMap } from "fp-ts/lib/Either.js";
import * as v from "valibot";
import type { Action, Event, RefusalCode } from "./action.js";
import { clickTile, type GameState, gamestateInit, getScore, pipesLeft, type Setup, statusOf } from "./classic.js";
import { holdsGoo } from "./goo.js";
import { allTiles, MAX_DIM } from "./grid.js";
import { DIRECTIONS, PLAYER_PIPES } from "./pipe.js";
import { type View, viewOf } from "./view.js";

const setupSchema: v.GenericSchema<unknown, Setup> = fields({
  dim: whole(2, MAX_DIM),
  x: whole(0),
  y: whole(0),
  direction: oneOf(DIRECTIONS),
  incoming: v.array(oneOf(PLAYER_PIPES), "a list of pipes"),
  target: v.optional(whole(0)),
  preview: v.optional(whole(0)),
  par: v.optional(whole()),
});

export const clickSchema: v.GenericSchema<unknown, Action> = v.object({
  type: v.literal("click"),
  x: whole(),
  y: whole(),
});
const actionSchema = tagged({ click: clickSchema });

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

function legalActions(state: GameState): readonly Action[] {
  if (statusOf(state) !== "playing") return [];
  // While the goo flows every click does the same, so one stands for all.
  const tiles =
    pipesLeft(state) === 0 ? [state.goo] : allTiles(state.grid).filter(({ x, y }) => !holdsGoo(state.goo, x, y));
  return tiles.map(({ x, y }) => ({ type: "click", x, y }));
}

/** The classic game: place every pipe, then let the goo flow. */
export const pipes: ScoredGame<Setup, GameState, Action, Event, View, RefusalCode> = {
  id: "pipes",
  version: 1,
  start: (setup) => gamestateInit(setup.dim, setup.x, setup.y, setup.direction, setup.incoming, setup),
  step: (state, { type, x, y }) =>
    type === "click" ? clickTile(state, x, y) : badArgument("action.type", "click", type),
  actions: legalActions,
  status: statusOf,
  view: viewOf,
  score: getScore,
  parseSetup,
  parseAction: (raw) => check(actionSchema, raw, "The action"),
};
