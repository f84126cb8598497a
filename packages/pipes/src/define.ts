// Games on the classic rules, with any pieces.
//
// How a solver reads a state. `table = tableOf(game.pieces)` (table.ts), or `classicTable` for the classic game, whose
// `GameState` is a `DefinedState<PlayerPipe>`.
//   size     `state.grid.dim` wide and `heightOf(state.grid)` high
//   tiles    `eachShape(table, state.grid, visit)` or `shapeAt`; `wayThrough(shape, heading)` gives the way out, "end", or
//            `undefined` for no entry. `shape.points` is added on each entry. The starting pipe is a shape with no routes
//   goo      `gooPath(state.goo)`; it goes no further once `state.goo.ended`
//   queue    `nextPipes(state, Infinity)`. Every pipe is placed before the goo moves, and each replacement costs 50
//   level    `state.deal.blocked` and `state.deal.fixed` (the setup's `placed`) take no pipe; either may be absent
//   to win   a path of `state.deal.target` tiles, the start included; if `state.deal.needsEnd`, it must also stop by an
//            "end" way on a fixed tile. `state.deal.par` is the par or null, and `scoreOf(state)` the score so far
// An arcade state has `grid` and `goo` likewise, `blocked`, `fixed` and `needsEnd` on itself, and `queue.pipes`.

import type { Problems, ScoredGame, Versioned } from "@kit/core";
import {
  badArgument,
  check,
  fields,
  requireObject,
  tagged,
  unlessProblems,
  versionOf,
  whole,
} from "@kit/core/internal";
import { type Either, flatMap } from "fp-ts/lib/Either.js";
import * as v from "valibot";
import { type Action, type DefinedRefusalCode, type Event, PREVIEW, type RefusalCode } from "./action.js";
import { anyObstacle, type Board, type Guard, layOut } from "./board.js";
import { boardProblems, setupFields } from "./board-check.js";
import { DEFAULT_TARGET, type GameOptions } from "./classic.js";
import { gooPath } from "./goo.js";
import { keyOf } from "./key.js";
import { compile, type Pieces, type Table, withStarts } from "./pieces.js";
import { checkedPieces, namesOf, required, requireId } from "./pieces-check.js";
import {
  click,
  type DefinedState,
  legalClicks,
  nextPipes,
  pipesLeft,
  scoreOf,
  statusIn,
  withFreshDeal,
} from "./rules.js";
import { ownState } from "./state-check.js";
import { boardView, type DefinedView } from "./view.js";

export type { DefinedState };

/** What `definePipes` takes. */
export interface PipesDefinition<Name extends string = string> extends Versioned {
  /** Names the game in its saves. */
  readonly id: string;
  readonly pieces: Pieces<Name>;
}

/** How a defined game starts: a board, and the pipes to come. */
export interface DefinedSetup<Name extends string = string> extends Board<Name>, GameOptions {
  readonly incoming: readonly Name[];
}

/** A game made by `definePipes`. */
export interface DefinedGame<Name extends string = string>
  extends ScoredGame<
    DefinedSetup<Name>,
    DefinedState<Name>,
    Action,
    Event<Name>,
    DefinedView<Name>,
    DefinedRefusalCode
  > {
  /** A text that is equal for states of one setup that play on alike. */
  readonly key: (state: DefinedState<Name>) => string;
  /** A frozen copy of the definition's pieces. */
  readonly pieces: Pieces<Name>;
}

export const clickSchema = (): v.GenericSchema<unknown, Action> =>
  v.object({ type: v.literal("click"), x: whole(), y: whole() });

/** The rules on a table, joined to a game's own setup and view. `variant` is the id that a defined game's states carry. */
export function gameOn<Name extends string, Code extends string, Setup, View>(
  table: Table<Name>,
  guard: Guard<Code>,
  own: Pick<ScoredGame<Setup, DefinedState<Name>, Action, Event<Name>, View>, "id" | "start" | "view" | "parseSetup">,
  variant?: string,
): ScoredGame<Setup, DefinedState<Name>, Action, Event<Name>, View, RefusalCode | Code> &
  Pick<DefinedGame<Name>, "key"> {
  const actionSchema = tagged({ click: clickSchema() });
  return {
    ...own,
    version: 1,
    step: (state, { type, x, y }) =>
      type === "click"
        ? click(table, ownState(state, variant), x, y, guard)
        : badArgument("action.type", "click", type),
    actions: (state) => legalClicks(table, ownState(state, variant)),
    status: (state) => statusIn(table, ownState(state, variant)),
    view: (state) => own.view(ownState(state, variant)),
    score: (state) => scoreOf(ownState(state, variant)),
    key: (state) => keyOf(table, ownState(state, variant)),
    // The setup and the clicks decide what is on the board, whatever the pieces do.
    summary: (state) => ({ goo: gooPath(ownState(state, variant).goo) }),
    resample: (state, seed) => withFreshDeal(table, ownState(state, variant), seed),
    parseAction: (raw) => check(actionSchema, raw, "The action"),
  };
}

/** The classic rules with your own pieces, on any rectangle. A wrong definition throws a `RangeError` that names the entry. */
export function definePipes<Name extends string>(definition: PipesDefinition<Name>): DefinedGame<Name> {
  requireObject("definition", definition);
  const { id } = definition;
  requireId(id);
  const pieces = checkedPieces(definition.pieces);
  const shown = withStarts(pieces);
  const table = compile(pieces);
  const schema = fields(setupFields(namesOf(pieces)));

  const parseSetup = (raw: unknown): Either<Problems, DefinedSetup<Name>> =>
    flatMap(check(schema, raw, "The setup"), (setup) =>
      unlessProblems(boardProblems(setup, setup.incoming.length > 0), setup),
    );

  function start(raw: DefinedSetup<Name>): DefinedState<Name> {
    const setup = required(parseSetup(raw));
    const { incoming, target = DEFAULT_TARGET, preview = PREVIEW, par = null } = setup;
    const { grid, goo, terrain } = layOut(table, setup);
    return { grid, goo, deal: { variant: id, incoming, target, preview, par, ...terrain }, placed: 0, replaced: 0 };
  }

  function view(state: DefinedState<Name>): DefinedView<Name> {
    const { grid, goo, deal } = state;
    return {
      status: statusIn(table, state),
      pieces: shown,
      ...boardView(table, grid, goo, deal),
      incoming: nextPipes(state, deal.preview),
      score: scoreOf(state),
      target: deal.target,
      remaining: pipesLeft(state),
      par: deal.par,
    };
  }

  return { ...gameOn(table, anyObstacle, { id, start, view, parseSetup }, id), ...versionOf(definition), pieces };
}
