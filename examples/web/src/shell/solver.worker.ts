// Everything slow runs here, so that the page never freezes.
import { adventure } from "@kit/adventure";
import { hint as adventureHint, analyseMap } from "@kit/adventure/solver";
import { loadTimeline, orThrow } from "@kit/core";
import type { Config, State } from "@kit/desert";
import { hint as desertHint, nextWinnableSeed } from "@kit/desert/solver";
import { parseAnyMap } from "@kit/mapfile/trizbort";
import type { ArcadeState, GameState } from "@kit/pipes";
import { generatePuzzle, hint as pipesHint } from "@kit/pipes/solver";
import { canyon } from "../../../worlds/canyon.js";

const tasks = {
  adventureHint: (save: string) => adventureHint(orThrow(loadTimeline(adventure, save))),
  analyseMap,
  parseAnyMap,
  pipesHint: (state: GameState | ArcadeState) => pipesHint(state, { countFrom: 1 }),
  generatePuzzle,
  desertHint,
  nextWinnableSeed,
  canyonHint: (state: State) => desertHint(state, { game: canyon }),
  nextCanyonSeed: (config: Config) => nextWinnableSeed(config, { game: canyon }),
};

export type Tasks = typeof tasks;

/** The page is the only sender, and `solve` types its messages. */
addEventListener("message", ({ data, ports: [port] }: MessageEvent<{ name: keyof Tasks; input: never }>) => {
  try {
    port?.postMessage({ output: tasks[data.name](data.input) });
  } catch (error) {
    port?.postMessage({ error: String(error) });
  }
});
