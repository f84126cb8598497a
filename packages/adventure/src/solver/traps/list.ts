// The traps found so far, one for each cause.

import { entryOf } from "../../collections.js";
import type { Blame } from "../marks.js";
import { firstWhere, type Position, previous, WAIT } from "../position.js";
import { type Aim, isHopeless } from "../relaxation/aim.js";
import { movesFrom } from "../search/errands.js";
import { findGuided, Guide, spread } from "../search/guide.js";
import { shortened } from "../search/shorten.js";
import { timersOf } from "../timers.js";
import { type Cause, causeOf, keysOf, type Suspect } from "./cause.js";
import { isProvedLost } from "./lost.js";
import { explain } from "./reason.js";

/** An action that loses the last chance of a win, while the game goes on. */
export interface Trap {
  /** From the start, on the world's own luck. The last one is fatal. */
  readonly commands: readonly string[];
  /** What was lost, and what needed it. */
  readonly reason: string;
  /** The counter, when the trap is running out of time. */
  readonly clock?: string;
  /** The parts of the story that are involved, such as `rules[3]`, the fatal one first. `locateProblems` finds their lines. */
  readonly paths: readonly string[];
  /** Present when no win was found from just before the last command, so that the win may have been lost earlier. */
  readonly approximate?: true;
}

type Test = (position: Position) => boolean;

/** What came of a position that has no win. `doubtful` is for a new cause, with no win found from just before it. */
export type Outcome = "told" | "doubtful" | "ignored";

/** For one cause, how many times a win from just before it is looked for in vain. */
const MOST_DOUBTS = 3;

/** The same position, by the first command that its rule names, where several would do. */
function inAuthorsWords(sprung: Position): Position {
  const { blame, story } = sprung;
  const [deed] = (typeof blame === "object" && blame.type === "rule" && story.rules[blame.index]?.deeds) || [];
  const isWorded = ({ last }: Position): boolean =>
    (last?.action.type === "do" ? last.action.verb : last?.action.type) === deed?.verb;
  if (!deed || isWorded(sprung)) return sprung;
  return (
    [...movesFrom(previous(sprung))].find(
      (other) => isWorded(other) && other.blame === blame && other.key === sprung.key,
    ) ?? sprung
  );
}

export class TrapList {
  /** Whether a position has a win, where an exact proof can tell. */
  oracle: Test | undefined;
  guide: Guide | undefined;
  private readonly found: Trap[] = [];
  private readonly keys = new Set<Blame>();
  /** The rules and deeds that have been seen to spring a trap on the list. */
  private readonly blames = new Set<Blame>();
  /** By cause. */
  private readonly doubtful = new Map<Blame, Position[]>();
  private readonly winnable = new Set<string>();

  constructor(
    readonly aim: Aim,
    private readonly start: Position,
    private readonly onTrap?: (trap: Trap) => void,
  ) {}

  /** The quickest to reach first. */
  get traps(): Trap[] {
    return this.found.toSorted((a, b) => a.commands.length - b.commands.length);
  }

  /** The start, and a few stops of a known win. A trap is simplest where it differs least from one of these. */
  get waypoints(): Position[] {
    return spread(this.guide?.stops ?? [this.start]);
  }

  covers(blame: Blame): boolean {
    return blame !== undefined && this.blames.has(blame);
  }

  hasClock(name: string): boolean {
    return this.found.some(({ clock }) => clock === name);
  }

  /** Remembers that each position on the way to a win has one. */
  noteWin(win: Position): void {
    this.guide ??= new Guide(win);
    for (const { key } of win.trail()) this.winnable.add(key);
  }

  /** `false` may mean only that none was found. */
  hasWin(position: Position): boolean {
    if (this.isPlainlyWinnable(position)) return true;
    const result = this.oracle ? undefined : findGuided(this.aim, position, this.guide, "shortSearch");
    if (result?.type === "found") this.noteWin(result.end);
    return result?.type === "found";
  }

