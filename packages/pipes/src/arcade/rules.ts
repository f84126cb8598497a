import { accept, gameOver, refuse, type Status, type Step, seedRandom } from "@kit/core";
import { badArgument, requireWhole } from "@kit/core/internal";
import { type Action, type Event, POINTS_PER_TILE, type RefusalCode } from "../action.js";
import { fullOfGoo, outsideGrid } from "../board.js";
import { type GooFlow, gridGooPropagate, holdsGoo } from "../goo.js";
import { type Grid, isInside, put, shapeAt, type Tile } from "../grid.js";
import { classicTable } from "../pieces.js";
import { LAST_LEVEL, layOut, paceOf } from "./level.js";
import { advanced, type Queue, refilled } from "./queue.js";

/** How an arcade game starts. */
export interface ArcadeSetup {
  readonly seed: string | number;
  /** 1 to 10. Default 1. */
  readonly level?: number;
}

/** A click, the passing of whole milliseconds, or hurrying the goo for the rest of the level. */
export type ArcadeAction = Action | { readonly type: "tick"; readonly ms: number } | { readonly type: "hurry" };

/** What happened in an arcade game. More kinds may be added. */
export type ArcadeEvent =
  Event | { readonly type: "hurried" } | { readonly type: "level-cleared" | "level-started"; readonly level: number };

/** Why an arcade action was refused. More codes may be added. */
export type ArcadeRefusalCode = RefusalCode | "blocked" | "between-levels" | "already-hurried" | "bad-time";

/** The goo waits, then flows; a cleared level is shown for a moment before the next. */
export type ArcadePhase = "countdown" | "flowing" | "cleared";

/** An arcade game at one moment. Plain JSON. */
export interface ArcadeState {
  readonly grid: Grid;
  readonly goo: GooFlow;
  readonly level: number;
  /** @internal */
  readonly seed: string;
  /** @internal */
  readonly blocked: readonly Tile[];
  /** @internal */
  readonly queue: Queue;
  /** @internal */
  readonly phase: ArcadePhase;
  /** @internal Milliseconds until the next thing happens by itself. */
  readonly wait: number;
  /** @internal */
  readonly hurried: boolean;
  /** @internal The score, less the tiles of this level's path. */
  readonly banked: number;
  /** @internal */
  readonly status: Status;
}

type ArcadeStep = Step<ArcadeState, ArcadeEvent, ArcadeRefusalCode>;

const HURRIED_MS = 100;
const INTERLUDE_MS = 2000;

function levelStart(seed: string, level: number, queue: Queue, banked: number): ArcadeState {
  return {
    ...layOut(seed, level),
    level,
    seed,
    queue,
    phase: "countdown",
    wait: paceOf(level).countdown,
    hurried: false,
    banked,
    status: "playing",
  };
}

export function startArcade({ seed, level = 1 }: ArcadeSetup): ArcadeState {
  requireWhole("level", level, 1, LAST_LEVEL);
  return levelStart(String(seed), level, refilled({ pipes: [], random: seedRandom(seed) }), 0);
}

export const arcadeScore = (state: ArcadeState): number => state.banked + POINTS_PER_TILE * state.goo.path.length;
export const msPerTile = (state: ArcadeState): number => (state.hurried ? HURRIED_MS : paceOf(state.level).perTile);

/** What happens when the wait is over. */
function elapse(state: ArcadeState, events: ArcadeEvent[]): ArcadeState {
  const { level } = state;
  if (state.phase === "cleared") {
    events.push({ type: "level-started", level: level + 1 });
    return levelStart(state.seed, level + 1, state.queue, arcadeScore(state));
  }
  const goo = gridGooPropagate(state.goo, state.grid);
  if (goo !== state.goo) {
    events.push({ type: "flowed", x: goo.x, y: goo.y });
    return { ...state, goo, phase: "flowing", wait: msPerTile(state) };
  }
  if (goo.path.length < paceOf(level).target) {
    events.push({ type: "lost" });
    return { ...state, wait: 0, status: "lost" };
  }
  events.push({ type: "level-cleared", level });
  if (level < LAST_LEVEL) return { ...state, phase: "cleared", wait: INTERLUDE_MS };
  events.push({ type: "won" });
  return { ...state, phase: "cleared", wait: 0, status: "won" };
}

function tick(before: ArcadeState, ms: number): ArcadeStep {
  // Fractions would round differently for different splits of the same time.
  if (!Number.isSafeInteger(ms) || ms < 0)
    return refuse(before, "bad-time", "Time passes in whole milliseconds, 0 or more.");
  const events: ArcadeEvent[] = [];
  let state = before;
  let left = ms;
  while (state.status === "playing" && left >= state.wait) {
    left -= state.wait;
    state = elapse(state, events);
  }
  return accept(state.status === "playing" ? { ...state, wait: state.wait - left } : state, events);
}

function click(state: ArcadeState, x: number, y: number): ArcadeStep {
  const { grid, queue } = state;
  if (!isInside(grid, x, y)) return outsideGrid(state);
  if (state.blocked.some((tile) => tile.x === x && tile.y === y))
    return refuse(state, "blocked", "That tile is blocked.");
  if (holdsGoo(state.goo, x, y)) return fullOfGoo(state);
  const [pipe = "TBLR"] = queue.pipes;
  const replaced = shapeAt(classicTable, grid, x, y) !== undefined;
  const banked = state.banked - (replaced ? POINTS_PER_TILE : 0);
  return accept({ ...state, grid: put(classicTable, grid, pipe, x, y), queue: advanced(queue), banked }, [
    { type: "placed", x, y, pipe, replaced },
  ]);
}

export function stepArcade(state: ArcadeState, action: ArcadeAction): ArcadeStep {
  if (!["click", "tick", "hurry"].includes(action.type))
    badArgument("action.type", "click, tick or hurry", action.type);
  if (state.status !== "playing") return gameOver(state);
  if (action.type === "tick") return tick(state, action.ms);
  if (state.phase === "cleared") return refuse(state, "between-levels", "Wait for the next level.");
  if (action.type === "click") return click(state, action.x, action.y);
  if (state.hurried) return refuse(state, "already-hurried", "The goo is already hurrying.");
  return accept({ ...state, hurried: true, wait: Math.min(state.wait, HURRIED_MS) }, [{ type: "hurried" }]);
}
