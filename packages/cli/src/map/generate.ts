// `kit map generate`, and the flags of a generated quest.

import { generateStory } from "@kit/adventure/solver";
import { formatMap, type GameMap } from "@kit/mapfile";
import { type Command, type Flags, OUTPUT_FLAGS } from "../flags.js";
import { orFail } from "../io/failure.js";
import { COMMENTERS, deliver, formatOf, outputOf } from "./produce.js";

export const QUEST_FLAGS: Command["flags"] = {
  steps: { value: "N", about: "how many puzzles a quest has (default 6)" },
  breadth: { value: "N", about: "how many of them are open at a time (default 2)" },
};

export function questFor(flags: Flags, seed: string | number): GameMap {
  return generateStory({
    seed,
    rooms: flags.whole("rooms", 2, 1000) ?? 12,
    steps: flags.whole("steps", 1, 40) ?? 6,
    breadth: flags.whole("breadth", 1, 8) ?? 2,
  });
}

function run(flags: Flags): void {
  const out = outputOf(flags, 0);
  const format = formatOf(flags, out);
  const text = formatMap(questFor(flags, flags.seed()), format);
  deliver(orFail(text, out ?? "the quest"), out, { comment: COMMENTERS[format] }, flags);
}

export const generateCommand: Command = {
  operands: "[OUT]",
  summary: "write a quest from a seed",
  about: "Writes a quest that is always sound. Without OUT it prints it.",
  flags: {
    seed: { value: "SEED", about: "which quest (default: a new one)" },
    rooms: { value: "N", about: "its number of rooms (default 12)" },
    ...QUEST_FLAGS,
    to: { value: "FORMAT", about: "yaml or json (default: by OUT's extension, else yaml)" },
    ...OUTPUT_FLAGS,
  },
  run,
};
