import { maxMapBytes } from "@kit/mapfile";
import { bytesOf } from "../shell/files.js";

/** What is checked: the editor's text, or the bytes of a file that the editor cannot hold. */
export type Source = string | Uint8Array;

const KIBIBYTE = 1024;
const MOST_KIBIBYTES = 512;

/** The largest story that a file or a link may put in the editor. Drafts share a few megabytes with saved games. */
export const STORY_LIMIT = { bytes: MOST_KIBIBYTES * KIBIBYTE, inWords: `${MOST_KIBIBYTES} KiB` };

/** A small UTF-8 file as text. Any other stays bytes, for the map readers to decode. */
export async function sourceOf(file: File): Promise<Source> {
  const bytes = await bytesOf(file, maxMapBytes);
  if (bytes.length > STORY_LIMIT.bytes || bytes.includes(0)) return bytes;
  try {
    return new TextDecoder("utf-8", { fatal: true }).decode(bytes);
  } catch {
    return bytes;
  }
}
