import { startTimeline } from "@kit/core";
import { arcade, dealPipes, examples, pipes, type Setup, statusLines } from "@kit/pipes";
import { agentOptions } from "@kit/pipes/agent";
import { generatePuzzle } from "@kit/pipes/solver";
import { mania } from "kit-worlds/campaign";
import { serveAgent } from "../agent/serve.js";
import { type Command, type Flags, SESSION_FLAGS } from "../flags.js";
import { say } from "../io/output.js";
import { runScreen } from "../io/screen.js";
import { readSave, type SaveFile, Session } from "../session.js";
import { runLevels } from "./pipes-levels.js";
import { arcadeProgram, classicProgram } from "./pipes-play.js";

function classicSetup(flags: Flags, seed: string | number): Setup {
  const difficulty = flags.choice("puzzle", ["easy", "medium", "hard"]);
  if (!difficulty)
    return dealPipes({ seed, dim: flags.whole("dim", 2, 4096), count: flags.whole("count", 1, 1_000_000) });
  flags.forbid(["dim", "count"], "with --puzzle");
  return generatePuzzle({ seed, difficulty }).setup;
}

async function runClassic(flags: Flags, save: SaveFile | undefined): Promise<void> {
  flags.forbid(["level"], "without --arcade or --campaign");
  const example = flags.choice("example", ["firstGame", "crossing"]);
  if (example) flags.forbid(["seed", "puzzle", "dim", "count"], "with --example");
  const seed = flags.seed();
  const timeline = save?.open(pipes) ?? startTimeline(pipes, example ? examples[example] : classicSetup(flags, seed));
  const session = new Session(timeline, flags);
  if (flags.has("json"))
    return serveAgent(session, flags, { ...agentOptions(pipes), reseed: (next) => classicSetup(flags, next) });
  await runScreen(classicProgram(session, save || example ? "Pipes" : `Pipes, seed ${seed}`));
  say(statusLines(session.view).join("  "));
}

async function runArcade(flags: Flags, save: SaveFile | undefined): Promise<void> {
  flags.forbid(["example", "puzzle", "dim", "count"], "with --arcade");
  const timeline =
    save?.open(arcade) ?? startTimeline(arcade, { seed: flags.seed(), level: flags.whole("level", 1, 10) });
  const session = new Session(timeline, flags);
  if (flags.has("json")) return serveAgent(session, flags, agentOptions(arcade));
  await runScreen(arcadeProgram(session, `Arcade, seed ${timeline.setup.seed}`));
  say(statusLines(session.view).join("  "));
}

export const pipesCommand: Command = {
  summary: "lay pipes, then let the goo flow",
  about: `Lay every pipe, then let the goo flow as far as it can.
Click a tile, or move with the arrows and press Enter, or type a column and a row ("2 3") and Enter.
Other keys: f lets the goo flow, u and r undo and redo, h hints, k saves, q quits.`,
  flags: {
    seed: { value: "SEED", about: "which deal, puzzle or arcade game (default: a new one)" },
    dim: { value: "N", about: "tiles along a side (default 7)" },
    count: { value: "N", about: "pipes to place (default 30)" },
    example: { value: "NAME", about: "play firstGame or crossing" },
    puzzle: { value: "LEVEL", about: "play a puzzle with a par: easy, medium or hard" },
    arcade: { about: "play against the clock; f hurries the goo and p pauses" },
    board: { value: "FILE", about: "play a level drawn in characters (see Pipes, in the manual)" },
    campaign: { about: "play ten levels, each with a par; after a win, n goes on" },
    level: { value: "N", about: "the arcade or campaign level to start on, 1 to 10" },
    ...SESSION_FLAGS,
  },
  run(flags) {
    const file = flags.text("load");
    if (file !== undefined)
      flags.forbid(["seed", "dim", "count", "example", "puzzle", "level", "board"], "with --load");
    const save = file === undefined ? undefined : readSave(file, flags);
    const id = save?.gameId();
    if (flags.has("board") || flags.has("campaign") || id === mania.id) return runLevels(flags, save);
    return flags.has("arcade") || id === arcade.id ? runArcade(flags, save) : runClassic(flags, save);
  },
};
