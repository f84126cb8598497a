// The verdict on one game, by a schedule of searches and proofs. Each reports at once, and a later one only adds to it.

import type { Action } from "../action.js";
import type { Budget, Job } from "./budget.js";
import type { Mark } from "./marks.js";
import type { Models } from "./models.js";
import { type Position, previous } from "./position.js";
import { EMPTY } from "./proof/diagrams/store.js";
import type { ProofProblem } from "./proof/problem.js";
import { type Proof, rulesOut } from "./proof/prove.js";
import { listProved, targetsIn } from "./proof/traps.js";
import { type Aim, aimAt, isHopeless } from "./relaxation/aim.js";
import { whyNoWin } from "./relaxation/why.js";
import { findWay, type Result } from "./search/search.js";
import { shortened } from "./search/shorten.js";
import { timersOf } from "./timers.js";
import { type Trap, TrapList } from "./traps/list.js";
import { Plays } from "./traps/plays.js";

export type Finding =
  | { readonly verdict: "sound" }
  | { readonly verdict: "unwinnable"; readonly reason: string }
  | {
      readonly verdict: "can-get-stuck";
      readonly traps: readonly Trap[];
      readonly complete: boolean;
      readonly plays: number;
    }
  | { readonly verdict: "unknown"; readonly plays: number };

export interface Listeners {
  readonly onWin?: (win: Position) => void;
  readonly onTrap?: (trap: Trap) => void;
}

const FROZEN = "On this seed every action comes to be refused, so no turn can pass to change the luck.";
const NO_PLAY_WINS = "No order of play wins.";
const UNEXCUSED = "No win is left, and after this no entry of deadEnds holds.";

const isSettled = (finding: Finding | undefined): finding is Finding =>
  finding !== undefined && (finding.verdict !== "can-get-stuck" || finding.complete);

export class Check {
  /** On the story's own luck. */
  win: Result = { type: "unknown" };
  private readonly aim: Aim;
  private readonly start: Position;
  private readonly budget: Budget;
  private readonly list: TrapList;
  private readonly onWin: Listeners["onWin"];
  private plays: Plays | undefined;
  private problem: ProofProblem | undefined;
  private exact: Proof | undefined;
  private loose: Proof | undefined;

  constructor(
    readonly models: Models,
    private readonly wanted: Mark,
    { onWin, onTrap }: Listeners,
  ) {
    this.aim = aimAt(models.relaxation, wanted);
    this.start = models.start;
    this.budget = models.start.budget;
    this.list = new TrapList(this.aim, this.start, onTrap);
    this.onWin = onWin;
  }

  /** Takes some actions as the win, if they are one. */
  offerWin(actions: readonly Action[]): void {
    const end = this.start.afterAll(actions);
    if (this.aim.isMet(end)) this.noteWin(end);
  }

  /** A proof keeps the search from dead ends. */
  seekWin(job: Job, proof?: Proof): void {
    if (this.win.type !== "unknown") return;
    const aim = {
      ...this.aim,
      isMissed: (position: Position) => proof !== undefined && rulesOut(proof, position.values),
    };
    this.win = findWay(aim, [this.start], job);
    if (this.win.type === "found") this.noteWin(shortened(this.win.end, aim.isMet));
  }

  get isUnwinnable(): boolean {
    return this.loose?.winnable === EMPTY || (this.win.type === "impossible" && !this.start.story.lucky);
  }

  run(): Finding {
    return this.budget.run("verdict", () => this.runStages()) ?? this.findingSoFar(false);
  }

  private runStages(): Finding {
    const { aim, start, budget, list } = this;
    if (aim.isMet(start)) {
      this.noteWin(start);
      return { verdict: "sound" };
    }
    if (isHopeless(aim, start)) return this.unwinnable();

    this.seekWin("win");
    if (this.isUnwinnable) return this.unwinnable();
    budget.run("firstPlays", () => this.plays?.playPlanned());
    // Without timers, a small story is proved sooner than all its plays are tried.
    const isWorthTrying = timersOf(start.state.map).length === 0 || this.win.type !== "found";
    const quick = isWorthTrying ? budget.run("quickProof", () => this.prove()) : undefined;
    if (isSettled(quick)) return quick;

    this.seekWin("secondWin");
    if (this.isUnwinnable) return this.unwinnable();
    budget.run("morePlays", () => this.plays?.playPlanned());
    const proved = budget.run("fullProof", () => this.prove());
    if (isSettled(proved)) return proved;
    if (this.isUnwinnable) return this.unwinnable();
    budget.run("lastPlays", () => {
      this.plays?.playPlanned();
      if (!this.loose && !this.exact) this.plays?.playAtRandom();
    });
    budget.run("rest", () => list.addDoubtful());
    return this.findingSoFar(false);
  }

