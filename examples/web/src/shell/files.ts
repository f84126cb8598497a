import { saveTimeline, type Timeline } from "@kit/core";

export function downloadSave<Setup, State, Action, Event, View>(
  timeline: Timeline<Setup, State, Action, Event, View>,
): string {
  const link = document.createElement("a");
  link.href = URL.createObjectURL(new Blob([saveTimeline(timeline)], { type: "application/json" }));
  link.download = `${timeline.game.id}.kit.json`;
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), 60_000);
  return `Saved as ${link.download}.`;
}

/** Reads no more than one byte past a limit: that is enough for the file's parser to refuse it. */
export async function bytesOf(file: File, limit: number): Promise<Uint8Array> {
  return new Uint8Array(await file.slice(0, limit + 1).arrayBuffer());
}
