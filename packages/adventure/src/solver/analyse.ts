// All that an author is told about a story: its verdict, its traps and its endings.

import { quote } from "@kit/core/internal";
import { type Effect, endingsOf, type GameMap } from "@kit/mapfile";
import { clocksOf } from "@kit/mapfile/language";
import { codeByMap } from "../story/code.js";
import { type Story, storyOf } from "../story/story.js";
import { Budget, DEFAULT_NODES, type SolverOptions } from "./budget.js";
import { Check, type Finding } from "./check.js";
import { hasGoal, markOfWin } from "./endings.js";
import { endingMark, type Mark, WIN } from "./marks.js";
import { Models } from "./models.js";
import type { Position } from "./position.js";
import { whyTooLarge } from "./proof/size.js";
import { Reachability } from "./reachability.js";
import type { Result } from "./search/search.js";
import type { Trap } from "./traps/list.js";
import { type Typed, typeAll, type WalkthroughFailure } from "./walkthrough.js";

/** `unknown` means that the budget ran out. The others are proofs. */
export type Verdict = "sound" | "can-get-stuck" | "unwinnable" | "no-goal" | "unknown";

/** Options for `analyseMap`. */
export interface AnalyseOptions extends SolverOptions {
  /** The name of the only ending that counts as a win. */
  readonly ending?: string;
  /** Commands that win, in place of the story's own `walkthrough`. They save the search for a win, and traps are sought beside them. */
  readonly walkthrough?: readonly string[];
  /** Is called as soon as a win is known. */
  readonly onWin?: (commands: readonly string[]) => void;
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
  /** For `unwinnable`, what can never happen. For `can-get-stuck`, the reason of the first trap. For `unknown`, what is known, and what made the proof too large. */
  readonly reason?: string;
  /** For `can-get-stuck`: one trap for each cause, the quickest to reach first. */
  readonly traps?: readonly Trap[];
  /** Whether it is proved that there is no other trap. */
  readonly complete?: boolean;
  /** How many plays were tried in search of traps, when their list is not `complete`. */
  readonly plays?: number;
  /** In a story that names its endings, whether each can be reached. `null` when the budget did not tell. */
  readonly endings?: readonly { readonly name: string; readonly reachable: boolean | null }[];
  /** Present when the walkthrough that was given, or the story's own, does not win. The analysis then goes on without it. */
  readonly walkthroughFailure?: WalkthroughFailure;
}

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
function findingFor(real: Check, wanted: Mark, { onTrap }: AnalyseOptions): Finding {
  const { budget, state } = real.models.start;
  const accepted = (state.map.deadEnds ?? []).flatMap(({ clock }) => clock ?? []);
  if (accepted.length === 0) return real.run();

  real.seekWin("win");
  const stopped = new Check(new Models(withClocksStopped(state.map, accepted), budget), wanted, { onTrap });
  if (real.win.type === "found") stopped.offerWin(real.win.end.way());
  const finding = stopped.run();
  if (finding.verdict === "unwinnable")
    return { ...finding, reason: `deadEnds stops the clock ${accepted.map(quote).join(" and ")}. ${finding.reason}` };
  real.seekWin("secondWin");
  if (real.isUnwinnable) return { verdict: "unwinnable", reason: TOO_SLOW };
  return real.win.type === "found" || finding.verdict !== "sound" ? finding : { verdict: "unknown", plays: 0 };
}

function reportOf(finding: Finding, story: Story, hasWin: boolean): Analysis {
  if (finding.verdict === "unknown") {
    const { plays } = finding;
    const tried = plays > 0 ? `, and ${plays.toLocaleString("en")} plays met no trap` : "";
    const known = hasWin ? `The story can be won${tried}.` : "No win was found, and no proof that there is none.";
    const [call] = story.calls;
    const why = call ? `The check cannot see into the function ${quote(call.name)}.` : whyTooLarge(story);
    return { ...finding, reason: `${known} ${why}` };
  }
  if (finding.verdict !== "can-get-stuck") return finding;
  const { plays, ...rest } = finding;
  const [first] = finding.traps;
  return {
    ...rest,
    ...(!finding.complete && { plays }),
    ...(first && { stuckAfter: first.commands }),
    reason: first?.reason ?? UNSEEN,
  };
}