  private prove(): Finding | undefined {
    const { budget, list } = this;
    this.problem ??= this.models.problemOf(this.wanted);
    const { problem } = this;
    const hasEveryClock = (): boolean =>
      problem.clocks.length > 0 && problem.clocks.every(({ name }) => list.hasClock(name));
    const isTimed = problem.timedStages.size > 0;
    let areOthersListed: boolean | undefined;
    const listOthers = (): boolean => {
      areOthersListed ??= isTimed && this.listLoosely(problem);
      return areOthersListed;
    };
    // Time makes an exact proof costly. With a trap for each clock, a loose one is enough to complete the list.
    const isLooseEnough = (): boolean => listOthers() && hasEveryClock();
    if (isTimed && list.traps.length === 0) this.exact ??= budget.run("shortProof", () => problem.prove());
    if (!this.exact && isLooseEnough()) return this.findingSoFar(true);
    if (this.isUnwinnable) return this.unwinnable();

    const job = this.loose && list.traps.length > 0 ? "shortProof" : "exactProof";
    this.exact ??= budget.run(job, () => problem.prove());
    const { exact } = this;
    if (!exact) return undefined;
    if (exact.winnable === EMPTY) return this.unwinnable();

    list.oracle = ({ values }) => exact.layout.contains(exact.winnable, values);
    this.seekWin(this.start.story.lucky ? "shortSearch" : "oneSearch", exact);
    if (this.win.type === "impossible") this.listNoTrap([], (at) => at.legalActions().length === 0, FROZEN);
    if (exact.stuck === EMPTY) return list.traps.length > 0 ? this.findingSoFar(false) : { verdict: "sound" };

    // Any trap of the real game that the loose one lacks is a clock's.
    const options =
      problem.clocks.length > 0 && listOthers()
        ? ({ suspect: "time", isEnough: hasEveryClock } as const)
        : ({ suspect: "action" } as const);
    const complete = listProved(list, problem, exact, options);
    if (list.traps.length === 0) this.listUnexcused(exact);
    return this.findingSoFar(complete);
  }

  /** Lists the traps that are fatal even if time stands still. Returns whether it found them all. */
  private listLoosely(problem: ProofProblem): boolean {
    const { budget, list } = this;
    const ignored = problem.looseStages;
    this.loose ??= budget.run("looseProof", () => problem.prove(ignored));
    const proof = this.loose;
    if (!proof) return false;
    this.seekWin("oneSearch", proof);
    if (this.win.type !== "found" && !list.oracle) return false;
    return listProved(list, problem, proof, { ignored, suspect: "action" });
  }

  /** A player can be stuck with no trap on the way, by leaving a dead end that the author meant. */
  private listUnexcused(proof: Proof): void {
    const isUnexcused = (position: Position): boolean =>
      rulesOut(proof, position.values) && !previous(position).isAtStake;
    this.listNoTrap(targetsIn(this.aim.relaxation, proof, proof.stuck, [this.start]), isUnexcused, UNEXCUSED);
  }

  private listNoTrap(targets: Aim["targets"], test: Aim["isMet"], reason: string): void {
    if (this.list.traps.some((trap) => trap.reason === reason)) return;
    const isMet = (position: Position): boolean => position.isAtStake && test(position);
    const result = findWay(
      { relaxation: this.aim.relaxation, targets, extras: [], isMet },
      [this.start],
      "shortSearch",
    );
    if (result.type === "found") this.list.tell(shortened(result.end, isMet), { reason, paths: [] });
  }

  private noteWin(end: Position): void {
    this.win = { type: "found", end };
    this.onWin?.(end);
    this.list.noteWin(end);
    this.plays = new Plays(this.list, end);
  }

  private findingSoFar(complete: boolean): Finding {
    const { traps } = this.list;
    const plays = this.plays?.count ?? 0;
    const isProvedStuck = this.exact !== undefined && this.exact.stuck !== EMPTY;
    return traps.length > 0 || isProvedStuck
      ? { verdict: "can-get-stuck", traps, complete, plays }
      : { verdict: "unknown", plays };
  }

  private unwinnable(): Finding {
    const reason = this.budget.run("rest", () => whyNoWin(this.aim, this.start));
    return { verdict: "unwinnable", reason: reason ?? NO_PLAY_WINS };
  }
}
