// A game so far, written as a test.

import { history, printable } from "@kit/core";
import { sameJson } from "@kit/core/internal";
import { isNote } from "../parser/execute.js";
import { commandFor } from "../parser/wording.js";
import { arrival } from "../play/arrival.js";
import type { AdventureTimeline } from "../play/game.js";
import { playedIn } from "../play/game.js";
import { requireTimeline } from "../state/check.js";
import { lineToAssertion } from "./assertions.js";
import { outcomeOf } from "./outcome.js";
import { Playthrough } from "./playthrough.js";
import { linesOf, REFUSED } from "./script.js";

/** A line that a player typed. */
export interface TypedLine {
  readonly command: string;
  /** The timeline's cursor just before it. If that has moved in some other way, as by a button, the transcript types the same. */
  readonly cursor?: number;
}

/** Starts a transcript's last line, by which a replay tells whether the game still comes to the same. */
export const OUTCOME = "# The game is ";

const assertionsFor = (output: string): string[] => linesOf(output).filter(Boolean).map(lineToAssertion);

/** Types the lines again on a fresh game. `undefined` if they do not lead to the same one. */
function retyped(timeline: AdventureTimeline, typed: readonly TypedLine[]): string[] | undefined {
  const playthrough = Playthrough.atStart(timeline.state.map);
  const { actions } = history(timeline);
  const lines = ["* transcript", ...assertionsFor(arrival(playthrough.timeline))];

  function type(command: string): void {
    const line = linesOf(printable(command)).join(" ");
    const { output, request, quit, refusal } = playthrough.type(line);
    // What only an app can answer is kept as a comment, and so is what would be read as an include.
    const isAside = output === "" ? request !== null : quit || line.startsWith("{");
    if (isNote(line)) lines.push("", `# ${line.replace(/^\*+\s*/, "")}`);
    else if (isAside) lines.push("", `# > ${line}`);
    else lines.push("", `> ${line}`, ...(refusal ? [REFUSED] : []), ...assertionsFor(output));
  }

  function moveTo(cursor: number): void {
    const known = Math.min(cursor, playthrough.timeline.length) - playthrough.timeline.cursor;
    if (known !== 0) type(known < 0 ? `undo ${-known}` : `redo ${known}`);
    for (const action of actions.slice(playthrough.timeline.cursor, cursor))
      type(commandFor(playthrough.timeline.state, action));
  }

  for (const { command, cursor = playthrough.timeline.cursor } of typed) {
    moveTo(cursor);
    type(command);
  }
  moveTo(timeline.cursor);
  return typed.length === 0 || sameJson(playedIn(playthrough.timeline), playedIn(timeline)) ? lines : undefined;
}

/**
 * A game as a test that passes, for `runTests` or `replay`. It has the lines that were typed, with each note as a comment.
 * Without them, or if they belong to another game, it has a command for each action, and the notes come first.
 */
export function transcriptOf(timeline: AdventureTimeline, typed: readonly TypedLine[] = []): string {
  requireTimeline(timeline);
  const notes = typed.filter(({ command }) => isNote(command)).map(({ command }) => ({ command }));
  const lines = retyped(timeline, typed) ?? retyped(timeline, notes) ?? retyped(timeline, []) ?? [];
  return `${lines.join("\n")}\n\n${OUTCOME}${outcomeOf(timeline)}.\n`;
}
