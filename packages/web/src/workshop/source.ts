import { orThrow } from "@kit/core";
import { formatMap, maxMapBytes } from "@kit/mapfile";
import { editionIn, isPublishedPage } from "../player/page.js";
import { bytesOf } from "../shell/files.js";
import { attempt } from "../storage/records.js";

/** What is checked: the editor's text, or the bytes of a file that the editor cannot hold. */
export type Source = string | Uint8Array;

const KIBIBYTE = 1024;
const MOST_KIBIBYTES = 512;

/** The largest story that a file or a link may put in the editor. Drafts share a few megabytes with saved games. */
export const STORY_LIMIT = { bytes: MOST_KIBIBYTES * KIBIBYTE, inWords: `${MOST_KIBIBYTES} KiB` };

/** The story inside a published page, as YAML. */
function unpublished(bytes: Uint8Array): Uint8Array {
  const page = new DOMParser().parseFromString(new TextDecoder().decode(bytes), "text/html");
  const map = attempt(() => editionIn(page).map, undefined);
  if (!map) throw new Error("It is a published page, but the story in it is damaged.");
  return new TextEncoder().encode(orThrow(formatMap(map, "yaml")));
}

/** A file that has been read, under the name that its story should have. */
export interface Opened {
  readonly name: string;
  readonly source: Source;
}

export async function openedFrom(file: File): Promise<Opened> {
  const bytes = await bytesOf(file, maxMapBytes);
  if (!isPublishedPage(bytes)) return { name: file.name, source: sourceOf(bytes) };
  return { name: `${file.name.replace(/\.\w+$/, "")}.yaml`, source: sourceOf(unpublished(bytes)) };
}

/** A small UTF-8 file as text. Any other stays bytes, for the map readers to decode. */
function sourceOf(bytes: Uint8Array): Source {
  if (bytes.length > STORY_LIMIT.bytes || bytes.includes(0)) return bytes;
  try {
    return new TextDecoder("utf-8", { fatal: true }).decode(bytes);
  } catch {
    return bytes;
  }
}
