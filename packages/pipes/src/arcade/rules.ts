import { accept, gameOver, type Hidden, refuse, type Status, type Step, seedRandom } from "@kit/core";
import { badArgument, requireWhole } from "@kit/core/internal";
import { type Action, type Event, POINTS_PER_TILE, type RefusalCode } from "../action.js";
import { type Board, flowed, type Guard, gooScore, layOut, outsideGrid, succeeds } from "../board.js";
import { flow, type GooFlow } from "../goo.js";
import { type Cells, type Grid, isInside, put, shapeAt, type Tile } from "../grid.js";
import type { PlayerPipe, Table } from "../pieces.js";
import { advanced, type Queue, refilled } from "./queue.js";

/** One level of an arcade game. */
export interface ArcadeLevel<Name extends string = string> {
  /** The board, or a pure function that makes it from the game's seed. */
  readonly board: Board<Name> | ((seed: string) => Board<Name>);
  /** How many tiles the goo must fill. */
  readonly target: number;
  /** Milliseconds before the goo first moves. */
  readonly countdown: number;
  /** Milliseconds that the goo takes to fill a tile. */
  readonly pace: number;
}

/** How an arcade game starts. */
export interface ArcadeSetup {
  readonly seed: string | number;
  /** From 1 to the last level, which in `arcade` is 10. Default 1. */
  readonly level?: number;
}

/** A click, the passing of whole milliseconds, or hurrying the goo for the rest of the level. */
export type ArcadeAction = Action | { readonly type: "tick"; readonly ms: number } | { readonly type: "hurry" };

/** What happened in an arcade game. More kinds may be added. */
export type ArcadeEvent<Name extends string = PlayerPipe> =
  | Event<Name>
  | { readonly type: "hurried" }
  | { readonly type: "level-cleared" | "level-started"; readonly level: number };

/** Why an arcade action was refused. More codes may be added. */
export type ArcadeRefusalCode = RefusalCode | "blocked" | "between-levels" | "already-hurried" | "bad-time";

/** The goo waits, then flows; a cleared level is shown for a moment before the next. */
export type ArcadePhase = "countdown" | "flowing" | "cleared";

/** A defined arcade game at one moment. Plain JSON; read it through the game's `view`. */
export interface DefinedArcadeState<Name extends string = string>
  extends Hidden<{
    /** @internal The id of a defined game. The built-in arcade has none. */
    readonly variant?: string;
    /** @internal */
    readonly grid: Cells;
    /** @internal */
    readonly seed: string;
    /** @internal */
    readonly blocked: readonly Tile[];
    /** @internal */
    readonly fixed?: readonly Tile[];
    /** @internal */
    readonly needsEnd?: boolean;
    /** @internal */
    readonly queue: Queue<Name>;
    /** @internal */
    readonly phase: ArcadePhase;
    /** @internal Milliseconds until the next thing happens by itself. */
    readonly wait: number;
    /** @internal */
    readonly hurried: boolean;
    /** @internal The score, less what this level's goo has earned. */
    readonly banked: number;
    /** @internal */
    readonly status: Status;
  }> {
  readonly goo: GooFlow;
  readonly level: number;
}

/** An arcade game at one moment. Plain JSON. */
export interface ArcadeState extends DefinedArcadeState<PlayerPipe> {
  readonly grid: Grid;
}

/** A definition, checked and compiled. */
export interface Rules<Name extends string, Code extends string = string> {
  /** The id of a defined game, which its states carry. */
  readonly variant?: string;
  readonly table: Table<Name>;
  readonly levels: readonly ArcadeLevel<Name>[];
  readonly bag: readonly Name[];
  readonly guard: Guard<Code>;
}

type ArcadeStep<Name extends string, Code extends string = never> = Step<
  DefinedArcadeState<Name>,
  ArcadeEvent<Name>,
  ArcadeRefusalCode | Code
>;

const HURRIED_MS = 100;
const INTERLUDE_MS = 2000;

export const levelOf = <Name extends string>({ levels }: Rules<Name>, level: number): ArcadeLevel<Name> =>
  levels[level - 1] ?? badArgument("level", `from 1 to ${levels.length}`, level);

/** Copies made by spreading each get a hidden class of their own, which makes a step twice as slow. */
const changed = <Name extends string>(
  state: DefinedArcadeState<Name>,
  change: Partial<DefinedArcadeState<Name>>,
): DefinedArcadeState<Name> => Object.assign({}, state, change);

function levelStart<Name extends string>(
  rules: Rules<Name>,
  seed: string,
  level: number,
  queue: Queue<Name>,
  banked: number,
): DefinedArcadeState<Name> {
  const { board, countdown } = levelOf(rules, level);
  const { grid, goo, terrain } = layOut(rules.table, typeof board === "function" ? board(seed) : board);
  return {
    grid,
    goo,
    ...terrain,
    ...(rules.variant === undefined ? {} : { variant: rules.variant }),
    level,
    seed,
    queue,
    phase: "countdown",
    wait: countdown,
    hurried: false,
    banked,
    status: "playing",
  };
}

