import { startTimeline } from "@kit/core";
import { openAgent, respond } from "@kit/core/agent";
import { expect, test } from "vitest";
import { add, counter } from "./counter.js";

function answers(game, options, requests) {
  let { agent } = openAgent(startTimeline(game, 3), options);
  return requests.map((request) => {
    const reply = respond(agent, JSON.stringify(request));
    agent = reply.agent;
    return reply.answer;
  });
}

test("strict play refuses hints, undo and marks, and rewards a win only once", () => {
  const aids = [{ type: "hint" }, { type: "undo" }, { type: "mark" }, { type: "restore", mark: 1 }];
  const all = answers(counter, { strict: true }, [add(1), ...aids, add(2), add(1), { type: "reset" }]);
  expect(all.map(({ refusal }) => refusal?.code)).toEqual([
    undefined,
    ...aids.map(() => "strict"),
    undefined,
    "game-over",
    undefined,
  ]);
  expect(all.map(({ reward }) => reward)).toEqual([0, 0, 0, 0, 0, 1, 0, 0]);
  expect(all[0].score).toBe(0);
});

test("in strict play, a loss subtracts 1 from the reward for the change in score", () => {
  const losing = {
    ...counter,
    score: ({ total }) => 10 * total,
    status: ({ total }) => (total === 2 ? "lost" : "playing"),
  };
  expect(answers(losing, { strict: true }, [add(2)])[0].reward).toBe(19);
});

test.each([[[0.5]], [[4]], [[-1]], [[1, 1]], [[Number.NaN]], [undefined]])(
  "the observation %j, which does not fit the spec, is an error",
  (total) => {
    const spaces = () => ({
      size: 2,
      actionAt: (index) => add(index + 1),
      indexOf: ({ by }) => by - 1,
      features: { total: { shape: [1], low: 0, high: 3 } },
      observe: () => ({ total }),
    });
    expect(answers(counter, { compact: true, spaces }, [0])[0]).toMatchObject({
      ok: false,
      error: { code: "bad-observation", message: expect.stringContaining('"total"') },
    });
  },
);
