// Advice for a player.

import { seek } from "@kit/core";
import { sameJson } from "@kit/core/internal";
import type { GameMap } from "@kit/mapfile";
import type { Action } from "../action.js";
import { commandFor } from "../parser/wording.js";
import type { AdventureTimeline } from "../play/game.js";
import { startAdventure, step } from "../play/step.js";
import { requireTimeline } from "../state/check.js";
import { keyOf } from "../state/key.js";
import type { State } from "../state/state.js";
import { perMap } from "../story/cache.js";
import { codeByMap } from "../story/code.js";
import { type RemarkKey, remark } from "../text/remark.js";
import type { Details } from "../text/say.js";
import { Budget, type Job, type SolverOptions } from "./budget.js";
import { hasGoal } from "./endings.js";
import { WIN } from "./marks.js";
import { nudgeOf } from "./nudge.js";
import { firstWhere, Position } from "./position.js";
import { type Aim, aimAt, isHopeless } from "./relaxation/aim.js";
import { Relaxation } from "./relaxation/relaxation.js";
import { findGuided, Guide } from "./search/guide.js";
import { withHigherScore } from "./search/score.js";
import { findWay } from "./search/search.js";
import { shortened } from "./search/shorten.js";
import { isProvedLost } from "./traps/lost.js";
import { typeAll } from "./walkthrough.js";

/** Advice for the player. `message` says it in words. */
export type Hint =
  | {
      readonly type: "next";
      readonly message: string;
      readonly command: string;
      readonly action: Action;
      /** The `hint` of the rule that is the next puzzle. Show it before `message`, which gives the command away. */
      readonly nudge?: string;
    }
  | { readonly type: "undo"; readonly message: string; readonly undos: number }
  | { readonly type: "won" | "no-goal" | "unwinnable" | "unknown"; readonly message: string };

const HINT_NODES = 30_000;

/** Past this many positions, a story's plans are forgotten. */
const MOST_REMEMBERED = 50_000;

/** What is remembered of a story from one hint to the next, so that following hints costs nothing. */
class Memory {
  /** By the key of a state, the next action of a plan that wins. */
  readonly next = new Map<string, Action>();
  /** Of the author's walkthrough. */
  readonly actions: readonly Action[] | undefined;
  relaxation: Relaxation | undefined;

  constructor(readonly map: GameMap) {
    const typed = map.walkthrough && typeAll(map, map.walkthrough, WIN);
    this.actions = typed?.type === "won" ? typed.actions : undefined;
    if (this.actions) this.remember(startAdventure(map), this.actions);
  }

  /** An older plan is never replaced, and a plan's loops are left out, so following them always ends. */
  remember(from: State, actions: readonly Action[]): void {
    if (this.next.size > MOST_REMEMBERED) this.next.clear();
    const plan = new Map<string, Action>();
    let state = from;
    for (const action of actions) {
      plan.set(keyOf(state), action);
      state = step(state, action).state;
    }
    for (const [key, action] of plan) if (!this.next.has(key)) this.next.set(key, action);
  }
}

let latest: Memory | undefined;

/** An app that loads a save for each hint brings a new copy of the same story each time. */
const memoryOf = /* @__PURE__ */ perMap((map) => {
  const isSame = latest && codeByMap.get(latest.map) === codeByMap.get(map) && sameJson(latest.map, map);
  latest = latest && isSame ? latest : new Memory(map);
  return latest;
});

type Outlook = "winnable" | "lost" | "unknown";

class Advisor {
  private readonly anyWin: Aim;
  /** To the walkthrough's ending. */
  private readonly authorsWin: Aim;
  private readonly guide: Guide | undefined;

  constructor(
    private readonly memory: Memory,
    private readonly budget: Budget,
  ) {
    const { map } = memory;
    memory.relaxation ??= new Relaxation(map, budget);
    const win = memory.actions && Position.atStart(map, budget).afterAll(memory.actions);
    this.anyWin = aimAt(memory.relaxation, WIN);
    this.authorsWin = aimAt(memory.relaxation, win?.marks.find(({ type }) => type === "ending") ?? WIN);
    this.guide = win && new Guide(win);
  }

