// `kit publish`.

import type { GameMap } from "@kit/mapfile";
import { isUneditedPage, storyToPage, titleWarning } from "@kit/web";
import type { Command, Flags } from "../flags.js";
import { Failure } from "../io/failure.js";
import { warn } from "../io/output.js";
import type { Kind } from "../io/write.js";
import { untilWon } from "../map/budget.js";
import { produce } from "../map/produce.js";

const PAGE: Kind = { name: "a published story, or has been edited since", includes: isUneditedPage };

/** A few seconds of search. */
const PUBLISH_NODES = 20_000;

function requireWinnable(map: GameMap, file: string): void {
  const { verdict, reason } = untilWon(map, { maxNodes: PUBLISH_NODES });
  if (verdict === "unwinnable")
    throw new Failure(`${file}: The story cannot be won. ${reason} To publish it all the same, add --force.`);
}

function run(flags: Flags): void {
  produce(flags, { replaces: PAGE, isPlayed: true }, (map, file) => {
    if (!flags.has("force")) requireWinnable(map, file);
    const warning = titleWarning(map);
    if (warning) warn(warning);
    return storyToPage(map, { hints: !flags.has("no-hints") });
  });
}

export const publishCommand: Command = {
  operands: "<STORY> <OUT.html>",
  summary: "write a story as one web page that plays anywhere",
  about: `Writes one web page that plays the story, from a disk or from any host, with no network.
For itch.io, call it index.html. A story that is found to be unwinnable is refused.`,
  flags: {
    "no-hints": { about: "leave out the hints, and the story's walkthrough" },
    force: { about: "publish a story that cannot be won, and replace any file of that name" },
  },
  run,
};
