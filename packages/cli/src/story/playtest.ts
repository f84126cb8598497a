// What an author and a playtester need in play: a transcript, a replay, and a trace of the rules.

import { type AdventureTimeline, adventure, appText, type Context, type GameMap } from "@kit/adventure";
import { type Replay, replay, type TypedLine, traceOf, transcriptOf } from "@kit/adventure/testing";
import { formatProblem, maxSaveBytes } from "@kit/core";
import { locateProblems } from "@kit/mapfile";
import { hashComment, stamped } from "@kit/web/stamp";
import { Failure } from "../io/failure.js";
import { readCommands, readUpTo, typedTarget, unusedName } from "../io/files.js";
import { counted, say, tell } from "../io/output.js";
import { ownOutput, writeSafely } from "../io/write.js";
import { readSave } from "../session.js";

/** Writes the game so far, and says how it went. */
export function writeTranscript(
  timeline: AdventureTimeline,
  typed: readonly TypedLine[],
  asked: string | null,
): string {
  const { file = unusedName("transcript", ".txt"), force } = typedTarget(asked ?? "");
  try {
    const text = stamped(transcriptOf(timeline, typed), hashComment);
    writeSafely(file, text, ownOutput(text), force);
    return `The game so far is written to ${file}.`;
  } catch (error) {
    if (error instanceof Failure) return `The transcript was not written. ${error.message}`;
    throw error;
  }
}

export function replayFile(map: GameMap, file: string): Replay {
  const isSave = /^\s*\{/.test(new TextDecoder().decode(readUpTo(file, maxSaveBytes)));
  const result = replay(map, isSave ? readSave(file).open(adventure) : readCommands(file));
  if (result.stop?.code === "bad-test") throw new Failure(formatProblem(result.stop, file));
  return result;
}

/** Prints a replay as if it had been typed, and then how far it got. */
export function showReplay({ timeline, entries, stop, changed, difference }: Replay, file: string): void {
  for (const { command, output } of entries) tell(`\n${appText(timeline.state, "prompt")} ${command}\n${output}`);
  say();
  const [line] = changed;
  if (line !== undefined)
    say(formatProblem({ code: "changed", message: "From here on, some replies are not what they were.", line }, file));
  if (difference) say(difference);
  if (stop) say(formatProblem(stop, file));
  const count = counted(entries.length, "command");
  say(`${stop ? `The replay stopped after ${count}` : `Replayed ${count}`}. The game is yours.`);
}

/** The story's file, in which a rule's line is found. */
export interface Source {
  readonly file: string;
  readonly bytes: Uint8Array | string;
}

export function showTrace(
  timeline: AdventureTimeline,
  context: Context,
  line: string,
  source: Source | undefined,
): void {
  const remarks = traceOf(timeline, context, line);
  for (const remark of source ? locateProblems(source.bytes, remarks) : remarks) {
    const place = remark.line === undefined ? remark.path : `${source?.file}:${remark.line}`;
    say(`  [${remark.path === undefined ? "" : `${place}: `}${remark.message}]`);
  }
}
