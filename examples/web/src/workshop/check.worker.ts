// Reads, draws and solves a story, away from the page.
import { type Analysis, analyseMap, describeVerdict } from "@kit/adventure/solver";
import type { Problem } from "@kit/core";
import { formatMap, type GameMap, mapToImage, parseMap } from "@kit/mapfile";
import { parseAnyMap } from "@kit/mapfile/trizbort";
import { type Source, STORY_LIMIT } from "./source.js";

/** What reading found. With a map the problems are warnings, and without one errors. */
export interface Reading {
  readonly problems: readonly Problem[];
  readonly map?: GameMap;
  /** Missing when the map is too large to draw. */
  readonly svg?: string;
  /** The same map as a world file, for a source that is awkward to edit. */
  readonly yaml?: string;
}

/** The solver's answer, with its verdict in a sentence. */
export interface Judgement extends Analysis {
  readonly meaning: string;
}

/** One step of the answer. The last has `done`. */
export interface Progress {
  readonly reading?: Reading;
  readonly judgement?: Judgement;
  readonly failure?: string;
  readonly done: boolean;
}

// The page lays the picture out after each pause in typing.
const MOST_ROOMS_DRAWN = 500;
const MOST_ROOMS_CONVERTED = 5000;

function yamlOf(map: GameMap): string | undefined {
  if (map.rooms.length > MOST_ROOMS_CONVERTED) return undefined;
  const yaml = formatMap(map, "yaml");
  return yaml._tag === "Right" && yaml.right.length <= STORY_LIMIT.bytes ? yaml.right : undefined;
}

function read(source: Source): Reading {
  const own = parseMap(source);
  const imported = own._tag === "Left" && own.left[0].code === "wrong-format";
  const parsed = imported ? parseAnyMap(source) : own;
  if (parsed._tag === "Left") return { problems: parsed.left };
  const { map, warnings } = parsed.right;
  return {
    problems: warnings,
    map,
    svg: map.rooms.length <= MOST_ROOMS_DRAWN ? mapToImage(map) : undefined,
    yaml: imported || typeof source !== "string" ? yamlOf(map) : undefined,
  };
}

const send = (progress: Progress): void => postMessage(progress);

addEventListener("message", ({ data: source }: MessageEvent<Source>) => {
  try {
    const reading = read(source);
    send({ reading, done: !reading.map });
    if (!reading.map) return;
    const analysis = analyseMap(reading.map);
    send({ judgement: { ...analysis, meaning: describeVerdict(analysis.verdict) }, done: true });
  } catch (error) {
    send({ failure: String(error), done: true });
  }
});
