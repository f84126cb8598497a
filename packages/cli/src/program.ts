// The commands, and how a command line comes to one of them.
import { CommanderError, Command as Parser } from "commander";
import { version } from "../package.json";
import { agentCommand } from "./agent/module.js";
import { type Command, Flags } from "./flags.js";
import { adventureCommand } from "./games/adventure.js";
import { desertCommand } from "./games/desert.js";
import { pipesCommand } from "./games/pipes.js";
import { Failure } from "./io/failure.js";
import { sayJson } from "./io/output.js";
import { mapCommands } from "./map/commands.js";
import { replayCommand } from "./replay.js";
import { newCommand } from "./story/new.js";
import { publishCommand } from "./story/publish.js";
import { testCommand } from "./story/test.js";
import { webCommand } from "./web.js";

const COMMANDS: Readonly<Record<string, Command>> = {
  new: newCommand,
  adventure: adventureCommand,
  pipes: pipesCommand,
  desert: desertCommand,
  web: webCommand,
  test: testCommand,
  publish: publishCommand,
  agent: agentCommand,
  replay: replayCommand,
};

const nameOf = (parser: Parser): string => (parser.parent ? `${nameOf(parser.parent)} ${parser.name()}` : "kit");

/** A parser's errors become failures, which print what the user typed as plain text. */
function withPlainErrors(parser: Parser, onFailure?: (failure: Failure) => void): Parser {
  return parser.configureOutput({ outputError() {} }).exitOverride((error) => {
    const hasPrinted = error.exitCode === 0 || error.code === "commander.help";
    if (hasPrinted) throw error;
    const mistake = error.message.replace(/^error: /, "");
    const failure = new Failure(`${nameOf(parser)}: ${mistake}\nTry "${nameOf(parser)} --help".`);
    onFailure?.(failure);
    throw failure;
  });
}

function add(parent: Parser, name: string, command: Command, wantsJson: boolean): void {
  function tellAsJson({ problems }: Failure, operands: readonly string[] = []): void {
    if (wantsJson && command.failureAsJson) sayJson(command.failureAsJson(problems, operands));
  }
  const parser = withPlainErrors(parent.command(name), tellAsJson).summary(command.summary).description(command.about);
  if (command.operands) parser.arguments(command.operands);
  const given = new Map<string, string>();
  for (const [flag, { value, about }] of Object.entries(command.flags)) {
    parser.option(value ? `--${flag} <${value}>` : `--${flag}`, about);
    parser.on(`option:${flag}`, (text = "") => {
      if (value && (text === "" || text.startsWith("--"))) parser.error(`--${flag} needs a value.`);
      given.set(flag, text);
    });
  }
  parser.action(async () => {
    for (const flag of given.keys()) {
      const needed = command.flags[flag]?.needs;
      if (needed && !given.has(needed)) parser.error(`--${flag} cannot be used without --${needed}.`);
    }
    try {
      await command.run(new Flags(given, parser.args));
    } catch (error) {
      if (error instanceof Failure) tellAsJson(error, parser.args);
      throw error;
    }
  });
}

export async function runCommand(args: readonly string[]): Promise<void> {
  const program = withPlainErrors(new Parser("kit"))
    .description("Write, check and play stories, and play kit's other games. With no command, it offers the games.")
    .version(version, "--version", "print the version")
    .helpOption("-h, --help", "print the help for a command")
    .helpCommand(false)
    .configureHelp({
      visibleCommands: ({ commands }) => commands.flatMap((one) => (one.commands.length > 0 ? one.commands : one)),
      subcommandTerm: (one) => `${nameOf(one)} ${one.usage().replace("[options]", "").trim()}`,
    });
  const wantsJson = args.includes("--json");
  for (const [name, command] of Object.entries(COMMANDS)) add(program, name, command, wantsJson);
  const map = withPlainErrors(program.command("map")).description("Checks, solves, converts and draws stories.");
  for (const [name, command] of Object.entries(mapCommands)) add(map, name, command, wantsJson);
  try {
    await program.parseAsync(args[0] === "help" ? [...args.slice(1), "--help"] : args, { from: "user" });
  } catch (error) {
    if (!(error instanceof CommanderError)) throw error;
    // It has printed the help or the version.
    process.exitCode = error.exitCode;
  }
}
