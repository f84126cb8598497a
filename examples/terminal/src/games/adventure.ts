import { existsSync } from "node:fs";
import {
  type AdventureTimeline,
  adventure,
  appText,
  completions,
  converse,
  type GameMap,
  loadMap,
  look,
  newContext,
} from "@kit/adventure";
import { generateMap, hint } from "@kit/adventure/solver";
import { orThrow, startTimeline } from "@kit/core";
import dormitory from "../../../worlds/dormitory.yaml?raw";
import house from "../../../worlds/house.txt?raw";
import { adventureAgent, arrival } from "../agent/adventure.js";
import { serveAgent } from "../agent/serve.js";
import { type Command, type Flags, SESSION_FLAGS } from "../flags.js";
import { Failure, orFail } from "../io/failure.js";
import { ask } from "../io/input.js";
import { say, tell, warn } from "../io/output.js";
import { withProgress } from "../io/progress.js";
import { readMap } from "../map/read.js";
import { readSave, Session } from "../session.js";

const LOCAL_MAP = "ProjectData.txt";

function randomMap(flags: Flags, seed: string | number): GameMap {
  const rooms = flags.whole("rooms", 2, 200_000) ?? 20;
  const locks = flags.whole("locks", 0, rooms - 1) ?? Math.min(3, rooms - 1);
  return {
    ...withProgress("Making the map", () => generateMap({ seed, rooms, locks })),
    title: `Random map, seed ${seed}`,
  };
}

function chosenMap(flags: Flags): GameMap {
  if (flags.has("random")) return randomMap(flags, flags.seed());
  if (flags.has("story")) return orThrow(loadMap(dormitory));
  const file = flags.operands[0] ?? (!flags.has("house") && existsSync(LOCAL_MAP) ? LOCAL_MAP : undefined);
  if (file === undefined) return orThrow(loadMap(house));
  const { map, warnings } = orFail(readMap(file), file);
  if (warnings.length > 0)
    warn(
      `${file}: ${warnings.length === 1 ? "1 warning" : `${warnings.length} warnings`}; "kit map check" shows more.`,
    );
  return map;
}

function opening(flags: Flags): AdventureTimeline {
  const sources = [
    ...flags.operands,
    ...["story", "house", "random", "load"].filter((name) => flags.has(name)).map((name) => `--${name}`),
  ];
  if (sources.length > 1) throw new Failure(`Choose one thing to play, not ${sources.join(" and ")}.`);
  if (!flags.has("random"))
    flags.forbid(["rooms", "locks", ...(flags.has("json") ? [] : ["seed"])], "without --random");
  const save = flags.text("load");
  return save === undefined ? startTimeline(adventure, chosenMap(flags)) : readSave(save).open(adventure);
}

async function run(flags: Flags): Promise<void> {
  const session = new Session(opening(flags), flags);
  const { setup } = session.timeline;
  if (flags.has("json"))
    return serveAgent(session, flags, {
      ...adventureAgent,
      reseed: (seed) => (flags.has("random") ? randomMap(flags, seed) : setup),
    });

  tell(arrival(session.timeline));
  let context = newContext;
  for (;;) {
    say();
    const line = await ask(`${appText(session.timeline.state, "prompt")} `, (typed) =>
      completions(session.timeline.state, typed),
    );
    if (line === null) return;
    if (line.trim() === "") continue;
    const wasPlaying = adventure.status(session.timeline.state) === "playing";
    const exchange = converse(session.timeline, context, line);
    const { timeline, output, request } = exchange;
    [session.timeline, context] = [timeline, exchange.context];
    if (output !== "") tell(output);
    if (exchange.quit) return;
    if (request?.type === "hint") tell(withProgress("Thinking", () => hint(timeline)).message);
    if (request?.type === "save") say(session.save(request.file ?? undefined));
    if (request?.type === "load") {
      say(session.load(request.file ?? undefined));
      if (session.timeline === timeline) continue;
      context = newContext;
      tell(look(session.timeline.state));
    }
    if (wasPlaying && adventure.status(timeline.state) !== "playing") say(appText(timeline.state, "ended"));
  }
}

export const adventureCommand: Command = {
  usage: `Usage: kit adventure [FILE] [flags]

Plays a text adventure. FILE is a room list, a world file (YAML or JSON), a Trizbort map or a TextWorld game.
Without one, it plays ${LOCAL_MAP} from this folder, or else a small house.
In the game, "help all" lists the commands, undo, save and hint among them.`,
  flags: {
    story: { about: "play Ashgrove Hall: rescue the residents of a wrecked dormitory" },
    house: { about: "play the small house" },
    random: { about: "play a generated map" },
    seed: { value: "SEED", about: "which generated map (default: a new one)" },
    rooms: { value: "N", about: "its number of rooms (default 20)" },
    locks: { value: "N", about: "its number of locks (default 3)" },
    ...SESSION_FLAGS,
  },
  operands: 1,
  run,
};
