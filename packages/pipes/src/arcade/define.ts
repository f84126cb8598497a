// Arcade games with any pieces and levels.

import type { ScoredGame } from "@kit/core";
import {
  badArgument,
  check,
  fields,
  oneOf,
  type Path,
  requireObject,
  seed,
  tagged,
  unlessProblems,
  versionOf,
  whole,
} from "@kit/core/internal";
import { none, some } from "fp-ts/lib/Option.js";
import * as v from "valibot";
import { anyObstacle, type Board, openTiles } from "../board.js";
import { boardProblems, setupFields } from "../board-check.js";
import { clickSchema, type PipesDefinition } from "../define.js";
import { arcadeKey } from "../key.js";
import { compile, endsPath, type Pieces, withStarts } from "../pieces.js";
import { checkedPieces, namesOf, required, requireId } from "../pieces-check.js";
import { ownArcadeState } from "../state-check.js";
import { reshuffled } from "./queue.js";
import {
  type ArcadeAction,
  type ArcadeEvent,
  type ArcadeLevel,
  type ArcadeRefusalCode,
  type ArcadeSetup,
  arcadeScore,
  type DefinedArcadeState,
  type Rules,
  startArcade,
  stepArcade,
} from "./rules.js";
import { arcadeSummary, type DefinedArcadeView, definedArcadeView } from "./view.js";

/** What `defineArcade` takes. */
export interface ArcadeDefinition<Name extends string = string> extends PipesDefinition<Name> {
  readonly levels: readonly ArcadeLevel<NoInfer<Name>>[];
  /** The pipes to deal, shuffled anew each time that they run out. Default: one of each piece that does not end a path. */
  readonly bag?: readonly NoInfer<Name>[];
}

/** A game made by `defineArcade`. */
export interface DefinedArcade<Name extends string = string>
  extends ScoredGame<
    ArcadeSetup,
    DefinedArcadeState<Name>,
    ArcadeAction,
    ArcadeEvent<Name>,
    DefinedArcadeView<Name>,
    ArcadeRefusalCode | "fixed"
  > {
  /** A text that is equal for states of one setup that play on alike. */
  readonly key: (state: DefinedArcadeState<Name>) => string;
  /** A frozen copy of the definition's pieces. */
  readonly pieces: Pieces<Name>;
}

const TYPICAL_TICK_MS = 250;
const DAY_MS = 86_400_000;

function legalActions({ status, phase, hurried, grid, goo, ...terrain }: DefinedArcadeState): readonly ArcadeAction[] {
  if (status !== "playing") return [];
  const tick: ArcadeAction = { type: "tick", ms: TYPICAL_TICK_MS };
  if (phase === "cleared") return [tick];
  const clicks = openTiles(grid, goo, terrain).map(({ x, y }): ArcadeAction => ({ type: "click", x, y }));
  return hurried ? [tick, ...clicks] : [tick, { type: "hurry" }, ...clicks];
}

/** The arcade on some rules, with a game's own view. */
export function arcadeOn<Name extends string, Code extends string, View>(
  id: string,
  rules: Rules<Name, Code>,
  view: (state: DefinedArcadeState<Name>) => View,
): ScoredGame<ArcadeSetup, DefinedArcadeState<Name>, ArcadeAction, ArcadeEvent<Name>, View, ArcadeRefusalCode | Code> &
  Pick<DefinedArcade<Name>, "key"> {
  const setupSchema = fields({ seed: seed(), level: v.optional(whole(1, rules.levels.length)) });
  const actionSchema = tagged<ArcadeAction>({
    click: clickSchema(),
    tick: v.object({ type: v.literal("tick"), ms: whole(0) }),
    hurry: v.object({ type: v.literal("hurry") }),
  });
  const own = (state: DefinedArcadeState<Name>): DefinedArcadeState<Name> => ownArcadeState(state, rules.variant);
  return {
    id,
    version: 1,
    start: (setup) => startArcade(rules, setup),
    step: (state, action) => stepArcade(rules, own(state), action),
    actions: (state) => legalActions(own(state)),
    status: (state) => own(state).status,
    view: (state) => view(own(state)),
    score: (state) => arcadeScore(own(state)),
    key: (state) => arcadeKey(rules.table, own(state)),
    summary: (state) => arcadeSummary(rules, own(state)),
    resample: (state, seed) => ({ ...own(state), seed: String(seed), queue: reshuffled(state.queue, seed) }),
    parseSetup: (raw) => check(setupSchema, raw, "The setup"),
    parseAction: (raw) => check(actionSchema, raw, "The action"),
    mergeActions: (first, second) =>
      first.type === "tick" && second.type === "tick" && Number.isSafeInteger(first.ms + second.ms)
        ? some({ type: "tick", ms: first.ms + second.ms })
        : none,
  };
}

function checkedBoard<Name extends string>(names: readonly Name[], raw: unknown, path: Path): Board<Name> {
  // A whole setup, such as `parseBoard` gives, serves as a board.
  const entries = setupFields(names);
  const schema = fields({ ...entries, incoming: v.optional(v.unknown()) });
  const board = required(check(schema, raw, "The board", path));
  return required(unlessProblems(boardProblems(board, false, path), board));
}

function checkedLevel<Name extends string>(
  names: readonly Name[],
  level: ArcadeLevel<Name>,
  index: number,
): ArcadeLevel<Name> {
  const schema = fields({ board: v.unknown(), target: whole(0), countdown: whole(0, DAY_MS), pace: whole(1, DAY_MS) });
  const numbers = required(check(schema, level, "The level", ["levels", index]));
  const checked = (raw: unknown): Board<Name> => checkedBoard(names, raw, ["levels", index, "board"]);
  const { board } = level;
  return { ...numbers, board: typeof board === "function" ? (seed) => checked(board(seed)) : checked(board) };
}

/** The arcade with your own pieces and levels. A wrong definition throws a `RangeError` that names the entry. */
export function defineArcade<Name extends string>(definition: ArcadeDefinition<Name>): DefinedArcade<Name> {
  requireObject("definition", definition);
  const { id, levels } = definition;
  requireId(id);
  const pieces = checkedPieces(definition.pieces);
  const shown = withStarts(pieces);
  const names = namesOf(pieces);
  if (!Array.isArray(levels) || levels.length === 0)
    badArgument("levels", "a list of one level or more", Array.isArray(levels) ? "[]" : levels);
  const dealt = definition.bag ?? names.filter((name) => !endsPath(pieces[name]));
  const bag = required(check(v.array(oneOf(names), "a list of pipes"), dealt, "The bag", ["bag"]));
  if (bag.length === 0) throw new RangeError("bag needs at least one pipe to deal.");
  const rules = {
    variant: id,
    table: compile(pieces),
    levels: Array.from(levels, (level, index) => checkedLevel(names, level, index)),
    bag,
    guard: anyObstacle,
  };
  return {
    ...arcadeOn(id, rules, (state) => definedArcadeView(rules, shown, state)),
    ...versionOf(definition),
    pieces,
  };
}
