import { saveTimeline, type Timeline } from "@kit/core";

const DOWNLOAD_MS = 60_000;

export function download(name: string, text: string): void {
  const link = document.createElement("a");
  link.href = URL.createObjectURL(new Blob([text], { type: "application/octet-stream" }));
  link.download = name;
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), DOWNLOAD_MS);
}

/** Returns what to tell the player. */
export function downloadSave<Setup, State, Action, Event, View>(
  timeline: Timeline<Setup, State, Action, Event, View>,
): string {
  const name = `${timeline.game.id}.kit.json`;
  download(name, saveTimeline(timeline));
  return `Saved as ${name}.`;
}

/** Reads no more than one byte past a limit: that is enough for the file's parser to refuse it. */
export async function bytesOf(file: File, limit: number): Promise<Uint8Array> {
  return new Uint8Array(await file.slice(0, limit + 1).arrayBuffer());
}
