// The verdict on a story.
import type { GameMap } from "@kit/mapfile";
import type { Action } from "../action.js";
import { commandFor } from "../parser/wording.js";
import { startAdventure } from "../play/step.js";
import { storyOf } from "../story/story.js";
import { Budget, type SolverOptions } from "./budget.js";
import { EMPTY } from "./diagrams/store.js";
import { whyNoWin } from "./explain.js";
import type { Position } from "./planning/position.js";
import { type Purpose, shortened } from "./planning/shorten.js";
import type { Proof } from "./proof.js";
import { reachStuck } from "./reach-stuck.js";
import { canWin, findFrozen, findSlip, isAtStake } from "./stuck.js";
import { hasGoal, isWon, type Study, studyOf } from "./study.js";

/** `unknown` means that the budget ran out. The others are proofs. */
export type Verdict = "sound" | "can-get-stuck" | "unwinnable" | "no-goal" | "unknown";

/** What `analyseMap` found. */
export interface Analysis {
  readonly verdict: Verdict;
  /** Commands for `execute` that win. Present whenever a win was found on the world's own luck. */
  readonly walkthrough?: readonly string[];
  /** Commands after which the game goes on but no win is left, on the world's own luck. */
  readonly stuckAfter?: readonly string[];
  /** For `unwinnable` and `can-get-stuck`: what can never happen, or what was lost. */
  readonly reason?: string;
}

const DEFAULT_NODES = 300_000;

/** The most nodes to spend on the first search for a win, and on shortening a way. */
const FIRST_SEARCH = 10_000;
const SHORTENING = 1500;

/** The share of what is left of the budget that each step may spend. */
const SHARES = {
  firstWin: 0.15,
  untimedProof: 0.8,
  firstTimedProof: 0.05,
  looseProof: 0.3,
  timedSlips: 0.25,
  winAfterProof: 0.4,
  winAfterLooseProof: 0.3,
  frozen: 0.5,
  wayToStuck: 0.3,
  slipsAfterProof: 0.2,
  checkingAnEdit: 0.1,
  rest: 1,
} as const;

const FROZEN = "On this seed every action comes to be refused, so no turn can pass to change the luck.";
const UNLUCKY = "Some luck leaves a player with no way to win, though none was found on this seed.";
const APART = "All that a win needs can be had, but no order of play brings it together.";

class Inquiry {
  private readonly study: Study;
  private readonly budget: Budget;
  private readonly start: Position;
  private readonly isLucky: boolean;
  /** `null` when the story's own luck has none. */
  private win: readonly Action[] | null | undefined;

  constructor(map: GameMap, budget: Budget) {
    this.study = studyOf(map, budget);
    this.budget = budget;
    this.start = this.study.positionOf(startAdventure(map));
    this.isLucky = storyOf(map).lucky;
  }

  run(): Analysis {
    const { study, budget, start } = this;
    if (isWon(start.state)) return { verdict: "sound", walkthrough: [] };
    if (study.isHopeless(start, budget)) return this.unwinnable();
    this.seekWin(SHARES.firstWin, FIRST_SEARCH);
    if (this.win === null && !this.isLucky) return this.unwinnable();
    if (!study.isTimed) return this.byProof(SHARES.untimedProof) ?? this.bySlip(SHARES.rest) ?? this.report("unknown");

    // Time makes an exact proof costly, and a story with a clock can nearly always be lost, so cheaper ways come in between.
    const quick = this.byProof(SHARES.firstTimedProof);
    if (quick) return quick;
    const loose = budget.attempt(SHARES.looseProof, () => study.prove(start, budget, true));
    return (
      (loose && this.byLooseProof(loose)) ??
      this.bySlip(SHARES.timedSlips, loose) ??
      this.byProof(SHARES.rest) ??
      this.report("unknown")
    );
  }

  private seekWin(share: number, most: number, proof?: Proof): void {
    const { study, budget, start } = this;
    if (this.win !== undefined) return;
    const end = budget.attempt(share, () => study.findWin(start, budget, proof), most);
    this.win = end && shortened(start.state, end.way(), isWon, budget, SHORTENING);
  }

