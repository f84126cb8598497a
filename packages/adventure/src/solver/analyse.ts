// All that an author is told about a story: its verdict, its traps and its endings.
import { badArgument, fold, quote } from "@kit/core/internal";
import { type Effect, endingsOf, type GameMap } from "@kit/mapfile";
import { clocksOf } from "@kit/mapfile/internal";
import { commandFor } from "../parser/wording.js";
import { storyOf } from "../story/story.js";
import { Budget, DEFAULT_NODES, type SolverOptions } from "./budget.js";
import { MarkReachability } from "./mark-reachability.js";
import { endingMark, firstTurn, type Mark, WIN } from "./marks.js";
import { hasGoal, PlanningProblem } from "./planning-problem.js";
import { type Trace, traceStory } from "./proof/tracing/trace.js";
import type { Trap } from "./traps/list.js";
import { type Finding, Verifier } from "./verifier.js";
import { typeAll, type WalkthroughFailure } from "./walkthrough.js";

/** `unknown` means that the budget ran out. The others are proofs. */
export type Verdict = "sound" | "can-get-stuck" | "unwinnable" | "no-goal" | "unknown";

/** Options for `analyseMap`. */
export interface AnalyseOptions extends SolverOptions {
  /** The name of the only ending that counts as a win. */
  readonly ending?: string;
  /** Commands that win, as a player would type them. They save the search for a win, and traps are sought beside them. */
  readonly walkthrough?: readonly string[];
  /** Is called with each trap as soon as it is found. */
  readonly onTrap?: (trap: Trap) => void;
}

/** What `analyseMap` found. */
export interface Analysis {
  readonly verdict: Verdict;
  /** Commands for `execute` that win. Present whenever a win was found on the world's own luck. */
  readonly walkthrough?: readonly string[];
  /** The commands of the first trap. */
  readonly stuckAfter?: readonly string[];
  /** For `unwinnable`, what can never happen. For `can-get-stuck`, the reason of the first trap. */
  readonly reason?: string;
  /** For `can-get-stuck`: one trap for each cause, the quickest to reach first. */
  readonly traps?: readonly Trap[];
  /** Whether it is proved that there is no other trap. */
  readonly complete?: boolean;
  /** In a story that names its endings, whether each can be reached. `null` when the budget did not tell. */
  readonly endings?: readonly { readonly name: string; readonly reachable: boolean | null }[];
  /** Present when the `walkthrough` that was given does not win. The analysis then goes on without it. */
  readonly walkthroughFailure?: WalkthroughFailure;
}

/** The share of what is left of the budget that each step may spend. */
const SHARES = { beforeEndings: 0.9, winOnTime: 0.15, withClocksStopped: 0.8 } as const;

const UNSEEN = "A player can be left with no way to win, though no way there was found on this seed within the budget.";
const TOO_SLOW = "No win comes before time runs out.";

/** The story as if `turn` rules left the accepted clocks alone. Each effect keeps its place, on which luck depends. */
function withClocksStopped(map: GameMap, accepted: readonly string[]): GameMap {
  const rules = [...(map.rules ?? [])];
  for (const { counter, ticks } of clocksOf(map.rules).filter((clock) => accepted.includes(clock.counter))) {
    const stop = (effect: Effect): Effect =>
      "add" in effect && effect.counter === counter ? { counter, add: 0 } : effect;
    for (const tick of ticks) rules[tick] = { ...rules[tick], do: rules[tick]?.do?.map(stop) };
  }
  return { ...map, rules };
}

/** Judges a story with its accepted clocks stopped. The real game must still be won, with them running. */
function findingFor(map: GameMap, real: Verifier, wanted: Mark, budget: Budget, { onTrap }: AnalyseOptions): Finding {
  const accepted = (map.deadEnds ?? []).flatMap(({ clock }) => clock ?? []);
  if (accepted.length === 0) return real.run();

  real.seekWin(SHARES.winOnTime);
  const stopped = budget.withShare(SHARES.withClocksStopped, () => {
    const trace = traceStory(storyOf(withClocksStopped(map, accepted)), budget);
    const verifier = new Verifier(new PlanningProblem(trace, budget, [wanted]), budget, onTrap);
    if (real.win) verifier.offerWin(real.win.way());
    return verifier.run();
  });
  if (stopped?.verdict === "unwinnable") {
    const reason = `deadEnds stops the clock ${accepted.map(quote).join(" and ")}. ${stopped.reason}`;
    return { verdict: "unwinnable", reason };
  }
  real.seekWin(1);
  if (real.win === null && !storyOf(map).lucky) return { verdict: "unwinnable", reason: TOO_SLOW };
  return stopped && (real.win || stopped.verdict !== "sound") ? stopped : { verdict: "unknown" };
}

function reportOf(finding: Finding): Analysis {
  if (finding.verdict !== "can-get-stuck") return finding;
  const [first] = finding.traps;
  return { ...finding, ...(first && { stuckAfter: first.commands }), reason: first?.reason ?? UNSEEN };
}

function reachableEndings(
  map: GameMap,
  trace: Trace | undefined,
  real: Verifier | undefined,
  budget: Budget,
): Analysis["endings"] {
  const names = endingsOf(map);
  const reachability =
    trace &&
    budget.withShare(1, () => {
      const made = new MarkReachability(trace, firstTurn(storyOf(map)), names.map(endingMark), budget);
      made.replay(real?.win?.way() ?? []);
      return made;
    });
  return names.map((name) => ({ name, reachable: reachability?.canMake(endingMark(name)) ?? null }));
}

function markOfWin(map: GameMap, ending: string | undefined): Mark {
  if (ending === undefined) return WIN;
  const names = endingsOf(map);
  const name = names.find((one) => one === ending) ?? names.find((one) => fold(one) === fold(String(ending)));
  const choices =
    names.length > 0 ? `one of ${names.map(quote).join(", ")}` : "left out, as the story names no endings";
  return endingMark(name ?? badArgument("ending", choices, ending));
}

/** Proves that a story can be won from every position that play can reach, or lists the ways to get stuck. */
export function analyseMap(map: GameMap, options: AnalyseOptions = {}): Analysis {
  const budget = new Budget(options.maxNodes ?? DEFAULT_NODES, options.onProgress);
  const story = storyOf(map);
  const wanted = markOfWin(map, options.ending);
  const hasEndings = endingsOf(map).length > 0;
  const canBeWon = wanted !== WIN || hasGoal(map);
  const typed = options.walkthrough && typeAll(map, options.walkthrough, wanted);

  const trace = canBeWon || hasEndings ? budget.withShare(1, () => traceStory(story, budget)) : undefined;
  const real = canBeWon
    ? trace &&
      budget.withShare(1, () => new Verifier(new PlanningProblem(trace, budget, [wanted]), budget, options.onTrap))
    : undefined;
  const finding =
    real &&
    budget.withShare(hasEndings ? SHARES.beforeEndings : 1, () => {
      if (typed && !typed.failure) real.offerWin(typed.actions);
      return findingFor(map, real, wanted, budget, options);
    });

  const win = real?.win;
  const found = win?.way().map((action) => commandFor(win.state, action));
  const walkthrough = typed && !typed.failure ? typed.commands : found;
  const { verdict, ...details } = finding
    ? reportOf(finding)
    : ({ verdict: canBeWon ? "unknown" : "no-goal" } as const);
  return {
    verdict,
    ...(walkthrough && { walkthrough }),
    ...details,
    ...(hasEndings && { endings: reachableEndings(map, trace, real, budget) }),
    ...(typed?.failure && { walkthroughFailure: typed.failure }),
  };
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
