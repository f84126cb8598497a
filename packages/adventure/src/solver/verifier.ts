// The verdict on one game, and its traps. Cheap methods come first, and each gets a share of the budget.
import type { Action } from "../action.js";
import { legalActions } from "../play/legal.js";
import type { Budget } from "./budget.js";
import { isAtStake } from "./can-win.js";
import { whyNoWin } from "./explain.js";
import { firstTurn } from "./marks.js";
import type { Goal } from "./planning/relaxation.js";
import type { PlanningProblem } from "./planning-problem.js";
import type { Position } from "./position.js";
import { EMPTY } from "./proof/diagrams/store.js";
import { type Proof, rulesOut } from "./proof/prove.js";
import { SHORTENING, shortened } from "./search/shorten.js";
import { approach, goalIn } from "./traps/approach.js";
import { listDeepDeviation, listPlainDeviations } from "./traps/deviations.js";
import { type Trap, TrapList } from "./traps/list.js";
import { ProvedTraps } from "./traps/proved.js";
import { type RunningClock, runningClocks, TimeTraps } from "./traps/time.js";

export type Finding =
  | { readonly verdict: "sound" | "unknown" }
  | { readonly verdict: "unwinnable"; readonly reason: string }
  | { readonly verdict: "can-get-stuck"; readonly traps: readonly Trap[]; readonly complete: boolean };

/** The most nodes to spend on a search that a later step can do without. */
const SHORT_SEARCH = 10_000;

/** The share of what is left of the budget that each step may spend. */
const SHARES = {
  firstWin: 0.15,
  shortening: 0.8,
  untimedProof: 0.75,
  firstTimedProof: 0.05,
  looseProof: 0.3,
  winAfterProof: 0.4,
  provedTraps: 0.8,
  time: 0.4,
  deviations: 0.25,
  lastProof: 0.85,
  noTrap: 0.5,
} as const;

const FROZEN = "On this seed every action comes to be refused, so no turn can pass to change the luck.";
const UNEXCUSED = "No win is left, and after this no entry of deadEnds holds.";
const APART = "All that a win needs can be had, but no order of play brings it together.";

export class Verifier {
  /** `null` when the story's own luck has none. */
  win: Position | null | undefined;
  private readonly problem: PlanningProblem;
  private readonly budget: Budget;
  private readonly start: Position;
  private readonly isLucky: boolean;
  private readonly clocks: readonly RunningClock[];
  private readonly list: TrapList;
  /** From the loose proof, in a story that has clocks. */
  private proved: ProvedTraps | undefined;
  private areProvedListed = false;

  constructor(problem: PlanningProblem, budget: Budget, onTrap?: (trap: Trap) => void) {
    const { story } = problem.task.encoding;
    const { state, marks } = firstTurn(story);
    this.problem = problem;
    this.budget = budget;
    this.start = problem.positionOf(state, marks);
    this.isLucky = story.lucky;
    this.clocks = runningClocks(problem);
    this.list = new TrapList(problem, this.start, budget, onTrap);
  }

  /** Takes some actions as the win, if they are one. */
  offerWin(actions: readonly Action[]): void {
    const end = this.start.afterAll(actions, this.budget);
    if (!this.problem.isWon(end)) return;
    this.win = end;
    this.list.noteWin(end);
  }

  seekWin(share: number, most = Infinity, proof?: Proof): void {
    const { problem, budget, start } = this;
    if (this.win !== undefined) return;
    const end = budget.withShare(share, () => problem.findWin(start, budget, proof), most);
    if (end === null) this.win = null;
    if (!end) return;
    this.win = end;
    const way = budget.withShare(SHARES.shortening, () =>
      shortened(start.state, end.way(), problem.isWon, budget, SHORTENING),
    );
    budget.withShare(1, () => this.offerWin(way ?? end.way()));
  }

  run(): Finding {
    const { problem, budget, start } = this;
    this.seekWin(SHARES.firstWin, SHORT_SEARCH);
    if (problem.isWon(start)) return { verdict: "sound" };
    if (problem.isHopeless(start, budget) || (this.win === null && !this.isLucky)) return this.unwinnable();
    if (!problem.isTimed) return this.byProof(SHARES.untimedProof) ?? this.byDeviations(1) ?? { verdict: "unknown" };

    // Time makes an exact proof costly, and a story with a clock can nearly always be lost, so cheaper ways come in between.
    return (
      this.byProof(SHARES.firstTimedProof) ??
      this.byLooseProof() ??
      this.byDeviations(SHARES.deviations) ??
      this.byProof(SHARES.lastProof) ?? { verdict: "unknown" }
    );
  }

