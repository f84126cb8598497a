import { type AdventureTimeline, adventure, arrival, commandFor, look, narrate } from "@kit/adventure";
import { replay, type TypedLine, transcriptOf } from "@kit/adventure/testing";
import { history, seek } from "@kit/core";
import type { Entry, Transcript } from "../storage/header.js";

const MOST_RETOLD = 2000;

/** A game that came without its transcript, such as from a file, told again from its actions. */
function retold(timeline: AdventureTimeline): readonly Entry[] {
  const first = Math.max(0, timeline.cursor - MOST_RETOLD);
  const opening = seek(timeline, first);
  const entries: Entry[] = [{ output: arrival(opening) }];
  let { state } = opening;
  for (const [index, action] of history(timeline).actions.slice(first, timeline.cursor).entries()) {
    const step = adventure.step(state, action);
    entries.push({ command: commandFor(state, action), cursor: first + index, output: narrate(step) });
    state = step.state;
  }
  return entries;
}

/** All that was typed and answered, and then where Undo or the slider has led since. */
export function entriesOf(timeline: AdventureTimeline, transcript: Transcript): readonly Entry[] {
  if (!transcript) return retold(timeline);
  const { cursor, state } = timeline;
  if (cursor === transcript.cursor) return transcript.entries;
  const where =
    cursor === 0 ? "Back at the start." : `${cursor < transcript.cursor ? "Back" : "On"} to move ${cursor}.`;
  return [...transcript.entries, { output: `[${where}]\n${look(state)}` }];
}

/** The lines that the player typed. */
export const typedIn = (entries: readonly Entry[]): TypedLine[] =>
  entries.flatMap(({ command, cursor }) => (command === undefined ? [] : { command, cursor }));

/** The transcript for an old game that has been replayed on another version: each line typed again, and each note at its move. */
export function retoldFrom(old: AdventureTimeline, earlier: Transcript, timeline: AdventureTimeline): Transcript {
  const { cursor, setup } = timeline;
  const lines = earlier?.entries ?? [];
  const retyped = replay(setup, transcriptOf(old, typedIn(lines)));
  const isSameGame = earlier !== undefined && retyped.timeline.cursor === cursor;
  const entries: Entry[] = isSameGame
    ? [{ output: arrival(seek(timeline, 0)) }, ...retyped.entries]
    : [...retold(timeline)];
  for (const note of lines.filter(({ command }) => command?.trimStart().startsWith("*"))) {
    const at = Math.min(note.cursor ?? 0, cursor);
    const next = entries.findIndex(
      (entry, index) => entry.cursor === at && (entries[index + 1]?.cursor ?? cursor) > at,
    );
    entries.splice(next === -1 ? entries.length : next, 0, { ...note, cursor: at });
  }
  return { entries, cursor };
}
