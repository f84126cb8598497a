// Other people's files, from the folder that KIT_CORPUS names. Tests that read them are skipped without it.
import { readdirSync } from "node:fs";
import { resolve } from "node:path";

const folder = process.env.KIT_CORPUS;

export const hasCorpus = Boolean(folder);

export const corpusFile = (path) => resolve(folder ?? "", path);

/** The full paths of the maps whose paths under `maps/` match. */
export const corpusMaps = (pattern) =>
  (folder ? readdirSync(corpusFile("maps"), { recursive: true }) : [])
    .filter((name) => pattern.test(name))
    .map((name) => corpusFile(`maps/${name}`));

export const realMaps = () => corpusMaps(/^trizbort.*\.(trizbort|json)$|ProjectData/);
export const textWorldGames = () => corpusMaps(/^textworld.*\.json$/);
