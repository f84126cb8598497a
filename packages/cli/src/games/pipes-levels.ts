// Drawn levels: a board from a file, or the campaign.
import { basename } from "node:path";
import { startTimeline } from "@kit/core";
import { maniaLevels, maxBoardBytes, parseBoard, statusLines } from "@kit/pipes";
import { agentOptions } from "@kit/pipes/agent";
import { levelOf, levelSetup, mania, type Setup } from "kit-worlds/campaign";
import { serveAgent } from "../agent/serve.js";
import type { Flags } from "../flags.js";
import { Failure, problemLines } from "../io/failure.js";
import { readUpTo } from "../io/files.js";
import { say } from "../io/output.js";
import { type Program, runScreen } from "../io/screen.js";
import { type SaveFile, Session } from "../session.js";
import { type Defined, definedProgram } from "./pipes-play.js";

function readBoard(file: string): Setup {
  const parsed = parseBoard(readUpTo(file, maxBoardBytes));
  if (parsed._tag === "Right") return parsed.right;
  const placed = parsed.left.map(({ column, ...problem }) =>
    column === undefined ? problem : { ...problem, message: `column ${column}: ${problem.message}` },
  );
  throw new Failure(problemLines(placed, file).join("\n"));
}

function campaignProgram(session: Defined, first: number): Program {
  let level = first;
  const isLast = (): boolean => level === maniaLevels.length;
  const open = (): Program =>
    definedProgram(session, mania, `Level ${level}: ${maniaLevels[level - 1]?.name}`, (key) => {
      if (key !== "n") return undefined;
      if (isLast()) return "This is the last level.";
      if (session.view.status !== "won") return "Win this level first.";
      session.timeline = startTimeline(mania, levelSetup(++level));
      program = open();
      return "";
    });
  let program = open();
  const verdict = (): string => {
    const { status, score, par } = session.view;
    if (status !== "won") return status === "lost" ? "Press u to take moves back, and try again." : "";
    const praise = par !== null && score >= par ? "That is par! " : "";
    return praise + (isLast() ? "You have finished the campaign." : "Press n for the next level.");
  };
  return {
    mouse: true,
    press: (key) => program.press(key),
    draw: (size) =>
      program.draw(size).map((line, i, { length }) => (i === length - 2 && line === "" ? verdict() : line)),
  };
}

export async function runLevels(flags: Flags, save: SaveFile | undefined): Promise<void> {
  const file = flags.text("board");
  const given = file === undefined ? "with --campaign" : "with --board";
  flags.forbid(["seed", "dim", "count", "example", "puzzle", "arcade"], save ? "with this save" : given);
  if (file !== undefined) flags.forbid(["campaign", "level"], given);
  const timeline =
    save?.open(mania) ??
    startTimeline(
      mania,
      file === undefined ? levelSetup(flags.whole("level", 1, maniaLevels.length) ?? 1) : readBoard(file),
    );
  const session = new Session(timeline, flags);
  if (flags.has("json")) return serveAgent(session, flags, agentOptions(mania));
  const level = file === undefined ? levelOf(timeline.setup) : 0;
  await runScreen(
    level > 0
      ? campaignProgram(session, level)
      : definedProgram(session, mania, basename(file ?? "Pipes"), () => undefined),
  );
  say(statusLines(session.view).join("  "));
}
