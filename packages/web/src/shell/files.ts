import { saveTimeline, type Timeline } from "@kit/core";
import type { Notice } from "./notice.js";

const DOWNLOAD_MS = 60_000;

export const isFramed = self !== top;

/** Returns what to tell the user. A frame may block the download without telling the page. */
export function download(name: string, text: string): Notice {
  const link = document.createElement("a");
  link.href = URL.createObjectURL(new Blob([text], { type: "application/octet-stream" }));
  link.download = name;
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), DOWNLOAD_MS);
  if (!isFramed) return { text: `Saved as ${name}.` };
  return {
    text: `If ${name} was not downloaded, this site blocks that. Copy this text into a file:`,
    contents: text,
    stays: true,
  };
}

export function downloadSave<Setup, State, Action, Event, View>(
  timeline: Timeline<Setup, State, Action, Event, View>,
): Notice {
  return download(`${timeline.game.id}.kit.json`, saveTimeline(timeline));
}

/** Reads no more than one byte past a limit: that is enough for the file's parser to refuse it. */
export async function bytesOf(file: File, limit: number): Promise<Uint8Array> {
  return new Uint8Array(await file.slice(0, limit + 1).arrayBuffer());
}
