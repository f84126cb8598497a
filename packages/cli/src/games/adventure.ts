import { existsSync } from "node:fs";
import { isDeepStrictEqual } from "node:util";
import {
  type Action,
  type AdventureTimeline,
  adventure,
  appText,
  arrival,
  completions,
  converse,
  type Event,
  type GameMap,
  loadMap,
  look,
  newContext,
  type Request,
  type State,
  type View,
} from "@kit/adventure";
import { agentOptions } from "@kit/adventure/agent";
import { generateMap, hint } from "@kit/adventure/solver";
import type { TypedLine } from "@kit/adventure/testing";
import { makeRandom, orThrow, pick, startTimeline } from "@kit/core";
import { dormitory, house } from "kit-worlds/stories";
import { serveAgent } from "../agent/serve.js";
import { type Command, type Flags, SESSION_FLAGS } from "../flags.js";
import { Failure } from "../io/failure.js";
import { ask } from "../io/input.js";
import { counted, say, tell, warn } from "../io/output.js";
import { withProgress } from "../io/progress.js";
import { QUEST_FLAGS, questFor } from "../map/generate.js";
import { readPlayable } from "../map/read.js";
import { readSave, Session } from "../session.js";
import { replayFile, type Source, showReplay, showTrace, writeTranscript } from "../story/playtest.js";

const LOCAL_MAP = "ProjectData.txt";
const OWN_STORY = "A save holds its own story. To play its moves on another, use --replay.";

function randomMap(flags: Flags, seed: string | number): GameMap {
  const rooms = flags.whole("rooms", 2, 200_000) ?? 20;
  const locks = flags.whole("locks", 0, rooms - 1) ?? Math.min(3, rooms - 1);
  return {
    ...withProgress("Making the map", () => generateMap({ seed, rooms, locks })),
    title: `Random map, seed ${seed}`,
  };
}

/** How a seed gives a map, where the flags ask for a generated one. */
function generatorOf(flags: Flags): ((seed: string | number) => GameMap) | undefined {
  if (flags.has("quest")) return (seed) => questFor(flags, seed);
  return flags.has("random") ? (seed) => randomMap(flags, seed) : undefined;
}

/** Of several stories, a whole number chooses by counting round them. Any other seed draws one. */
function chooserOf(first: GameMap, files: readonly string[]): (seed: string | number) => GameMap {
  const stories = [first, ...files.map((file) => readPlayable(file).map)];
  return (seed) => {
    if (!/^\d+$/.test(String(seed))) return pick(makeRandom(seed), stories)[0];
    return stories[Number(BigInt(String(seed)) % BigInt(stories.length))] ?? first;
  };
}

function chosenStory(flags: Flags): { map: GameMap; source?: Source } {
  const generate = generatorOf(flags);
  if (generate) return { map: generate(flags.seed()) };
  if (flags.has("story"))
    return { map: orThrow(loadMap(dormitory)), source: { file: "dormitory.yaml", bytes: dormitory } };
  const file = flags.operands[0] ?? (!flags.has("house") && existsSync(LOCAL_MAP) ? LOCAL_MAP : undefined);
  if (file === undefined) return { map: orThrow(loadMap(house)) };
  const { map, warnings, bytes } = readPlayable(file);
  if (warnings.length > 0)
    warn(
      `${file}: ${counted(warnings.length, "warning")}. To read ${warnings.length === 1 ? "it" : "them"}, run "kit map check".`,
    );
  return { map, source: { file, bytes } };
}

function opening(flags: Flags): { timeline: AdventureTimeline; source?: Source } {
  const sources = [
    ...(flags.has("json") ? flags.operands.slice(0, 1) : flags.operands),
    ...["story", "house", "random", "quest", "load"].filter((name) => flags.has(name)).map((name) => `--${name}`),
  ];
  const advice = flags.has("load") ? ` ${OWN_STORY}` : "";
  if (sources.length > 1) throw new Failure(`Choose one thing to play, not ${sources.join(" and ")}.${advice}`);
  if (!flags.has("random")) flags.forbid(["locks"], "without --random");
  if (!flags.has("quest")) flags.forbid(["steps", "breadth"], "without --quest");
  if (!generatorOf(flags))
    flags.forbid(flags.has("json") ? ["rooms"] : ["rooms", "seed"], "without --random or --quest");
  if (flags.has("json")) flags.forbid(["replay", "trace"], "with --json");
  if (flags.has("load")) flags.forbid(["replay"], "with --load");
  const save = flags.text("load");
  if (save !== undefined) return { timeline: readSave(save, flags).open(adventure) };
  const { map, source } = chosenStory(flags);
  return { timeline: startTimeline(adventure, map), source };
}

