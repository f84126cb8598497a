// Each game's `agentOptions`, with no command in between.
import { adventure } from "@kit/adventure";
import { agentOptions as adventureOptions } from "@kit/adventure/agent";
import { startTimeline } from "@kit/core";
import { openAgent, respond } from "@kit/core/agent";
import { defaultConfig, desert } from "@kit/desert";
import { agentOptions as desertOptions } from "@kit/desert/agent";
import { arcade, classicPieces, dealPipes, defineArcade, pipes } from "@kit/pipes";
import { agentOptions as pipesOptions } from "@kit/pipes/agent";
import { expect, test } from "vitest";
import { levelSetup, mania } from "../examples/worlds/campaign.js";
import { canyon, canyonConfig } from "../examples/worlds/canyon.js";
import { dormitory } from "../packages/adventure/test/worlds.js";

const level = (width, height) => ({
  board: { width, height, x: 0, y: 0, direction: "right" },
  target: 2,
  countdown: 1000,
  pace: 1000,
});
const growing = defineArcade({ id: "growing", pieces: classicPieces, levels: [level(3, 2), level(4, 3)] });

/** The answer to the last line, and the timeline after it. */
function after(game, setup, options, ...lines) {
  const opening = openAgent(startTimeline(game, setup), options);
  const { agent, answer } = lines.reduce((reply, line) => respond(reply.agent, line), opening);
  return { answer, timeline: agent.timelines[0] };
}

test.each([
  [adventure, dormitory, adventureOptions],
  [pipes, dealPipes({ seed: 1, dim: 4, count: 5 }), pipesOptions],
  [arcade, { seed: 1 }, pipesOptions],
  [mania, levelSetup(1), pipesOptions],
  [growing, { seed: 1 }, pipesOptions],
  [desert, defaultConfig, desertOptions],
  [canyon, canyonConfig, desertOptions],
])("an agent of $id gets text, and a hint that it can play", (game, setup, agentOptions) => {
  const options = agentOptions(game);
  expect(after(game, setup, options).answer.text).not.toBe("");
  const { hint } = after(game, setup, options, '{"type":"hint"}').answer;
  expect(after(game, setup, options, JSON.stringify(hint.action)).answer.ok).toBe(true);
});

test.each([
  [pipes, dealPipes({ seed: 1, dim: 4, count: 5 }), pipesOptions, dealPipes({ seed: "8", dim: 4, count: 5 })],
  [arcade, { seed: 1, level: 3 }, pipesOptions, { seed: "8", level: 3 }],
  [mania, levelSetup(2), pipesOptions, levelSetup(2)],
  [canyon, { ...canyonConfig, sight: 2 }, desertOptions, { ...canyonConfig, sight: 2, seed: "8" }],
])("a reset of $id with a seed keeps the rest of the setup", (game, setup, agentOptions, wanted) => {
  expect(after(game, setup, agentOptions(game), "reset 8").timeline.setup).toEqual(wanted);
});

test("a learner's board holds an arcade's largest level, and is blocked outside the current one", () => {
  const { features, size, observe } = pipesOptions(growing).spaces({ seed: 1 });
  expect([features.pipes.shape, size]).toEqual([[3, 4], 14]);
  const blocked = observe(growing.view(growing.start({ seed: 1 }))).pipes.map((code) => Number(code === 1));
  expect(blocked.join("")).toBe("000100011111");
});
