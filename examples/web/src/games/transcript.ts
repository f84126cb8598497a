import { type AdventureTimeline, adventure, arrival, commandFor, look, narrate } from "@kit/adventure";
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

/** A game told afresh, with the notes from an earlier transcript of it, each at the move where it was typed. */
export function retoldWithNotes(timeline: AdventureTimeline, earlier: Transcript): Transcript {
  const notes = (earlier?.entries ?? [])
    .filter(({ command }) => command?.trimStart().startsWith("*"))
    .map((note) => ({ ...note, cursor: Math.min(note.cursor ?? 0, timeline.cursor) }));
  const entries = [...notes, ...retold(timeline)].sort((a, b) => (a.cursor ?? -1) - (b.cursor ?? -1));
  return { entries, cursor: timeline.cursor };
}