const REACHABLE = { yes: true, no: false, unknown: null } as const;

function reachableEndings(map: GameMap, models: Models | undefined, win: Result | undefined): Analysis["endings"] {
  const reachability = models?.start.budget.run("rest", () => new Reachability(models));
  if (win?.type === "found") reachability?.note(win.end);
  return endingsOf(map).map((name) => {
    const answer = models?.start.budget.run("rest", () => reachability?.canMake(endingMark(storyOf(map), name)));
    return { name, reachable: REACHABLE[answer ?? "unknown"] };
  });
}

/** Finds a win and the ways to get stuck, and proves what it can: at best, that a win is left in every position that play can reach. */
export function analyseMap(map: GameMap, options: AnalyseOptions = {}): Analysis {
  const budget = new Budget(options.maxNodes ?? DEFAULT_NODES, options.onProgress);
  const story = storyOf(map);
  const wanted = markOfWin(map, options.ending);
  const hasEndings = endingsOf(map).length > 0;
  const canBeWon = wanted !== WIN || hasGoal(map);
  const { typed, failure } = readWalkthrough(map, options.walkthrough, wanted);
  let walkthrough = typed?.commands;
  if (walkthrough) options.onWin?.(walkthrough);
  function onWin(win: Position): void {
    if (walkthrough) return;
    walkthrough = win.commands();
    options.onWin?.(walkthrough);
  }

  const models = canBeWon || hasEndings ? budget.run("relaxation", () => new Models(map, budget)) : undefined;
  const real = canBeWon && models ? new Check(models, wanted, { onWin, onTrap: options.onTrap }) : undefined;
  const finding = budget.run("rest", () => {
    if (typed) real?.offerWin(typed.actions);
    return real && findingFor(real, wanted, options);
  });
  const { verdict, ...details } = canBeWon
    ? reportOf(finding ?? { verdict: "unknown", plays: 0 }, story, walkthrough !== undefined)
    : ({ verdict: "no-goal" } as const);
  return {
    verdict,
    ...(walkthrough && { walkthrough }),
    ...details,
    ...(hasEndings && { endings: reachableEndings(map, models, real?.win) }),
    ...(failure && { walkthroughFailure: failure }),
  };
}

/** The story's own walkthrough leads to one ending, so it does not fail by winning with another than is wanted. */
function readWalkthrough(
  map: GameMap,
  given: readonly string[] | undefined,
  wanted: Mark,
): { typed?: Extract<Typed, { type: "won" }>; failure?: WalkthroughFailure } {
  const story = storyOf(map);
  const isPlayable = story.calls.length === 0 || codeByMap.has(story.map);
  const commands = isPlayable ? (given ?? map.walkthrough) : undefined;
  const typed = commands && typeAll(map, commands, wanted);
  if (typed?.type !== "failed") return { typed };
  const winsOtherwise = !given && commands && typeAll(map, commands, WIN).type === "won";
  return winsOtherwise ? {} : { failure: typed.failure };
}

const VERDICTS: Readonly<Record<Verdict, string>> = {
  sound: "The game can be won, and no player can get stuck.",
  "can-get-stuck": "The game can be won, but a player can get stuck.",
  unwinnable: "The game cannot be won.",
  "no-goal": "The story has no goal, so it is never won.",
  unknown: "The search ran out of budget before it had a proof.",
};

/** A command that is typed this many times in a row is told once, with its count. */
const SHORTEST_RUN = 4;

/** Commands as an author reads them, with each long run of one command as `wait (12 times)`. */
export function withCounts(commands: readonly string[]): string[] {
  const runs: string[][] = [];
  for (const command of commands) {
    const run = runs.at(-1);
    if (run?.[0] === command) run.push(command);
    else runs.push([command]);
  }
  return runs.flatMap((run) => (run.length < SHORTEST_RUN ? run : `${run[0]} (${run.length} times)`));
}

/** A verdict in a sentence. */
export function describeVerdict(verdict: Verdict): string {
  return VERDICTS[verdict];
}