  private byProof(share: number): Finding | undefined {
    const { problem, budget, start, list } = this;
    const proof = budget.withShare(share, () => problem.prove(start, budget));
    if (!proof) return undefined;
    if (proof.winnable === EMPTY) return this.unwinnable();
    list.exact = proof;
    this.seekWin(SHARES.winAfterProof, this.isLucky ? SHORT_SEARCH : Infinity, proof);
    if (this.win === null) this.listFrozen();
    if (proof.stuck === EMPTY) return this.stuck(false) ?? { verdict: "sound" };

    if (this.clocks.length === 0) this.listProved(proof);
    else if (!this.proved) this.listProved(this.proveLoosely());
    const complete = this.listRest();
    if (list.traps.length === 0) this.listUnexcused(proof);
    return { verdict: "can-get-stuck", traps: list.traps, complete };
  }

  private byLooseProof(): Finding | undefined {
    const proof = this.proveLoosely();
    if (!proof) return undefined;
    if (proof.winnable === EMPTY) return this.unwinnable();
    this.seekWin(SHARES.winAfterProof, Infinity, proof);
    if (this.win === null && !this.isLucky) return this.unwinnable();
    if (!this.win) return undefined;
    this.listProved(proof);
    // With no clock to blame, what time does is not known.
    return this.stuck(this.listRest() && this.clocks.length > 0);
  }

  private byDeviations(share: number): Finding | undefined {
    const { budget, list, win } = this;
    if (!win) return undefined;
    this.listRest();
    if (list.traps.length === 0) budget.withShare(share, () => listDeepDeviation(list, win));
    return this.stuck(false);
  }

  /** With the clocks let off, or if there are none, every `turn` rule. */
  private proveLoosely(): Proof | undefined {
    const { problem, budget, start, clocks } = this;
    const optional = clocks.length > 0 ? this.clockStages() : problem.timedStages;
    return budget.withShare(SHARES.looseProof, () => problem.prove(start, budget, optional));
  }

  private clockStages(): Set<number> {
    return new Set(this.clocks.flatMap(({ stages }) => stages));
  }

  private listProved(proof: Proof | undefined): void {
    if (!proof) return;
    this.list.guide = proof;
    const listAll = (): boolean => {
      this.proved = new ProvedTraps(this.list, proof, this.clockStages());
      return this.proved.listAll();
    };
    this.areProvedListed = this.budget.withShare(SHARES.provedTraps, listAll) === true;
  }

  /** Lists the traps of time, and looks beside the win for any that a proof has not given. Returns whether the list is complete. */
  private listRest(): boolean {
    const { problem, budget, list, win, clocks } = this;
    if (win && !this.areProvedListed) budget.withShare(SHARES.deviations, () => listPlainDeviations(list, win));
    const time = new TimeTraps(list, clocks, this.proved);
    const isTimeOpen = clocks.length > 0 || (problem.isTimed && !list.exact);
    if (win && isTimeOpen) budget.withShare(SHARES.time, () => time.listBeside(win));
    const { exact } = list;
    if (!this.areProvedListed || time.areAllListed) return this.areProvedListed;
    const listByProof = (proof: Proof): boolean => time.listAmong(new ProvedTraps(list, proof, new Set()));
    return exact !== undefined && budget.withShare(SHARES.time, () => listByProof(exact)) === true;
  }

  /** A position, on the story's own luck, in which no action is accepted. A proof would draw again there, which a player cannot. */
  private listFrozen(): void {
    this.listNoTrap([], ({ state }) => legalActions(state).length === 0, FROZEN);
  }

  /** A player can be stuck with no trap on the way, by leaving a dead end that the author meant. */
  private listUnexcused(proof: Proof): void {
    const isUnexcused = ({ values, last }: Position): boolean =>
      rulesOut(proof, values) && last !== undefined && !isAtStake(last.from.state);
    const goal = this.budget.withShare(SHARES.noTrap, () => goalIn(this.problem, proof, proof.stuck, [this.start]));
    this.listNoTrap(goal ?? [], isUnexcused, UNEXCUSED);
  }

  private listNoTrap(goal: Goal, test: (position: Position) => boolean, reason: string): void {
    const { problem, budget, start, list } = this;
    const isMet = (position: Position): boolean => isAtStake(position.state) && test(position);
    const end = budget.withShare(
      SHARES.noTrap,
      () => approach(problem, [start], goal, { isMet }, budget),
      SHORT_SEARCH,
    );
    if (end) budget.withShare(1, () => list.add(reason, end, test, () => ({ reason, paths: [] })));
  }

  private stuck(complete: boolean): Finding | undefined {
    const { traps } = this.list;
    return traps.length > 0 ? { verdict: "can-get-stuck", traps, complete } : undefined;
  }

  private unwinnable(): Finding {
    const { problem, budget, start } = this;
    return { verdict: "unwinnable", reason: budget.withShare(1, () => whyNoWin(problem, start, budget)) ?? APART };
  }
}
