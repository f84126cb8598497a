// What the published types keep track of, and that they still take what programs gave them before.
import { spawnSync } from "node:child_process";
import { mkdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { root } from "./kit.js";

const PROGRAM = `
import * as core from "@kit/core";
import { openAgent, respond } from "@kit/core/agent";
import { classicPieces, definePipes, examples, pipes, type RefusalCode, undoTurn } from "@kit/pipes";
import { hint } from "@kit/pipes/solver";

let timeline = core.startTimeline(pipes, examples.firstGame);
const step = core.play(undoTurn(core.undo(timeline)), { type: "click", x: 0, y: 0 });
export const code: RefusalCode | undefined = step.ok ? undefined : step.refusal.code;

type P = typeof pipes;
declare const plain: core.Timeline<core.SetupOf<P>, core.StateOf<P>, core.ActionOf<P>, core.EventOf<P>, core.ViewOf<P>>;
timeline = plain;
export const named: core.TimelineOf<P> = plain;

const loaded = core.orThrow(core.loadTimeline(definePipes({ id: "own", pieces: classicPieces }), ""));
hint(loaded.state, { game: loaded.game });

respond(respond(openAgent(timeline).agent, "").agent, "").answer?.ok;
// @ts-expect-error With envs, the answer is an array.
respond(openAgent(timeline, { envs: 2 }).agent, "").answer?.ok;

// A type with private fields cannot be written by hand.
type Shown<Value> = { [Field in keyof Value as Field extends "~private" ? never : Field]: Value[Field] };
type IsSealed<Value> = Shown<Value> extends Value ? false : true;
// @ts-expect-error
export const grid: import("@kit/pipes").Grid = { dim: 3 };
export const all: [
  IsSealed<import("@kit/pipes").GooFlow>,
  IsSealed<import("@kit/pipes").GameState>,
  IsSealed<import("@kit/pipes").DefinedState>,
  IsSealed<import("@kit/pipes").ArcadeState>,
  IsSealed<import("@kit/desert").State>,
  IsSealed<import("@kit/adventure").State>,
  IsSealed<import("@kit/core/grid").Grid<string>>,
  IsSealed<import("@kit/core/agent").Agent<1, 1, 1, 1, 1>>,
  IsSealed<typeof plain>,
] = [true, true, true, true, true, true, true, true, true];
hint(loaded);
`;

test("a timeline keeps its game's type, and an agent without envs gives one answer", () => {
  const folder = join(root, "examples/scripts/dist");
  mkdirSync(folder, { recursive: true });
  writeFileSync(join(folder, "types.mts"), PROGRAM);
  const flags = ["--noEmit", "--strict", "--skipLibCheck", "--target", "es2023", "--module", "nodenext", "types.mts"];
  const tsc = spawnSync(process.execPath, [join(root, "node_modules/typescript/bin/tsc"), ...flags], {
    cwd: folder,
    encoding: "utf8",
  });
  expect([tsc.status, tsc.stdout]).toEqual([0, ""]);
});