  /** Looks for a plan, and remembers it. */
  plan(state: State, job: Job): Outlook {
    const { memory, anyWin, authorsWin, guide } = this;
    if (memory.next.has(keyOf(state))) return "winnable";
    const from = this.positionOf(state);
    if (isHopeless(anyWin, from)) return "lost";
    const guided = guide && findGuided(authorsWin, from, guide, job);
    const result = guided?.type === "found" ? guided : findWay(anyWin, [from], job);
    if (result.type !== "found") {
      const isExhausted = result.type === "impossible" && !from.story.lucky;
      return isExhausted || isProvedLost(anyWin, from) ? "lost" : "unknown";
    }
    const aim = result === guided ? authorsWin : anyWin;
    const best = result === guided ? result.end : withHigherScore(aim, from, result.end);
    const end = shortened(best, (other) => aim.isMet(other) && other.state.score >= best.state.score);
    memory.remember(state, end.way());
    return "winnable";
  }

  /** How many moves back the last position lies that is known to have a win. */
  undosFrom(timeline: AdventureTimeline): number | "unwinnable" | "unknown" {
    const stateAt = (cursor: number): State => seek(timeline, cursor).state;
    const cursors = [...Array(timeline.cursor + 1).keys()];
    const hopeless = firstWhere(cursors, (cursor) => isHopeless(this.anyWin, this.positionOf(stateAt(cursor))));
    const hasNoPlan = (cursor: number): boolean => this.plan(stateAt(cursor), "oneSearch") !== "winnable";
    // Most often the win was lost at the first position that the relaxed game rules out.
    const lost =
      hopeless > 0 && !hasNoPlan(hopeless - 1) ? hopeless : firstWhere(cursors.slice(0, hopeless), hasNoPlan);
    if (lost > 0) return timeline.cursor - lost + 1;
    return this.plan(stateAt(0), "rest") === "lost" ? "unwinnable" : "unknown";
  }

  private positionOf(state: State): Position {
    return new Position({ ...state, map: this.memory.map }, [], this.budget);
  }
}

/** All that a hint says, for a reader who cannot ask twice. */
export const wholeHint = (advice: Hint): string =>
  advice.type === "next" && advice.nudge ? `${advice.nudge}\n${advice.message}` : advice.message;

const STRIDE = 8;

/**
 * With nothing remembered, a new plan at each step could undo the last one's for ever. So the plans of the last multiple
 * of 8 moves, of 64 and so on, are made first. A player who has followed one stays on it, and in the end one is followed to its win.
 */
function anchorsOf(cursor: number): number[] {
  const anchors = new Set<number>();
  for (let stride = STRIDE; !anchors.has(0); stride *= STRIDE) anchors.add(cursor - (cursor % stride));
  return [...anchors].reverse().filter((anchor) => anchor < cursor);
}

/** The next useful command, or how many undos would mend a game that can no longer be won. */
export function hint(timeline: AdventureTimeline, { maxNodes = HINT_NODES, onProgress }: SolverOptions = {}): Hint {
  requireTimeline(timeline);
  const { state, cursor } = timeline;
  const budget = new Budget(maxNodes, onProgress);
  const message = (key: RemarkKey, details?: Details): string => remark(state, key, details);
  if (!hasGoal(state.map)) return { type: "no-goal", message: message("hint-no-goal") };
  if (state.status === "won") return { type: "won", message: message("hint-won") };

  const memory = memoryOf(state.map);
  const { next, relaxation } = memory;
  const key = keyOf(state);
  const advisor = next.has(key) ? undefined : budget.run("rest", () => new Advisor(memory, budget));
  for (const anchor of relaxation ? [] : anchorsOf(cursor))
    if (!next.has(key)) budget.run("oneSearch", () => advisor?.plan(seek(timeline, anchor).state, "shortSearch"));
  const outlook = budget.run("rest", () => advisor?.plan(state, "hint"));

  const action = next.get(key);
  if (action) {
    const command = commandFor(state, action);
    const nudge = nudgeOf(state, (later) => next.get(keyOf(later)));
    return { type: "next", message: message("hint-next", { command }), command, action, ...(nudge && { nudge }) };
  }
  if (outlook !== "lost") return { type: "unknown", message: message("hint-unknown") };
  const undos = budget.run("rest", () => advisor?.undosFrom(timeline)) ?? "unknown";
  if (undos === "unknown") return { type: "unknown", message: message("hint-lost") };
  if (undos === "unwinnable") return { type: "unwinnable", message: message("hint-unwinnable") };
  return { type: "undo", undos, message: message(undos === 1 ? "hint-undo-one" : "hint-undo-many", { count: undos }) };
}
