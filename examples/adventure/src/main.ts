// A text adventure in the terminal. The library plays the story, and this file reads and prints.
import { existsSync, readFileSync } from "node:fs";
import { createInterface } from "node:readline";
import { adventure, arrival, converse, loadMap, newContext } from "@kit/adventure";
import { hint } from "@kit/adventure/solver";
import { formatProblem, printable, startTimeline } from "@kit/core";

function fail(message: string): never {
  console.error(printable(message));
  process.exit(1);
}

const file = process.argv[2] ?? "story.yaml";
if (!existsSync(file)) fail(`${file}: there is no such file.`);
const story = loadMap(readFileSync(file));
if (story._tag === "Left") fail(story.left.map((problem) => formatProblem(problem, file)).join("\n"));

const say = (text: string): void => console.log(`${printable(text)}\n`);

// The timeline is the game with its history, so "undo" works. The context is what "it" and "again" refer to.
let timeline = startTimeline(adventure, story.right);
let context = newContext;

const terminal = createInterface({ input: process.stdin, output: process.stdout, prompt: "> " });
say(arrival(timeline));
process.stdout.write(terminal.getPrompt());

for await (const line of terminal) {
  const exchange = converse(timeline, context, line);
  ({ timeline, context } = exchange);
  if (exchange.output) say(exchange.output);
  if (exchange.quit) break;

  // The library does no input or output, so it passes some commands on as requests.
  if (exchange.request?.type === "hint") say(hint(timeline).message);
  else if (exchange.request) say("This game keeps no files.");
  process.stdout.write(terminal.getPrompt());
}
terminal.close();
