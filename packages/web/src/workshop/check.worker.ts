// Reads, draws and solves a story, away from the page.
import { type Analysis, analyseMap, describeVerdict, findUnused, type Trap } from "@kit/adventure/solver";
import type { Problem } from "@kit/core";
import { endingsOf, formatMap, type GameMap, locateProblems, mapToImage, parseMap } from "@kit/mapfile";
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

/** A trap, with the parts of the story that it involves. Each has the trap's reason as its message. */
export interface PlacedTrap extends Trap {
  readonly places: readonly Problem[];
}

export interface Request {
  readonly source: Source;
  /** It is ignored if the story has no such ending. */
  readonly ending: string | undefined;
}

/** One step of the answer. The last has `done`. */
export interface Progress {
  readonly reading?: Reading;
  readonly win?: readonly string[];
  /** Those found so far, the quickest to reach first. */
  readonly traps?: readonly PlacedTrap[];
  readonly judgement?: Judgement;
  /** Warnings of what can never happen, and of a walkthrough that does not win. */
  readonly unused?: readonly Problem[];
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

function judge(map: GameMap, { source, ending }: Request): Judgement {
  const traps: PlacedTrap[] = [];
  const onTrap = (trap: Trap): void => {
    const places = trap.paths.map((path) => ({ code: "trap", message: trap.reason, path }));
    traps.push({ ...trap, places: locateProblems(source, places) });
    send({ traps: traps.toSorted((a, b) => a.commands.length - b.commands.length), done: false });
  };
  const onWin = (win: readonly string[]): void => send({ win, done: false });
  const analysis = analyseMap(map, { ending: endingsOf(map).find((name) => name === ending), onWin, onTrap });
  return { ...analysis, meaning: describeVerdict(analysis.verdict) };
}

function walkthroughProblems({ walkthroughFailure: failure }: Analysis): Problem[] {
  if (!failure) return [];
  const message = `The walkthrough does not win. ${failure.message}`;
  return [{ code: "bad-walkthrough", message, path: `walkthrough[${failure.index}]` }];
}

addEventListener("message", ({ data: request }: MessageEvent<Request>) => {
  try {
    const reading = read(request.source);
    send({ reading, done: !reading.map });
    if (!reading.map) return;
    const judgement = judge(reading.map, request);
    send({ judgement, done: false });
    const unused = [...walkthroughProblems(judgement), ...findUnused(reading.map, { known: reading.problems })];
    send({ unused: locateProblems(request.source, unused), done: true });
  } catch (error) {
    send({ failure: String(error), done: true });
  }
});
