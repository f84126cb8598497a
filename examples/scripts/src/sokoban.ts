// What a game of your own gets with no further code. Usage: recipe sokoban [FILE.xsb] [--json]
import { readFileSync } from "node:fs";
import { createInterface } from "node:readline";
import {
  formatProblem,
  loadTimeline,
  orThrow,
  play,
  printable,
  saveTimeline,
  startTimeline,
  type TimelineOf,
  undo,
} from "@kit/core";
import { openAgent, respond } from "@kit/core/agent";
import { chooseAction, findWin } from "@kit/core/search";
import { readLevels, sokoban } from "./sokoban/game.js";
import ours from "./sokoban/levels.xsb?raw";

type Timeline = TimelineOf<typeof sokoban>;

const BOT_MOVES = 100;

function quit(message: string): never {
  console.error(printable(message));
  process.exit(1);
}

function open(file: string | undefined): Timeline[] {
  let text = ours;
  try {
    if (file !== undefined) text = new TextDecoder().decode(readFileSync(file));
  } catch (error) {
    quit(`${file}: cannot be read. ${error instanceof Error ? error.message : error}`);
  }
  return readLevels(text).map(({ line, rows }) => {
    const level = sokoban.parseSetup(rows);
    if (level._tag === "Right") return startTimeline(sokoban, level.right);
    return quit(level.left.map((problem) => formatProblem({ ...problem, line }, file)).join("\n"));
  });
}

function showOff(start: Timeline): void {
  const { verdict, actions } = findWin(sokoban, start.state);
  console.log(
    `${sokoban.view(start.state).join("\n")}\nSolver: ${verdict}`,
    actions.map(({ direction }) => direction[0]).join(""),
  );
  let now = start;
  while (sokoban.actions(now.state).length > 0 && now.cursor < BOT_MOVES)
    now = play(now, chooseAction(sokoban, now.state, { seed: now.cursor, rollouts: 2000 })).state;
  const undone = undo(orThrow(loadTimeline(sokoban, saveTimeline(now))));
  console.log(
    `Bot: ${sokoban.status(now.state)} after ${now.cursor} moves. Saved, loaded and undone: ${undone.cursor}.\n`,
  );
}

async function serve(start: Timeline): Promise<void> {
  let reply = openAgent(start, { describe: ({ state }) => sokoban.view(state).join("\n") });
  console.log(JSON.stringify(reply.answer));
  for await (const line of createInterface({ input: process.stdin })) {
    reply = respond(reply.agent, line);
    if (reply.answer) console.log(JSON.stringify(reply.answer));
  }
}

const args = process.argv.slice(4);
const file = args.find((arg) => arg !== "--json");
const levels = open(file);
const first = levels[0] ?? quit(`${file}: there is no level in it. A level is rows of # @ $ and . signs.`);
if (args.includes("--json")) await serve(first);
else levels.forEach(showOff);
