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

// A line that is marked as an error must fail to compile, and all others must pass.
const DEFINITIONS = `
import { defineAdventure, defineWorld } from "@kit/adventure";
import { type ActionOf, accept, defineGame, type EventOf, gameOver, type RefusalCodeOf, refuse, type SetupOf, type StateOf } from "@kit/core";
import { chooseAction, solveGame } from "@kit/core/search";
import { z } from "zod";

type Same<A, B> = [A, B] extends [B, A] ? true : false;

const nim = defineGame({
  id: "nim",
  setup: z.array(z.int().min(0)),
  action: z.object({ type: z.literal("take"), heap: z.int(), count: z.int() }),
  start: (heaps) => ({ heaps, turn: 0 }),
  step(state, take) {
    if (state.heaps.every((size) => size === 0)) return gameOver(state);
    const size = state.heaps[take.heap];
    if (size === undefined) return refuse(state, "no-heap", "There is no such heap.");
    if (take.count > size) return refuse(state, "too-many", "That heap is smaller.");
    return accept({ heaps: state.heaps.with(take.heap, size - take.count), turn: 1 - state.turn }, [take]);
  },
  actions: ({ heaps }) => heaps.flatMap((size, heap) => (size > 0 ? [{ type: "take", heap, count: 1 }] : [])),
  status: ({ heaps, turn }) => (heaps.some(Boolean) ? "playing" : turn === 1 ? "won" : "lost"),
  view: ({ heaps }) => heaps,
  turn: ({ turn }) => turn,
  payoffs: ({ turn }) => [turn, 1 - turn],
});
type Nim = typeof nim;
type Take = { type: "take"; heap: number; count: number };
export const exact: [
  Same<SetupOf<Nim>, number[]>,
  Same<StateOf<Nim>, { heaps: number[]; turn: number }>,
  Same<ActionOf<Nim>, Take>,
  Same<EventOf<Nim>, Take>,
  Same<RefusalCodeOf<Nim>, "game-over" | "no-heap" | "too-many">,
] = [true, true, true, true, true];

const start = nim.start([1, 2]);
export const turn: number = nim.turn(start);
// @ts-expect-error
nim.score(start);
const step = nim.step(start, chooseAction(nim, start, { seed: 1, rollouts: 1 }));
// @ts-expect-error
if (!step.ok && step.refusal.code === "to-many") step;
const solution = solveGame(nim, start);
// @ts-expect-error
solution.payoffs;
export const best: Take | undefined = solution.verdict === "solved" ? solution.action : undefined;

const rules = { id: "a", setup: z.number(), action: z.null(), start: (at: number) => at, actions: () => [], view: () => null };
defineGame({ ...rules, step: (at) => accept(at), status: () => "won" });
const hurting = defineGame({
  ...rules,
  step: (at) => (at > 0 ? accept(at, [{ type: "hurt", damage: at }]) : accept(at, [{ type: "drank" }])),
  status: () => "won",
});
export const damageOf = (event: EventOf<typeof hurting>): number => (event.type === "hurt" ? event.damage : 0);
// @ts-expect-error
defineGame({ ...rules, step: (at) => accept(String(at)), status: () => "won" });
// @ts-expect-error
defineGame({ ...rules, step: (at) => accept(at), status: () => "drawn" });
// @ts-expect-error
defineGame({ ...rules, step: (at) => accept(at), status: () => "won", payoff: () => [1, 0] });

defineWorld({ rooms: [{ name: "A", exits: { up: "A" } }], rules: [{ when: "turn", do: [{ emit: "a" }, { call: "b", with: 6 }] }] });
// @ts-expect-error
defineWorld({ rooms: [{ name: "A", content: ["key"] }] });
// @ts-expect-error
defineWorld({ rooms: [{ name: "A", exits: { upp: "A" } }] });
// @ts-expect-error
defineWorld({ rooms: [{ name: "A" }], rules: [{ when: "turn", do: [{ sett: "a" }] }] });

defineAdventure({
  id: "duel",
  conditions: { isWeak: (world) => world.counter("health") < world.counter("foe") },
  effects: { strike: (world, sides) => [{ counter: "foe", add: -1 - world.random(sides) }, { say: "Hit." }] },
});
// @ts-expect-error
defineAdventure({ id: "a", conditions: { isLucky: (world) => world.random(2) === 0 } });
// @ts-expect-error
defineAdventure({ id: "a", effects: { strike: () => [{ counter: "foe", ad: 1 }] } });
`;

test.each([
  ["a timeline keeps its game's type, and an agent without envs gives one answer", PROGRAM],
  ["definitions need no type arguments, and their mistakes do not compile", DEFINITIONS],
])("%s", (_, program) => {
  const folder = join(root, "examples/scripts/dist");
  mkdirSync(folder, { recursive: true });
  writeFileSync(join(folder, "types.mts"), program);
  const flags = ["--noEmit", "--strict", "--skipLibCheck", "--target", "es2023", "--module", "nodenext", "types.mts"];
  const tsc = spawnSync(process.execPath, [join(root, "node_modules/typescript/bin/tsc"), ...flags], {
    cwd: folder,
    encoding: "utf8",
  });
  expect([tsc.status, tsc.stdout]).toEqual([0, ""]);
});
