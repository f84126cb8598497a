/** @module @kit/web */

import { readFileSync } from "node:fs";
import { fileURLToPath } from "node:url";
import { callsOf, type GameMap } from "@kit/mapfile";
import { isPublishedPage, publishedPage } from "./player/page.js";
import { hasStamp, isUnedited } from "./stamp.js";

export { titleWarning } from "./player/page.js";

/** The folder of the built site, with its games and the workshop. Any static host can serve it. */
export const siteFolder: string = fileURLToPath(new URL("site", import.meta.url));

/** Options for `storyToPage`. */
export interface PageOptions {
  /** `false` leaves out the hints, and the story's walkthrough. */
  readonly hints?: boolean;
}

/** One HTML page that plays a story, from a disk or from any host, with no network. */
export function storyToPage(map: GameMap, { hints = true }: PageOptions = {}): string {
  const [call] = callsOf(map);
  if (call) throw new RangeError(`A page cannot play a story that calls a program's function, such as "${call.name}".`);
  const player = readFileSync(new URL("player.html", import.meta.url), "utf8");
  return publishedPage(player, { map, hasHints: hints });
}

/** Whether a file is such a page that nobody has edited, and so is safe to replace. */
export function isUneditedPage(bytes: Uint8Array): boolean {
  const text = new TextDecoder().decode(bytes);
  // The first published pages had no stamp.
  return isPublishedPage(bytes) && (!hasStamp(text) || isUnedited(text));
}
