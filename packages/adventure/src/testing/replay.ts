// Plays an old game on a story as it is now.

import { history, type Problem, play, seek, startTimeline } from "@kit/core";
import { quote } from "@kit/core/internal";
import type { GameMap } from "@kit/mapfile";
import { commandFor } from "../parser/wording.js";
import { type AdventureTimeline, adventure, playedIn } from "../play/game.js";
import { requireTimeline } from "../state/check.js";
import { narrate } from "../text/narrate.js";
import { commandsIn, type ListedCommand } from "./commands.js";
import { outcomeOf } from "./outcome.js";
import { Playthrough } from "./playthrough.js";
import { ownTests, REFUSED, readLines, readScript, type ScriptStep, stepsOf } from "./script.js";
import { OUTCOME, type TypedLine } from "./transcript.js";

/** How far an old game goes on a story as it is now. */
export interface Replay {
  /** The game, up to the first command that no longer works. Moves that had been undone can still be redone. */
  readonly timeline: AdventureTimeline;
  /** Each command that was played, and what the game says to it now. */
  readonly entries: readonly (TypedLine & { readonly output: string })[];
  /** The first command that no longer works, or a mistake in the transcript. `null` when all were played. */
  readonly stop: Problem | null;
  /** The line of each check of a transcript that no longer holds, though its command still works. */
  readonly changed: readonly number[];
  /** A sentence, if every command was played but the game now has another score or ending. */
  readonly difference?: string;
}

function compared(result: Replay, before: string | undefined): Replay {
  const now = outcomeOf(result.timeline);
  if (result.stop || before === undefined || before === now) return result;
  return { ...result, difference: `The game was ${before}. It is now ${now}.` };
}

const stopAt = (command: string, refusal: string, line?: number): Problem => ({
  code: "replay-stopped",
  message: `${quote(command)} no longer works: ${refusal}`,
  line,
});

function replayActions(map: GameMap, old: AdventureTimeline): Replay {
  requireTimeline(old);
  let timeline = startTimeline(adventure, map);
  const entries: Replay["entries"][number][] = [];
  for (const action of playedIn(old)) {
    const command = commandFor(timeline.state, action);
    const step = play(timeline, action);
    if (!step.ok) return { timeline, entries, stop: stopAt(command, step.refusal.message), changed: [] };
    entries.push({ command, cursor: timeline.cursor, output: narrate({ ...step, state: step.state.state }) });
    timeline = step.state;
  }
  for (const action of history(old).actions.slice(old.cursor)) {
    const step = play(timeline, action);
    if (!step.ok) break;
    timeline = step.state;
  }
  return compared({ timeline: seek(timeline, old.cursor), entries, stop: null, changed: [] }, outcomeOf(old));
}

function replaySteps(map: GameMap, steps: Iterable<ScriptStep>, lines: readonly string[]): Replay {
  const playthrough = Playthrough.atStart(map);
  const entries: Replay["entries"][number][] = [];
  const changed: number[] = [];
  for (const { command, assertions } of steps) {
    if (!command) continue;
    const { timeline } = playthrough;
    const { output, refusal } = playthrough.type(command.text);
    const failed = assertions.filter(({ faultIn }) => faultIn(output) !== undefined);
    // A command that the transcript itself shows to be refused works as it did.
    // Checks of what the game should not say do not show it, since nearly any refusal passes them.
    const isOutputExpected = failed.length === 0 && assertions.some(({ isInverted }) => !isInverted);
    const wasRefused = lines[command.line] === REFUSED || isOutputExpected;
    if (refusal && !wasRefused)
      return { timeline, entries, stop: stopAt(command.text, refusal.message, command.line), changed };
    entries.push({ command: command.text, cursor: timeline.cursor, output });
    changed.push(...failed.map(({ line }) => line));
  }
  return { timeline: playthrough.timeline, entries, stop: null, changed };
}

function uncheckedStep({ command, line }: ListedCommand): ScriptStep {
  return { command: { type: "command", text: command, line, assertions: [] }, assertions: [] };
}

function replayLines(map: GameMap, lines: readonly string[]): Replay {
  const isTest = lines.find((line) => /^[^#]/.test(line))?.startsWith("*") && lines.some((line) => /^[^*#]/.test(line));
  if (!isTest) return replaySteps(map, commandsIn(lines).map(uncheckedStep), lines);
  // The point of a replay is to play on another story, so the one that the tests name does not count.
  const script = readScript(lines.map((line) => (/^\*\*\s*game\s*:/.test(line) ? "" : line)));
  const [test] = ownTests(script);
  const [mistake = null] = script.mistakes;
  if (!test || mistake) return { ...replaySteps(map, [], lines), stop: mistake };
  const recorded = script.tests.size === 1 ? lines.findLast((line) => line.startsWith(OUTCOME)) : undefined;
  return compared(replaySteps(map, stepsOf(script, test), lines), recorded?.slice(OUTCOME.length, -1));
}

/**
 * Plays an old game on a story, and stops at the first command that no longer works.
 * The game is a timeline, a transcript (of several tests, the first), or a list of commands with one to a line.
 */
export function replay(map: GameMap, old: AdventureTimeline | string | Uint8Array): Replay {
  if (typeof old !== "string" && !ArrayBuffer.isView(old)) return replayActions(map, old);
  const lines = readLines(old);
  return lines._tag === "Right" ? replayLines(map, lines.right) : { ...replaySteps(map, [], []), stop: lines.left[0] };
}
