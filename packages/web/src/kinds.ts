// The site's games, and the levels that their links name.

import { adventure, type GameMap, loadMap } from "@kit/adventure";
import { generateMap } from "@kit/adventure/solver";
import { orThrow } from "@kit/core";
import { type Config, configForm, defaultConfig, desert, type FormField } from "@kit/desert";
import { arcade, dealPipes, maniaLevels, pipes } from "@kit/pipes";
import { levelOf, levelSetup, mania } from "kit-worlds/campaign";
import { canyon, canyonConfig } from "kit-worlds/canyon";
import { cloak, dormitory, house, saltmarrow } from "kit-worlds/stories";
import {
  arcadeMoves,
  arcadeProgress,
  desertProgress,
  pipesMoves,
  pipesProgress,
  storyProgress,
} from "./games/progress.js";
import { keptGames, standingsOf } from "./games/standings.js";
import { kindOf } from "./shell/kind.js";
import { newSeed } from "./shell/route.js";

export const worlds: Readonly<Record<"story" | "cloak" | "saltmarrow" | "house", GameMap>> = {
  story: orThrow(loadMap(dormitory)),
  cloak: orThrow(loadMap(cloak)),
  saltmarrow: orThrow(loadMap(saltmarrow)),
  house: orThrow(loadMap(house)),
};

export const randomMap = (seed: string): GameMap => ({
  ...generateMap({ seed, rooms: 20, locks: 3 }),
  title: `Random map, seed ${seed}`,
});

const bySeed =
  <Setup>(setupFor: (seed: string) => Setup) =>
  (query: URLSearchParams): Setup | undefined => {
    const seed = query.get("seed");
    return seed === null ? undefined : setupFor(seed);
  };

export const adventureKind = kindOf({
  page: "adventure",
  name: "Adventure",
  game: adventure,
  linked: (query) =>
    bySeed(randomMap)(query) ?? Object.entries(worlds).find(([name]) => name === query.get("world"))?.[1],
  usual: () => worlds.story,
  titleOf: (map) => map.title ?? "Adventure",
  progressOf: storyProgress,
});

export const pipesKind = kindOf({
  page: "pipes",
  name: "Pipes",
  game: pipes,
  linked: bySeed((seed) => dealPipes({ seed })),
  usual: () => dealPipes({ seed: newSeed() }),
  titleOf: ({ dim, par }) => `Pipes, ${dim} by ${dim}${par === undefined ? "" : `, par ${par}`}`,
  progressOf: pipesProgress,
  movesOf: pipesMoves,
});

export const campaignKind = kindOf({
  page: "campaign",
  name: "Campaign",
  game: mania,
  linked: (query) => (maniaLevels[Number(query.get("level")) - 1] ? levelSetup(Number(query.get("level"))) : undefined),
  unfinished: (setup) => standingsOf(keptGames())[levelOf(setup) - 1]?.unfinished,
  usual: () => levelSetup(1),
  titleOf(setup) {
    const level = levelOf(setup);
    return level === 0 ? "A board of pipes" : `Level ${level}: ${maniaLevels[level - 1]?.name}`;
  },
  progressOf: pipesProgress,
  movesOf: pipesMoves,
});

export const arcadeKind = kindOf({
  page: "arcade",
  name: "Arcade",
  game: arcade,
  linked: bySeed((seed) => ({ seed })),
  usual: () => ({ seed: newSeed() }),
  titleOf: ({ seed }) => `Arcade, seed ${seed}`,
  progressOf: arcadeProgress,
  movesOf: arcadeMoves,
});

/** Whether a question matters to a config. A link may bring lava to a desert that has none by default. */
export const isAsked = ({ isUsed }: FormField, config: Config): boolean => isUsed || config.likelihood.lava > 0;

/** A desert's seed, and each setting that is not the usual one: "seed 7, sight 9, lava 30%". */
function settingsOf<Setup extends Config>(
  game: Parameters<typeof configForm<Setup>>[0],
  config: Setup,
  usual: Setup,
): string {
  const { fields, answer } = configForm(game, usual);
  const changed = fields
    .filter((field) => field.name !== "seed" && isAsked(field, config))
    .filter(({ name }) => answer(config, name) !== answer(usual, name));
  const inWords = changed.map(({ name, title, unit }) => `${title.toLowerCase()} ${answer(config, name)}${unit}`);
  return [`seed ${config.seed}`, ...inWords].join(", ");
}

export const desertKind = kindOf({
  page: "desert",
  name: "Desert",
  game: desert,
  linked: bySeed((seed) => ({ ...defaultConfig, seed })),
  usual: () => defaultConfig,
  titleOf: (config) => `Desert, ${settingsOf(desert, config, defaultConfig)}`,
  progressOf: desertProgress,
});

export const canyonKind = kindOf({
  page: "canyon",
  name: "Canyon",
  game: canyon,
  linked: bySeed((seed) => ({ ...canyonConfig, seed })),
  usual: () => canyonConfig,
  titleOf: (config) => `Canyon, ${settingsOf(canyon, config, canyonConfig)}`,
  progressOf: desertProgress,
});

const KINDS = [adventureKind, pipesKind, campaignKind, arcadeKind, desertKind, canyonKind];

export const kindWithId = (id: string): (typeof KINDS)[number] | undefined => KINDS.find(({ game }) => game.id === id);