  private byProof(share: number): Analysis | undefined {
    const { study, budget, start } = this;
    const proof = budget.attempt(share, () => study.prove(start, budget));
    if (!proof) return undefined;
    if (proof.winnable === EMPTY) return this.unwinnable();
    this.seekWin(SHARES.winAfterProof, this.isLucky ? FIRST_SEARCH : Infinity, proof);
    const frozen =
      this.win === null ? budget.attempt(SHARES.frozen, () => findFrozen(study, start, budget)) : undefined;
    if (frozen) return this.report("can-get-stuck", { stuckAfter: this.commands(frozen.way()), reason: FROZEN });
    if (proof.stuck === EMPTY) return this.report("sound");
    const stuck = this.seekStuck(proof);
    if (stuck) return this.stuckAt(stuck, proof);
    return this.report("can-get-stuck", {
      reason: this.isLucky ? UNLUCKY : "The budget ran out before a way there was found.",
    });
  }

  private byLooseProof(proof: Proof): Analysis | undefined {
    if (proof.winnable === EMPTY) return this.unwinnable();
    this.seekWin(SHARES.winAfterLooseProof, Infinity, proof);
    if (this.win === null && !this.isLucky) return this.unwinnable();
    const stuck = this.win && proof.stuck !== EMPTY ? this.seekStuck(proof) : undefined;
    return stuck && this.stuckAt(stuck, proof);
  }

  private seekStuck(proof: Proof): Position | undefined {
    const { study, budget, start } = this;
    const planned = budget.attempt(SHARES.wayToStuck, () => reachStuck(study, start, proof, budget), FIRST_SEARCH);
    const besideWin = (): Position | undefined => findSlip(study, start, this.win ?? [], budget, proof);
    return planned ?? budget.attempt(SHARES.slipsAfterProof, besideWin, FIRST_SEARCH);
  }

  private bySlip(share: number, proof?: Proof): Analysis | undefined {
    const { study, budget, start, win } = this;
    const stuck = win ? budget.attempt(share, () => findSlip(study, start, win, budget, proof)) : undefined;
    return stuck && this.stuckAt(stuck, proof);
  }

  private stuckAt(found: Position, proof?: Proof): Analysis {
    const { study, budget, start } = this;
    const isPlain = budget.attempt(1, () => study.isHopeless(found, budget, proof));
    const isStuck: Purpose = (state, way) => {
      if (!isAtStake(state)) return false;
      const end = start.afterAll(way(), budget);
      return isPlain
        ? study.isHopeless(end, budget, proof)
        : budget.attempt(SHARES.checkingAnEdit, () => canWin(study, end, budget)) === false;
    };
    const way = shortened(start.state, found.way(), isStuck, budget, SHORTENING);
    const stuckAfter = this.commands(way);
    const why = budget.attempt(1, () => whyNoWin(study, start.afterAll(way, budget), budget));
    const reason = `After "${stuckAfter.at(-1)}", no win is left. ${why ?? "All that it needs can still be had, but no longer together."}`;
    return this.report("can-get-stuck", { stuckAfter, reason });
  }

  private unwinnable(): Analysis {
    const { study, budget, start } = this;
    return { verdict: "unwinnable", reason: budget.attempt(1, () => whyNoWin(study, start, budget)) ?? APART };
  }

  private commands(actions: readonly Action[]): string[] {
    return actions.map((action) => commandFor(this.start.state, action));
  }

  private report(verdict: Verdict, more?: Partial<Analysis>): Analysis {
    return { verdict, ...(this.win && { walkthrough: this.commands(this.win) }), ...more };
  }
}

/** Proves that a map can be won from every state that play can reach, or shows how a player gets stuck. */
export function analyseMap(map: GameMap, { maxNodes = DEFAULT_NODES, onProgress }: SolverOptions = {}): Analysis {
  const budget = new Budget(maxNodes, onProgress);
  if (!hasGoal(map)) return { verdict: "no-goal" };
  return budget.attempt(1, () => new Inquiry(map, budget).run()) ?? { verdict: "unknown" };
}

const VERDICTS: Readonly<Record<Verdict, string>> = {
  sound: "The game can be won, and no player can get stuck.",
  "can-get-stuck": "The game can be won, but a player can get stuck.",
  unwinnable: "The game cannot be won.",
  "no-goal": "The map has no goal, so it is never won.",
  unknown: "The search ran out of budget before it had a proof.",
};

/** A verdict in a sentence. */
export function describeVerdict(verdict: Verdict): string {
  return VERDICTS[verdict];
}
