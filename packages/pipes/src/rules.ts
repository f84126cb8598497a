// The classic rules, for any table of pieces.
import { accept, gameOver, type Hidden, makeRandom, type Status, type Step } from "@kit/core";
import { makeDice } from "@kit/core/internal";
import { type Action, type Event, POINTS_PER_TILE, type RefusalCode } from "./action.js";
import { flowed, type Guard, gooScore, openTiles, outsideGrid, succeeds, type Terrain } from "./board.js";
import { canFlow, flow, type GooFlow } from "./goo.js";
import { type Cells, isInside, put } from "./grid.js";
import { dealtPieces, type Table } from "./pieces.js";

/** A defined game at one moment. Plain JSON; read it through the game's `view`. */
export interface DefinedState<Name extends string = string>
  extends Hidden<{
    /** @internal */
    readonly grid: Cells;
    /** @internal What never changes. */
    readonly deal: Terrain & {
      /** The id of a defined game. The classic one has none. */
      readonly variant?: string;
      readonly incoming: readonly Name[];
      readonly target: number;
      readonly preview: number;
      readonly par: number | null;
    };
    /** @internal How many of the incoming pipes are on the grid, or were. */
    readonly placed: number;
    /** @internal */
    readonly replaced: number;
  }> {
  readonly goo: GooFlow;
}

export const pipesLeft = (state: DefinedState): number => state.deal.incoming.length - state.placed;

export const nextPipes = <Name extends string>(state: DefinedState<Name>, count: number): readonly Name[] =>
  state.deal.incoming.slice(state.placed, state.placed + count);

export const scoreOf = (state: DefinedState): number => gooScore(state.goo) - POINTS_PER_TILE * state.replaced;

/** The state with every pipe beyond the preview drawn again, from the pieces that do not end a path. */
export function withFreshDeal<Name extends string>(
  table: Table<Name>,
  state: DefinedState<Name>,
  seed: string | number,
): DefinedState<Name> {
  const { deal, placed } = state;
  const dice = makeDice(makeRandom(seed));
  const bag = dealtPieces(table);
  const incoming = deal.incoming.map((pipe, index) => (index < placed + deal.preview ? pipe : dice.pick(bag)));
  return { ...state, deal: { ...deal, incoming } };
}

export function statusIn(table: Table, state: DefinedState): Status {
  if (pipesLeft(state) > 0 || canFlow(table, state.goo, state.grid)) return "playing";
  return succeeds(state.deal, state.goo, state.deal.target) ? "won" : "lost";
}

function concluded<Name extends string>(
  table: Table,
  state: DefinedState<Name>,
  event: Event<Name>,
): Step<DefinedState<Name>, Event<Name>, never> {
  const status = statusIn(table, state);
  return accept(state, status === "playing" ? [event] : [event, { type: status }]);
}

export function click<Name extends string, Code extends string>(
  table: Table<Name>,
  state: DefinedState<Name>,
  x: number,
  y: number,
  guard: Guard<Code>,
): Step<DefinedState<Name>, Event<Name>, RefusalCode | Code> {
  const { grid, goo, deal, placed, replaced } = state;
  if (statusIn(table, state) !== "playing") return gameOver(state);
  if (!isInside(grid, x, y)) return outsideGrid(state);
  const pipe = deal.incoming[placed];
  if (pipe === undefined) {
    const further = flow(table, goo, grid);
    return concluded(table, { grid, goo: further, deal, placed, replaced }, flowed(goo, further));
  }
  const refusal = guard(state, deal, x, y);
  if (refusal) return refusal;
  const { grid: laid, replaced: replaces } = put(table, grid, pipe, x, y);
  const next = {
    grid: laid,
    goo,
    deal,
    placed: placed + 1,
    replaced: replaces ? replaced + 1 : replaced,
  };
  return concluded(table, next, { type: "placed", x, y, pipe, replaced: replaces });
}

export function legalClicks(table: Table, state: DefinedState): readonly Action[] {
  if (statusIn(table, state) !== "playing") return [];
  // While the goo flows every click does the same, so one stands for all.
  const tiles = pipesLeft(state) === 0 ? [state.goo] : openTiles(state.grid, state.goo, state.deal);
  return tiles.map(({ x, y }) => ({ type: "click", x, y }));
}
