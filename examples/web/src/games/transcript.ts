import { type AdventureTimeline, adventure, commandFor, introduction, look, narrate } from "@kit/adventure";
import { history, seek } from "@kit/core";

export interface Entry {
  readonly command?: string;
  readonly output: string;
}

export const LONGEST_TRANSCRIPT = 200;

/** The game so far, told again from its actions. It serves after a reload, a load, or a move of the slider. */
export function retold(timeline: AdventureTimeline): readonly Entry[] {
  const first = Math.max(0, timeline.cursor - LONGEST_TRANSCRIPT);
  let { state } = seek(timeline, first);
  const entries: Entry[] = [
    { output: [first === 0 && introduction(timeline.setup), look(state)].filter(Boolean).join("\n\n") },
  ];
  for (const action of history(timeline).actions.slice(first, timeline.cursor)) {
    const step = adventure.step(state, action);
    entries.push({ command: commandFor(state, action), output: narrate(step) });
    state = step.state;
  }
  return entries;
}
