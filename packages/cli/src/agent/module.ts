// `kit agent`: the line protocol for a user's own game.
import { resolve } from "node:path";
import { pathToFileURL } from "node:url";
import { type Game, startTimeline } from "@kit/core";
import type { AgentOptions } from "@kit/core/agent";
import { type Command, type Flags, SESSION_FLAGS } from "../flags.js";
import { Failure, orFail } from "../io/failure.js";
import { readSave, Session } from "../session.js";
import { serveAgent } from "./serve.js";

interface GameModule extends AgentOptions<unknown, unknown, unknown, unknown, unknown> {
  readonly game: Game<unknown, unknown, unknown, unknown, unknown>;
  readonly setup: unknown;
}

const MEMBERS = ["start", "step", "actions", "status", "view", "parseSetup", "parseAction"];

function requireModule(exported: unknown, file: string): asserts exported is GameModule {
  const game: unknown = Object(exported).game;
  if (game === undefined) throw new Failure(`${file}: its default export should be { game, setup }.`);
  const missing = MEMBERS.find((name) => typeof Object(game)[name] !== "function");
  if (missing) throw new Failure(`${file}: its game has no function "${missing}".`);
  // A save records both, and cannot be loaded without them.
  const { id, version }: { id?: unknown; version?: unknown } = Object(game);
  if (typeof id !== "string") throw new Failure(`${file}: its game needs an "id" that is a string.`);
  if (!Number.isSafeInteger(version) || Number(version) < 0)
    throw new Failure(`${file}: its game needs a "version" that is a whole number, 0 or more.`);
}

async function serve(file: string, flags: Flags): Promise<void> {
  const { default: exported }: { default?: unknown } = await import(pathToFileURL(resolve(file)).href);
  requireModule(exported, file);
  const { game, setup, ...options } = exported;
  const seed = flags.text("seed");
  const save = flags.text("load");
  const { withSeed, reseed = withSeed && ((next) => withSeed(setup, next)) } = options;
  if (!reseed) flags.forbid(["seed"], "with a module that has no reseed");
  if (save !== undefined) flags.forbid(["seed"], "with --load");
  const chosen = seed === undefined ? setup : reseed?.(seed);
  const timeline =
    save === undefined
      ? startTimeline(game, orFail(game.parseSetup(chosen ?? null), `${file}: setup`))
      : readSave(save, flags, flags.has("strict") || options.strict).open(game);
  await serveAgent(new Session(timeline, flags), flags, options);
}

async function run(flags: Flags): Promise<void> {
  const { file } = flags;
  try {
    await serve(file, flags);
  } catch (error) {
    // What the user's own code throws is no fault of kit's.
    throw error instanceof Failure ? error : new Failure(`${file}: ${error instanceof Error ? error.message : error}`);
  }
}

export const agentCommand: Command = {
  operands: "<MODULE>",
  summary: "serve your own game to a program",
  about: `Serves your own game by lines of JSON. MODULE is a JavaScript file, which kit runs.
Its default export is { game, setup }, with any options of openAgent beside them.`,
  flags: {
    seed: { value: "SEED", about: "start from the module's reseed" },
    ...Object.fromEntries(Object.entries(SESSION_FLAGS).map(([name, { needs: _, ...flag }]) => [name, flag])),
    json: { about: "changes nothing: the lines are always JSON" },
  },
  run,
};