  /** Looks in a play for the action that lost the win. Where time is short, it also tries every play that is left. */
  consider(end: Position, from: Position, isTimeShort = end.isOver && end.isAfterWait): Outcome | "alive" {
    const { aim } = this;
    const stops = end.trail(from).filter(({ isOver }) => !isOver);
    const last = stops.at(-1);
    if (!last || aim.isMet(end) || this.winnable.has(last.key)) return "alive";
    const isPlain: Test = (position) => isHopeless(aim, position);
    const isDeep: Test = (position) => isProvedLost(aim, position);
    if (isPlain(last)) return this.weigh(stops[firstWhere(stops, isPlain)] ?? last, isPlain);
    return isTimeShort && isDeep(last) ? this.weigh(last, isDeep) : "alive";
  }

  /** Lists a trap, if its cause is new and a win is found from just before it. */
  add(sprung: Position, isLost: Test, suspect: Suspect): Outcome {
    const { aim } = this;
    const cause = causeOf(aim, sprung, suspect);
    if (this.isTold(cause, sprung)) return "told";
    const keys = keysOf(cause, sprung);
    const { blame } = sprung;
    const isAlike: Test = (end) =>
      end.blame === blame &&
      end.isAtStake &&
      isLost(end) &&
      !isHopeless(aim, previous(end)) &&
      keysOf(causeOf(aim, end, suspect), end).every((key, nth) => key === keys[nth]);
    const doubts = entryOf(this.doubtful, keys.at(-1), () => []);
    const isSure = this.isPlainlyWinnable(previous(sprung));
    if (!isSure && doubts.length >= MOST_DOUBTS) return "ignored";

    // To show that a win was left is costly, so it is first asked only of the shortest way. Time leaves no room for that.
    const hasty = cause.type === "time" ? undefined : shortened(sprung, isAlike);
    const careful = (): Position => shortened(sprung, (end) => isAlike(end) && this.isPlainlyWinnable(previous(end)));
    const end = hasty && this.hasWin(previous(hasty)) ? hasty : isSure && careful();
    if (end) this.tellWhy(inAuthorsWords(end), causeOf(aim, end, suspect));
    else doubts.push(hasty ?? sprung);
    return end ? "told" : "doubtful";
  }

  /** Lists the traps for which no better was found. */
  addDoubtful(): void {
    for (const [sprung] of this.doubtful.values()) {
      const cause = sprung && causeOf(this.aim, sprung, "time");
      if (!sprung || !cause || this.isTold(cause, sprung)) continue;
      if (cause.type !== "time" || !this.hasClock(cause.timer.name)) this.tellWhy(sprung, cause, { approximate: true });
    }
  }

  tell(end: Position, details: Omit<Trap, "commands">): void {
    const trap = { commands: end.commands(), ...details };
    this.found.push(trap);
    this.onTrap?.(trap);
  }

  private tellWhy(sprung: Position, cause: Cause, details?: Pick<Trap, "approximate">): void {
    const keys = keysOf(cause, sprung);
    this.tell(sprung, { ...explain(this.aim, sprung, cause), ...details });
    for (const key of keys) this.keys.add(key);
  }

  private isTold(cause: Cause, sprung: Position): boolean {
    if (cause.type === "time" && !sprung.isAfterWait && this.hasClock(cause.timer.name)) return true;
    return keysOf(cause, sprung).some((key) => this.keys.has(key));
  }

  private isPlainlyWinnable(position: Position): boolean {
    if (this.oracle) return this.oracle(position);
    return this.winnable.has(position.key) || (this.guide !== undefined && this.aim.isMet(this.guide.replay(position)));
  }

  /** Takes the first position of a play that is known to be lost. */
  private weigh(first: Position, isLost: Test): Outcome {
    const before = previous(first);
    // Where waiting is fatal too, the action is not to blame.
    const waited = before.story.watchers.firstStanding > 0 ? before.after(WAIT) : undefined;
    const sprung = waited?.isAtStake && isHopeless(this.aim, waited) ? waited : first;
    if (!sprung.isAtStake || this.covers(sprung.blame)) return "ignored";
    const suspect = timersOf(sprung.state.map).length > 0 ? "time" : "action";
    const outcome = sprung.budget.run("oneTrap", () => this.add(sprung, isLost, suspect)) ?? "ignored";
    if (outcome === "told" && !sprung.isAfterWait) this.blames.add(sprung.blame);
    return outcome;
  }
}
