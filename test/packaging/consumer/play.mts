// Plays all three games to a win, as a user's project would. The check also compiles this to CommonJS.
import { adventure, execute, loadMap, startAdventure } from "@kit/adventure";
import { analyseMap } from "@kit/adventure/solver";
import { loadTimeline, orThrow, play, type Status, saveTimeline, startTimeline } from "@kit/core";
import { openAgent } from "@kit/core/agent";
import { checkGame } from "@kit/core/testing";
import { defaultConfig, desert } from "@kit/desert";
import { agentOptions } from "@kit/desert/agent";
import { planRoute } from "@kit/desert/solver";
import { formatMap } from "@kit/mapfile";
import { parseAnyMap } from "@kit/mapfile/trizbort";
import { clickTile, examples, pipes } from "@kit/pipes";
import { solvePipes } from "@kit/pipes/solver";

const world =
  "rooms: [{ name: Hall, contents: [key], exits: { up: { to: Roof, key: key } } }, { name: Roof }]\ngoal: { room: Roof }";
const map = orThrow(loadMap(orThrow(formatMap(orThrow(parseAnyMap(world)).map, "json"))));
const story = execute(startAdventure(map), (analyseMap(map).walkthrough ?? []).join(". ")).state;

let board = pipes.start(examples.crossing);
for (const { x, y } of solvePipes(board).clicks) board = clickTile(board, x, y).state;
while (pipes.status(board) === "playing") board = clickTile(board, 0, 0).state;

let trek = startTimeline(desert, defaultConfig);
const route = planRoute(trek.state, { maxMoves: 20 });
for (const direction of route.verdict === "found" ? route.moves : [])
  trek = play(trek, { type: "move", direction }).state;

const outcomes: Status[] = [
  adventure.status(story),
  pipes.status(board),
  desert.status(orThrow(loadTimeline(desert, saveTimeline(trek))).state),
];
const { answer } = openAgent(trek, agentOptions(desert));
console.log(outcomes.join(" "), checkGame(pipes, examples.firstGame).length, answer?.ok);

// @ts-expect-error The player never places a starting pipe. If the types were missing, this would be no error.
export const wrong: typeof examples.firstGame.incoming = ["T"];