export function startArcade<Name extends string>(
  rules: Rules<Name>,
  { seed, level = 1 }: ArcadeSetup,
): DefinedArcadeState<Name> {
  requireWhole("level", level, 1, rules.levels.length);
  return levelStart(rules, String(seed), level, refilled({ pipes: [], random: seedRandom(seed) }, rules.bag), 0);
}

export const arcadeScore = (state: DefinedArcadeState): number => state.banked + gooScore(state.goo);

export function paceOf<Name extends string>(rules: Rules<Name>, { level, hurried }: DefinedArcadeState<Name>): number {
  const { pace } = levelOf(rules, level);
  return hurried ? Math.min(pace, HURRIED_MS) : pace;
}

/** How long the goo takes to fill a tile that it has entered: whole milliseconds, at least one. */
export function fillTime<Name extends string>(
  rules: Rules<Name>,
  state: DefinedArcadeState<Name>,
  { x, y }: Tile,
): number {
  const slow = shapeAt(rules.table, state.grid, x, y)?.slow ?? 1;
  return Math.max(1, Math.round(slow * paceOf(rules, state)));
}

/** What happens when the wait is over. */
function elapse<Name extends string>(
  rules: Rules<Name>,
  state: DefinedArcadeState<Name>,
  events: ArcadeEvent<Name>[],
): DefinedArcadeState<Name> {
  const { level } = state;
  if (state.phase === "cleared") {
    events.push({ type: "level-started", level: level + 1 });
    return levelStart(rules, state.seed, level + 1, state.queue, arcadeScore(state));
  }
  const goo = flow(rules.table, state.goo, state.grid);
  if (goo !== state.goo) {
    events.push(flowed(state.goo, goo));
    return changed(state, { goo, phase: "flowing", wait: fillTime(rules, state, goo) });
  }
  if (!succeeds(state, goo, levelOf(rules, level).target)) {
    events.push({ type: "lost" });
    return changed(state, { wait: 0, status: "lost" });
  }
  events.push({ type: "level-cleared", level });
  if (level < rules.levels.length) return changed(state, { phase: "cleared", wait: INTERLUDE_MS });
  events.push({ type: "won" });
  return changed(state, { phase: "cleared", wait: 0, status: "won" });
}

function tick<Name extends string>(rules: Rules<Name>, before: DefinedArcadeState<Name>, ms: number): ArcadeStep<Name> {
  // Fractions would round differently for different splits of the same time.
  if (!Number.isSafeInteger(ms) || ms < 0)
    return refuse(before, "bad-time", "Time passes in whole milliseconds, 0 or more.");
  const events: ArcadeEvent<Name>[] = [];
  let state = before;
  let left = ms;
  while (state.status === "playing" && left >= state.wait) {
    left -= state.wait;
    state = elapse(rules, state, events);
  }
  return accept(state.status === "playing" ? changed(state, { wait: state.wait - left }) : state, events);
}

function click<Name extends string, Code extends string>(
  { table, bag, guard }: Rules<Name, Code>,
  state: DefinedArcadeState<Name>,
  x: number,
  y: number,
): ArcadeStep<Name, Code> {
  const { grid, queue } = state;
  if (!isInside(grid, x, y)) return outsideGrid(state);
  const refusal = guard(state, state, x, y);
  if (refusal) return refusal;
  const pipe = queue.pipes[0] ?? badArgument("state", "one that this game made", "one with no pipes to come");
  const { grid: laid, replaced } = put(table, grid, pipe, x, y);
  const banked = state.banked - (replaced ? POINTS_PER_TILE : 0);
  return accept(changed(state, { grid: laid, queue: advanced(queue, bag), banked }), [
    { type: "placed", x, y, pipe, replaced },
  ]);
}

export function stepArcade<Name extends string, Code extends string>(
  rules: Rules<Name, Code>,
  state: DefinedArcadeState<Name>,
  action: ArcadeAction,
): ArcadeStep<Name, Code> {
  if (!["click", "tick", "hurry"].includes(action.type))
    badArgument("action.type", "click, tick or hurry", action.type);
  if (state.status !== "playing") return gameOver(state);
  if (action.type === "tick") return tick(rules, state, action.ms);
  if (state.phase === "cleared") return refuse(state, "between-levels", "Wait for the next level.");
  if (action.type === "click") return click(rules, state, action.x, action.y);
  if (state.hurried) return refuse(state, "already-hurried", "The goo is already hurrying.");
  const hurried = changed(state, { hurried: true });
  return accept(changed(hurried, { wait: Math.min(state.wait, fillTime(rules, hurried, state.goo)) }), [
    { type: "hurried" },
  ]);
}
