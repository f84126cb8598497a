// Plays an old game on a story as it is now.
import { history, type Problem, play, startTimeline } from "@kit/core";
import { quote } from "@kit/core/internal";
import type { GameMap } from "@kit/mapfile";
import { commandFor } from "../parser/wording.js";
import { type AdventureTimeline, adventure } from "../play/game.js";
import { requireTimeline } from "../state/check.js";
import { narrate } from "../text/narrate.js";
import { Playthrough } from "./playthrough.js";
import { linesOf, ownTests, readScript, type ScriptStep, stepsOf } from "./script.js";
import { REFUSED, type TypedLine } from "./transcript.js";

/** How far an old game goes on a story as it is now. */
export interface Replay {
  /** The game, up to the first command that no longer works. */
  readonly timeline: AdventureTimeline;
  /** Each command that was played, and what the game says to it now. */
  readonly entries: readonly (TypedLine & { readonly output: string })[];
  /** The first command that no longer works, or a mistake in the transcript. `null` when all were played. */
  readonly stop: Problem | null;
  /** The line of each check of a transcript that no longer holds, though its command still works. */
  readonly changed: readonly number[];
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
  for (const action of history(old).actions.slice(0, old.cursor)) {
    const command = commandFor(timeline.state, action);
    const step = play(timeline, action);
    if (!step.ok) return { timeline, entries, stop: stopAt(command, step.refusal.message), changed: [] };
    entries.push({ command, cursor: timeline.cursor, output: narrate({ ...step, state: step.state.state }) });
    timeline = step.state;
  }
  return { timeline, entries, stop: null, changed: [] };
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

const isText = (line: string): boolean => /^[^#]/.test(line);

/** A command in a list, with the number of its line, from 1. */
export interface ListedCommand {
  readonly command: string;
  readonly line: number;
}

/** Reads a list of commands, one to a line. It skips blank lines, `#` comments and a `>` before a command. */
export function parseCommands(text: string): readonly ListedCommand[] {
  return linesOf(text)
    .map((written, index) => ({ command: written.replace(/^>\s*/, ""), line: index + 1 }))
    .filter(({ command }) => isText(command));
}

function uncheckedStep({ command, line }: ListedCommand): ScriptStep {
  return { command: { type: "command", text: command, line, assertions: [] }, assertions: [] };
}

function replayText(map: GameMap, text: string): Replay {
  const lines = linesOf(text);
  // Further down a list of commands, a line with a star is a note.
  const isTranscript = lines.find(isText)?.startsWith("*");
  if (!isTranscript) return replaySteps(map, parseCommands(text).map(uncheckedStep), lines);
  const script = readScript(text);
  const [test] = ownTests(script);
  const [mistake = null] = script.mistakes;
  if (!test || mistake) return { ...replaySteps(map, [], lines), stop: mistake };
  return replaySteps(map, stepsOf(script, test), lines);
}

/**
 * Plays an old game on a story, and stops at the first command that no longer works.
 * The game is a timeline, a transcript (of several tests, the first), or a list of commands with one to a line.
 */
export function replay(map: GameMap, old: AdventureTimeline | string): Replay {
  return typeof old === "string" ? replayText(map, old) : replayActions(map, old);
}