type Game = Session<GameMap, State, Action, Event, View>;

/** A nudge comes alone the first time. `nudges` holds those that the player has had. */
function showHint(timeline: AdventureTimeline, nudges: Set<string>): void {
  const advice = withProgress("Thinking", () => hint(timeline));
  const nudge = advice.type === "next" ? advice.nudge : undefined;
  if (nudge === undefined || nudges.has(nudge)) tell(advice.message);
  else {
    nudges.add(nudge);
    tell(`${nudge}\n${appText(timeline.state, "nudged")}`);
  }
}

/** Does what else a line asked of the app. */
function answer(session: Game, request: Request, typed: TypedLine[]): void {
  const { timeline } = session;
  if (request.type === "save") say(session.save(request.file ?? undefined));
  if (request.type === "transcript") say(writeTranscript(timeline, typed, request.file));
  if (request.type === "load") say(session.load(request.file ?? undefined));
  if (!isDeepStrictEqual(session.timeline.setup, timeline.setup))
    tell(`This save has another story, or another version of this one, and you are now playing that. ${OWN_STORY}`);
  if (session.timeline !== timeline) tell(look(session.timeline.state));
}

async function converseWith(session: Game, typed: TypedLine[], trace: { source?: Source } | undefined): Promise<void> {
  const story = session.timeline.setup;
  const nudges = new Set<string>();
  let context = newContext;
  for (;;) {
    const before = session.timeline;
    say();
    const line = await ask(`${appText(before.state, "prompt")} `, (start) => completions(before.state, start));
    if (line === null) return;
    if (line.trim() === "") continue;
    const exchange = converse(before, context, line);
    const { timeline, output, request } = exchange;
    session.timeline = timeline;
    typed.push({ command: line, cursor: before.cursor });
    if (output !== "") tell(output);
    if (trace) showTrace(before, context, line, isDeepStrictEqual(before.setup, story) ? trace.source : undefined);
    if (exchange.quit) return;
    if (request?.type === "hint") showHint(timeline, nudges);
    else if (request) answer(session, request, typed);
    const isLoaded = session.timeline !== timeline;
    context = isLoaded ? newContext : exchange.context;
    const hasEnded = adventure.status(before.state) === "playing" && adventure.status(timeline.state) !== "playing";
    if (hasEnded) say(appText(timeline.state, "ended"));
  }
}

async function run(flags: Flags): Promise<void> {
  const { timeline, source } = opening(flags);
  const session = new Session(timeline, flags);
  if (flags.has("json")) {
    const reseed = generatorOf(flags) ?? chooserOf(timeline.setup, flags.operands.slice(1));
    if (flags.operands.length > 1) session.timeline = startTimeline(adventure, reseed(flags.text("seed") ?? 0));
    return serveAgent(session, flags, { ...agentOptions(adventure), reseed });
  }

  const old = flags.text("replay");
  const replayed = old === undefined ? undefined : replayFile(timeline.setup, old);
  tell(arrival(timeline));
  if (replayed && old !== undefined) showReplay(replayed, old);
  session.timeline = replayed?.timeline ?? timeline;
  await converseWith(session, [...(replayed?.entries ?? [])], flags.has("trace") ? { source } : undefined);
}

export const adventureCommand: Command = {
  operands: "[FILE...]",
  summary: "play a text adventure",
  about: `Plays a text adventure. FILE is a story (YAML or JSON), a room list, a Trizbort map or a TextWorld game.
Without one, it plays ${LOCAL_MAP} from this folder, or else a small house.
With --json you may name several files. The seed of each reset then chooses one.
In the game, "help all" lists the commands, undo, save and hint among them.`,
  flags: {
    story: { about: "play Ashgrove Hall: rescue the residents of a wrecked dormitory" },
    house: { about: "play the small house" },
    random: { about: "play a generated map" },
    quest: { about: "play a generated quest, with puzzles of six kinds" },
    seed: { value: "SEED", about: "which generated map or quest (default: a new one)" },
    rooms: { value: "N", about: "its number of rooms (default 20, or 12 for a quest)" },
    locks: { value: "N", about: "how many locks a generated map has (default 3)" },
    ...QUEST_FLAGS,
    replay: { value: "FILE", about: "first play a transcript or a save on the story as it is now" },
    trace: { about: "after each command, say which rule answered, and why others did not" },
    ...SESSION_FLAGS,
  },
  run,
};
