// `kit publish`.

import { readFileSync } from "node:fs";
import { hasOwnTitle, isPublishedPage, publishedPage, UNTITLED } from "../../../web/src/player/page.js";
import { hasStamp, isUnedited } from "../../../web/src/player/stamp.js";
import { type Command, type Flags, FORCE_FLAG } from "../flags.js";
import { Failure } from "../io/failure.js";
import { warn } from "../io/output.js";
import type { Kind } from "../io/write.js";
import { produce } from "../map/produce.js";

/** The first published pages had no stamp. */
const PAGE: Kind = {
  name: "a published story, or has been edited since",
  includes(bytes) {
    const text = new TextDecoder().decode(bytes);
    return isPublishedPage(bytes) && (!hasStamp(text) || isUnedited(text));
  },
};

function run(flags: Flags): void {
  if (flags.operands.length < 2)
    throw new Failure('Name the story, and then the page to write. Try "kit publish --help".');
  // The build puts it beside this program.
  const player = readFileSync(new URL("player.html", import.meta.url), "utf8");
  produce(flags, { replaces: PAGE }, (map) => {
    if (!hasOwnTitle(map)) warn(UNTITLED);
    return publishedPage(player, { map, hasHints: !flags.has("no-hints") });
  });
}

export const publishCommand: Command = {
  usage: `Usage: kit publish STORY OUT.html [flags]

Writes one web page that plays the story, from a disk or from any host, with no network.
For itch.io, call it index.html.`,
  flags: { "no-hints": { about: "leave out the hints" }, ...FORCE_FLAG },
  operands: 2,
  run,
};
