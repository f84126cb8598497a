#!/usr/bin/env node
import { version } from "../package.json";
import { agentCommand } from "./agent/module.js";
import { type Command, Flags, helpFor } from "./flags.js";
import { adventureCommand } from "./games/adventure.js";
import { desertCommand } from "./games/desert.js";
import { pipesCommand } from "./games/pipes.js";
import { Failure } from "./io/failure.js";
import { stopAsking } from "./io/input.js";
import { say, sayJson, warn } from "./io/output.js";
import { mapCommands } from "./map/commands.js";
import { offerGames } from "./menu.js";
import { replayCommand } from "./replay.js";
import { publishCommand } from "./story/publish.js";
import { testCommand } from "./story/test.js";

const MAP_HELP = `  kit map check FILE           prove that a story can be won, and list the ways to get stuck
  kit map solve FILE           print a walkthrough
  kit map chart FILE           print the order of its puzzles
  kit map convert FILE [OUT]   write it as a room list, YAML or JSON
  kit map draw FILE [OUT]      draw it as SVG
  kit map generate [OUT]       write a quest from a seed
  kit map messages             print the messages that a world can reword
  kit map schema               print the JSON Schema of world files`;

const HELP = `Usage:
  kit                          choose a game
  kit adventure [FILE]         play a text adventure
  kit pipes                    lay pipes, then let the goo flow
  kit desert                   find treasure and reach a portal alive
  kit test STORY FILE...       run a story's tests
  kit publish STORY OUT.html   write a story as one web page that plays anywhere
  kit agent MODULE             serve your own game to a program
  kit replay SAVE              check a save and print its outcome
${MAP_HELP}

Add --help to any of them for its flags.
In a checkout, "npm start -- web" serves the games to a browser and "npm start -- recipe" lists the recipes.`;

const COMMANDS: ReadonlyMap<string, Command> = new Map([
  ...Object.entries({
    adventure: adventureCommand,
    pipes: pipesCommand,
    desert: desertCommand,
    agent: agentCommand,
    replay: replayCommand,
    test: testCommand,
    publish: publishCommand,
  }),
  ...Object.entries(mapCommands).map(([name, command]): [string, Command] => [`map ${name}`, command]),
]);

async function main(given: readonly string[]): Promise<void> {
  const chosen = given.length === 0 ? await offerGames() : given;
  if (!chosen) return;
  if (chosen[0] === "--version") return say(version);
  const isHelp = (arg: string, i: number): boolean => arg === "--help" || arg === "-h" || (arg === "help" && i === 0);
  const args = chosen.filter((arg, i) => !isHelp(arg, i));
  const words = args[0] === "map" ? 2 : 1;
  const name = args.slice(0, words).join(" ");
  const command = COMMANDS.get(name);
  const usage = args[0] === "map" ? `Usage:\n${MAP_HELP}` : HELP;
  if (chosen.some(isHelp)) return say(command ? helpFor(command) : usage);
  if (!command)
    throw new Failure(
      `${name === "map" ? "kit map needs a command" : `kit: there is no command "${name}"`}.\n\n${usage}`,
    );
  let flags: Flags | undefined;
  try {
    flags = new Flags(name, command, args.slice(words));
    await command.run(flags);
  } catch (error) {
    if (error instanceof Failure && command.failureAsJson && args.includes("--json"))
      sayJson(command.failureAsJson(error.problems, flags?.operands ?? []));
    throw error;
  }
}

// A reader that has had enough, such as `head`, is no failure, and hides none.
process.stdout.on("error", (error: NodeJS.ErrnoException) => {
  if (error.code !== "EPIPE") warn(`kit: cannot write its output: ${error.message}`);
  process.exit(error.code === "EPIPE" ? process.exitCode : 1);
});
// Without a listener, a limit on file size would kill the game instead of failing the save.
if (process.platform !== "win32") process.on("SIGXFSZ", () => {});

try {
  await main(process.argv.slice(2));
} catch (error) {
  warn(error instanceof Failure ? error.message : `kit met a fault of its own. Please report it: ${String(error)}`);
  process.exitCode = 1;
} finally {
  stopAsking();
  process.stdin.destroy();
}
