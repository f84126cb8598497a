// Everything slow runs here, so that the page never freezes.
import { adventure } from "@kit/adventure";
import { hint as adventureHint } from "@kit/adventure/solver";
import { loadTimeline, orThrow, type StateOf } from "@kit/core";
import type { Config, State } from "@kit/desert";
import { hint as desertHint, nextWinnableSeed } from "@kit/desert/solver";
import type { ArcadeState, GameState } from "@kit/pipes";
import { generatePuzzle, hint as pipesHint } from "@kit/pipes/solver";
import { mania } from "kit-worlds/campaign";
import { canyon } from "kit-worlds/canyon";
import { serveTasks } from "./tasks.js";

const tasks = {
  adventureHint: (save: string) => adventureHint(orThrow(loadTimeline(adventure, save))),
  pipesHint: (state: GameState | ArcadeState) => pipesHint(state, { countFrom: 1 }),
  campaignHint: (state: StateOf<typeof mania>) => pipesHint(state, { game: mania, countFrom: 1 }),
  generatePuzzle,
  desertHint,
  nextWinnableSeed,
  canyonHint: (state: State) => desertHint(state, { game: canyon }),
  nextCanyonSeed: (config: Config) => nextWinnableSeed(config, { game: canyon }),
};

export type Tasks = typeof tasks;

serveTasks(tasks);
