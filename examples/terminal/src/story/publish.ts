// `kit publish`.
import { readFileSync } from "node:fs";
import { isPublishedPage, publishedPage } from "../../../web/src/player/page.js";
import { type Command, type Flags, FORCE_FLAG } from "../flags.js";
import { Failure } from "../io/failure.js";
import type { Kind } from "../io/write.js";
import { produce } from "../map/produce.js";

const PAGE: Kind = { name: "a published story", includes: isPublishedPage };

function run(flags: Flags): void {
  if (flags.operands.length < 2)
    throw new Failure('Name the story, and then the page to write. Try "kit publish --help".');
  // The build puts it beside this program.
  const player = readFileSync(new URL("player.html", import.meta.url), "utf8");
  produce(flags, PAGE, (map) => publishedPage(player, { map, hasHints: !flags.has("no-hints") }));
}

export const publishCommand: Command = {
  usage: `Usage: kit publish STORY OUT.html [flags]

Writes one web page that plays the story, from a disk or from any host, with no network.
For itch.io, call it index.html.`,
  flags: { "no-hints": { about: "leave out the hints" }, ...FORCE_FLAG },
  operands: 2,
  run,
};
